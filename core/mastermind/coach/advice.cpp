#include "mastermind/coach/advice.hpp"

#include "glassbox/random/pcg32.hpp"
#include "mastermind/solver/board.hpp"
#include "mastermind/solver/one_step.hpp"
#include "mastermind/solver/optimal.hpp"
#include "mastermind/solver/solver.hpp"
#include "support/progress.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace glassbox::mastermind {
namespace {

/// A guess as one strategy sees it.
struct Appraisal {
    Strategy strategy = Strategy::Simple;
    Split split;
    Cost cost = 0; ///< For `Optimal`, the least total that starts with this guess.

    /// At equal cost, a guess that can win is the better one; `Optimal` has counted that in already.
    [[nodiscard]] bool is_as_good_as(const Appraisal& other) const {
        if (cost != other.cost) return cost < other.cost;
        return strategy == Strategy::Optimal || split.can_win || !other.split.can_win;
    }
};

/// Completes "The guess ...".
std::string merit(const Appraisal& appraisal) {
    const Split& split = appraisal.split;
    switch (appraisal.strategy) {
    case Strategy::Simple: return split.can_win ? "fits every clue" : "cannot be the code";
    case Strategy::Minimax:
        return text::format("leaves at most {} of the {} codes", split.worst, split.codes);
    case Strategy::Expected:
        return text::format("leaves {:.2f} of the {} codes on average", split.expected, split.codes);
    case Strategy::Entropy: return text::format("earns a clue worth {:.3f} bits on average", split.bits);
    case Strategy::Parts:
        return text::format("splits the {} codes into {}", split.codes,
                            text::counted(std::ssize(split.parts), "part"));
    case Strategy::Optimal:
        return text::format("leads to a win in {:.3f} guesses on average",
                            static_cast<double>(appraisal.cost) / split.codes);
    }
    std::unreachable();
}

/// Says why the strategy plays `best`, having tried guesses against `sample_size` codes or, if empty, all.
std::string reason_for(const Appraisal& best, std::optional<std::size_t> sample_size) {
    const std::string guess = to_string(best.split.guess);
    if (best.split.codes == 1) return guess + " is the only code that fits every clue.";
    if (best.strategy == Strategy::Simple)
        return text::format("{} is the lowest of the {} codes that are still possible.", guess,
                            best.split.codes);
    if (sample_size)
        return text::format("{} {}, and did best against a sample of {} codes.", guess, merit(best),
                            *sample_size);
    return text::format("{}{} {}, and no guess does better.", guess,
                        best.split.can_win ? "" : " cannot be the code, but it", merit(best));
}

std::string compare(const Appraisal& played, const Appraisal& best) {
    const std::string guess = to_string(played.split.guess);
    const std::string choice = to_string(best.split.guess);
    if (played.split.codes == 1)
        return played.split.can_win ? guess + " was the only code left."
                                    : text::format("The clues already showed that the code was {}.", choice);
    if (guess == choice) return text::format("{} is the strategy's own choice: it {}.", guess, merit(played));
    if (played.is_as_good_as(best))
        return text::format("{} is at least as good as {}: it {}.", guess, choice, merit(played));
    if (played.cost == best.cost && played.strategy != Strategy::Simple)
        return text::format("{} splits the codes as well as {}, but it could not have won.", guess, choice);
    return text::format("{} {}, while {} {}.", guess, merit(played), choice, merit(best));
}

/// The pairs of guess and code that one suggestion may score. A count and not a time, so that every machine
/// gives the same advice.
constexpr std::size_t pair_budget = 1'000'000'000;

/// Draws by selection sampling, which keeps the codes in order.
CodeSet draw_sample(const CodeSet& codes, std::size_t size) {
    Pcg32 generator(0, 0);
    CodeSet sample;
    for (std::size_t index = 0; index < codes.size(); ++index)
        if (generator.next() % (codes.size() - index) < size - sample.size()) sample.push_back(codes[index]);
    return sample;
}

struct Choice {
    Appraisal appraisal;
    std::optional<std::size_t> sample_size;

