// Judging every clue of the games that were won.
#include "mastermind/checker/clues.hpp"
#include "mastermind/grader/checks.hpp"
#include "support/text/format.hpp"

#include <algorithm>

namespace glassbox::mastermind::grader {
namespace {

using checker::Marks;

struct Sample {
    Code secret;
    Code guess;
    Marks printed;

    [[nodiscard]] Marks right() const { return checker::marks_of(checker::clue_for(secret, guess)); }

    /// Fewer marks to follow, and then lower digits.
    [[nodiscard]] auto complexity() const {
        return std::tuple(printed.size() + right().size(), secret, guess);
    }
};

/// The games in the program's own alphabet, less their winning rounds, which often have no clue.
std::vector<PrintedGame> games_to_judge(const Attempts& attempts, const Alphabet& alphabet) {
    std::vector<PrintedGame> games;
    for (const Attempt& attempt : attempts) {
        if (!attempt.is_confirmed || attempt.game.alphabet != alphabet) continue;
        PrintedGame& game = games.emplace_back(attempt.game);
        std::erase_if(game.rounds,
                      [&](const PrintedRound& round) { return round.guess == attempt.secret(); });
    }
    return games;
}

std::vector<const checker::KnownBug*> bugs_behind(std::span<const Sample> samples) {
    const bool sorts_marks = std::ranges::all_of(
        samples, [](const Sample& sample) { return sample.printed == checker::in_order(sample.printed); });
    std::vector<const checker::KnownBug*> bugs;
    for (const checker::KnownBug& bug : checker::known_bugs())
        if (std::ranges::all_of(samples, [&](const Sample& sample) {
                return would_print(bug, sample.secret, sample.guess, sample.printed, sorts_marks);
            }))
            bugs.push_back(&bug);
    return bugs;
}

checker::GameReport as_game(const Sample& sample, const PrintedGame& like) {
    checker::RoundReport round{.number = 1, .guess = sample.guess, .printed = sample.printed};
    checker::compare_with(sample.secret, like.alphabet, round);
    return {.verdict = grading::Verdict::Wrong,
            .rules = like.rules,
            .alphabet = like.alphabet,
            .secret = checker::KnownSecret{sample.secret},
            .rounds = {std::move(round)}};
}

/// However a program words its clues, it cannot be right to answer alike whether or not a digit is misplaced.
std::optional<Sample> find_untold_digits(std::span<const PrintedGame> games) {
    using Reply = std::pair<std::size_t, std::map<Counter, int>>; // With its round, which it may be counting.
    std::set<Reply> to_nothing;
    std::set<std::size_t> rounds_seen;
    std::vector<Reply> to_exact;
    std::vector<std::pair<Reply, Sample>> to_misplaced;
    for (const PrintedGame& game : games)
        for (std::size_t at = 0; at < game.rounds.size(); ++at) {
            const PrintedRound& round = game.rounds[at];
            const Clue clue = checker::clue_for(game.secret->code, *round.guess);
            if (round.reply.refuses || round.sequel != checker::Sequel::Prompt) continue;
            if (clue.exact > 0) {
                to_exact.emplace_back(at, round.reply.counts);
            } else if (clue.misplaced > 0) {
                to_misplaced.push_back({{at, round.reply.counts}, {game.secret->code, *round.guess, {}}});
            } else {
                to_nothing.emplace(at, round.reply.counts);
                rounds_seen.insert(at);
            }
        }
    // Where the exact digits go untold too, the clues may be in colours, which are not seen.
    if (std::ranges::any_of(to_exact, [&](const Reply& reply) { return to_nothing.contains(reply); }))
        return std::nullopt;
    std::vector<Sample> untold;
    for (const auto& [reply, sample] : to_misplaced) {
        if (!rounds_seen.contains(reply.first)) continue;
        if (!to_nothing.contains(reply)) return std::nullopt;
        untold.push_back(sample);
    }
    constexpr std::size_t beyond_doubt = 10;
    if (untold.size() < beyond_doubt) return std::nullopt;
    return std::ranges::min(untold, {}, &Sample::complexity);
}

Scoring judge_unread(std::span<const PrintedGame> games) {
    const std::optional<Sample> untold = find_untold_digits(games);
    if (!untold)
        return {{Outcome::Unknown,
                 "No reading of its clues as exact and misplaced counts is sure enough to judge by. Name "
                 "them with --exact and --misplaced, and give any set-up answers with --answers."}};
    const Alphabet& alphabet = games.front().alphabet;
    return {.finding = {Outcome::Fail,
                        text::format("It never tells of a misplaced digit. With the secret {}, the guess {} "
                                     "got the same words as a guess with no digit of the secret.",
                                     alphabet.spell(untold->secret), alphabet.spell(untold->guess))},
            .example = as_game(*untold, games.front())};
}

std::string name_the_cause(std::span<const checker::KnownBug* const> bugs) {
    if (bugs.empty()) return "No known bug explains every clue.";
    return text::format("Likely bug: {}. {}", bugs.front()->name, bugs.front()->fix);
}

} // namespace

Scoring judge_scoring(const Attempts& attempts, const Manner& manner, const checker::ClueNames& names) {
    const std::vector<PrintedGame> games = games_to_judge(attempts, manner.alphabet);
    const checker::ClueReader clues(games, checker::infer_reading(games, names, {}));
    if (!clues.reading() || games.empty()) return judge_unread(games);

    std::vector<Sample> samples;
    std::set<Code> secrets;
    std::size_t unread = 0;
    for (const PrintedGame& game : games)
        for (const PrintedRound& round : game.rounds) {
            const checker::PrintedClue clue = clues.read(round);
            unread += clue.kind == checker::PrintedClue::Kind::Unreadable ? 1 : 0;
            if (clue.kind != checker::PrintedClue::Kind::Read) continue;
            samples.push_back({game.secret->code, *round.guess, clue.marks});
            secrets.insert(game.secret->code);
        }
    std::vector<Sample> wrong = samples;
    std::erase_if(wrong, [](const Sample& sample) { return sample.printed == sample.right(); });

    Scoring scoring{.reading = clues.reading()->describe()};
    if (wrong.empty()) {
        constexpr std::size_t fewest = 50;
        const bool is_thorough = samples.size() >= fewest && unread * 20 <= samples.size();
        scoring.finding = {
            is_thorough ? Outcome::Pass : Outcome::Unknown,
            text::format("All {} clues were right, for {}.{}", samples.size(),
                         text::counted(std::ssize(secrets), "secret"),
                         unread > 0 ? text::format(" Another {} could not be read.", unread) : "")};
        return scoring;
    }
    const Sample simplest = std::ranges::min(wrong, {}, &Sample::complexity);
    scoring.bugs = bugs_behind(samples);
    scoring.example = as_game(simplest, games.front());
    scoring.finding = {
        Outcome::Fail,
        text::format("{} of {} clues were wrong. With the secret {}, the guess {} got {} instead of {}. {}",
                     wrong.size(), samples.size(), manner.alphabet.spell(simplest.secret),
                     manner.alphabet.spell(simplest.guess), checker::spell(simplest.printed),
                     checker::spell(simplest.right()), name_the_cause(scoring.bugs))};
    return scoring;
}

} // namespace glassbox::mastermind::grader