    [[nodiscard]] Suggestion explained() const {
        return {.split = appraisal.split,
                .reason = reason_for(appraisal, sample_size),
                .sampled = sample_size.has_value()};
    }
};

/// One strategy's opinions on the positions of one board.
class Adviser {
public:
    Adviser(const Board& board, Strategy strategy, const Progress& progress)
        : board_(board), strategy_(strategy), progress_(progress), model_(strategy, board, board.size()) {
        if (strategy == Strategy::Optimal)
            optimal_.emplace(board, progress, SolveOptions{.threads = default_threads()});
    }

    [[nodiscard]] Choice choose(const CodeSet& codes, const Symmetry& symmetry, const Stage& stage) {
        const auto exactly = [&](CodeIndex guess) { return Choice{appraise(codes, symmetry, guess)}; };
        if (strategy_ == Strategy::Simple || codes.size() == 1) return exactly(codes.front());
        if (optimal_) return exactly(optimal_->choose(codes, symmetry, stage));

        const GuessList guesses(board_, symmetry);
        Sieve sieve(board_, model_, progress_, InstructionSet::Best);
        const std::size_t affordable = pair_budget / guesses.size();
        if (codes.size() <= affordable) return exactly(choose_one_step(sieve, codes, guesses, stage));
        const CodeIndex guess =
            choose_by_sample(sieve, codes, draw_sample(codes, affordable), guesses, stage);
        return {.appraisal = appraise(codes, symmetry, guess), .sample_size = affordable};
    }

    [[nodiscard]] Appraisal appraise(const CodeSet& codes, const Symmetry& symmetry, CodeIndex guess,
                                     const Stage& stage = {}) {
        std::vector<Code> remaining;
        remaining.reserve(codes.size());
        for (const CodeIndex code : codes) remaining.push_back(board_.code(code));
        Appraisal appraisal{.strategy = strategy_, .split = split(remaining, board_.code(guess))};

        PartSizes sizes{};
        for (const Part& part : appraisal.split.parts) sizes[to_key(part.clue)] = part.codes;
        appraisal.cost =
            optimal_ ? optimal_->total_with(codes, symmetry, guess, stage) : model_.of_split(sizes);
        return appraisal;
    }

private:
    const Board& board_;
    Strategy strategy_;
    const Progress& progress_;
    CostModel model_;
    std::optional<OptimalSearch> optimal_;
};

/// Shares out the progress bar among the rounds, by how many codes each has to score.
std::vector<Stage> stages_of(std::span<const Round> rounds, const Board& board, Progress& progress) {
    std::vector<double> work_before{0};
    CodeSet codes = board.every_code();
    for (const Round& round : rounds) {
        work_before.push_back(work_before.back() +
                              static_cast<double>(std::min(codes.size(), pair_budget / board.size())));
        if (!progress.cancelled()) board.narrow(codes, round);
    }
    std::vector<Stage> stages(rounds.size());
    for (std::size_t round = 0; round < rounds.size(); ++round)
        stages[round] = Stage(progress).part(work_before[round] / work_before.back(),
                                             work_before[round + 1] / work_before.back());
    return stages;
}

/// A key of `KnownGuesses` is the board and then each clue so far, as in "4 6:O#,OO,".
std::string board_key(const Rules& rules) {
    return text::format("{} {}:", rules.pegs, rules.colours);
}

std::string key_after(const std::string& key, Clue clue) {
    return key + to_string(clue) + ',';
}

void learn(const Decision& decision, const std::string& key, KnownGuesses& known) {
    known[key] = decision.guess;
    for (const Decision& next : decision.children) learn(next, key_after(key, next.clue), known);
}

} // namespace

Split split(std::span<const Code> remaining, const Code& guess) {
    PartSizes sizes{};
    for (const Code& code : remaining) ++sizes[to_key(score(code, guess))];

    Split result{.guess = guess,
                 .can_win = sizes[to_key({.exact = guess.size()})] > 0,
                 .codes = static_cast<int>(remaining.size()),
                 .worst = std::ranges::max(sizes)};
    for (ClueKey key = 0; key < clue_key_count; ++key) {
        if (sizes[key] == 0) continue;
        const double chance = sizes[key] / static_cast<double>(result.codes);
        result.parts.push_back({.clue = to_clue(key), .codes = sizes[key]});
        result.expected += chance * sizes[key];
        result.bits -= chance * std::log2(chance);
    }
    return result;
}

Expected<Suggestion> suggest(const Rules& rules, std::span<const Round> rounds, Strategy strategy,
                             Progress& progress) {
    if (const Expected<void> solvable = check_solvable(rules, strategy); !solvable)
        return std::unexpected(solvable.error());
    const Board board(rules);
    const Expected<CodeSet> codes = board.fitting(rounds, progress);
    if (!codes) return std::unexpected(codes.error());

    const Choice choice =
        Adviser(board, strategy, progress).choose(*codes, Symmetry(rules, rounds), Stage(progress));
    if (progress.cancelled()) return refuse("the suggestion was cancelled");
    progress.report(1);
    return choice.explained();
}

Expected<std::vector<ReviewedGuess>> review(const Rules& rules, std::span<const Round> rounds,
                                            Strategy strategy, Progress& progress) {
    if (const Expected<void> solvable = check_solvable(rules, strategy); !solvable)
        return std::unexpected(solvable.error());
    const Board board(rules);
    if (const Expected<CodeSet> left = board.fitting(rounds, progress); !left)
        return std::unexpected(left.error());

    Adviser adviser(board, strategy, progress);
    CodeSet codes = board.every_code();
    Symmetry symmetry(rules);
    std::vector<ReviewedGuess> reviewed;
    const std::vector<Stage> stages = stages_of(rounds, board, progress);
    // Only `Optimal` takes long to judge the guess that was played.
    const double choosing = strategy == Strategy::Optimal ? 0.6 : 1;
    for (const Round& round : rounds) {
        const Stage& stage = stages[reviewed.size()];
        const Choice best = adviser.choose(codes, symmetry, stage.part(0, choosing));
        const Appraisal played =
            adviser.appraise(codes, symmetry, board.index_of(round.guess), stage.part(choosing, 1));
        if (progress.cancelled()) return refuse("the review was cancelled");

        board.narrow(codes, round);
        symmetry = symmetry.after(round.guess);
        reviewed.push_back({.played = played.split,
                            .best = best.explained(),
                            .codes_after = static_cast<int>(codes.size()),
                            .as_good = played.is_as_good_as(best.appraisal),
                            .comment = compare(played, best.appraisal)});
        stage.report(1);
    }
    progress.report(1);
    return reviewed;
}

void learn_every_guess(const Rules& rules, Progress& progress, KnownGuesses& known) {
    constexpr int most_codes = 32'768;
    if (std::pow(rules.colours, rules.pegs) > most_codes) return;
    if (const Expected<Solution> all = solve(rules, {}, Strategy::Minimax, progress))
        learn(all->tree, board_key(rules), known);
}

Expected<GameProgress> par(const State& first, Progress& progress, KnownGuesses& known) {
    State state = first;
    std::vector<Round> rounds;
    std::string key = board_key(state.rules);
    while (state.result == Result::Playing) {
        Code& guess = known[key];
        if (guess.empty()) {
            const Expected<Suggestion> advice = suggest(state.rules, rounds, Strategy::Minimax, progress);
            if (!advice) return std::unexpected(advice.error());
            guess = advice->split.guess;
        }
        state = step(state, guess).value().state;
        rounds.push_back(state.last.value());
        key = key_after(key, rounds.back().clue);
    }
    return GameProgress{.result = state.result, .turns = state.turns};
}

} // namespace glassbox::mastermind
