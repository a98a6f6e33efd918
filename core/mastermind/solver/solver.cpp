#include "mastermind/solver/solver.hpp"

#include "mastermind/solver/board.hpp"
#include "mastermind/solver/one_step.hpp"
#include "mastermind/solver/optimal.hpp"
#include "mastermind/solver/strategy.hpp"
#include "support/progress.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <functional>
#include <iterator>
#include <memory>
#include <new>
#include <utility>

namespace glassbox::mastermind {
namespace {

/// Sets the guess of `decision` and gives it a child for each of the branches that it returns.
std::vector<Branch> play(const Board& board, Decision& decision, const CodeSet& codes, CodeIndex guess) {
    decision.guess = board.code(guess);
    decision.codes = static_cast<int>(codes.size());
    decision.can_win = std::ranges::binary_search(codes, guess);
    if (codes.size() == 1) return {};
    std::vector<Branch> branches = board.branches(codes, guess);
    decision.children.reserve(branches.size());
    for (const Branch& branch : branches) decision.children.push_back({.clue = to_clue(branch.clue)});
    return branches;
}

void grow_simple(const Board& board, Decision& decision, const CodeSet& codes, const Progress& progress) {
    const std::vector<Branch> branches = play(board, decision, codes, codes.front());
    for (std::size_t index = 0; index < branches.size() && !progress.cancelled(); ++index)
        grow_simple(board, decision.children[index], branches[index].codes, progress);
}

/// Only the root reports progress: its search proves nearly all that the rest of the tree needs.
void grow_optimal(const Board& board, OptimalSearch& search, Decision& decision, const CodeSet& codes,
                  const Symmetry& symmetry, const Stage& stage) {
    const std::vector<Branch> branches = play(board, decision, codes, search.choose(codes, symmetry, stage));
    const Symmetry next = symmetry.after(decision.guess);
    for (std::size_t index = 0; index < branches.size(); ++index)
        grow_optimal(board, search, decision.children[index], branches[index].codes, next, {});
}

/// Grows the tree of a strategy that looks one guess ahead. Each choice depends on its own codes alone, so
/// threads may take subtrees in any order.
class OneStepGrower {
public:
    OneStepGrower(const Board& board, const CostModel& model, Progress& progress, const SolveOptions& options)
        : board_(board), model_(model), progress_(progress), options_(options),
          every_guess_(std::make_shared<const GuessList>(board)) {}

    void grow(Decision& root, CodeSet codes, const Symmetry& symmetry) {
        std::vector<Subtree> subtrees;
        subtrees.push_back({&root, std::move(codes), symmetry, guesses_for(symmetry)});

        // Symmetry makes the first two levels cheap, and they yield enough subtrees to share out evenly.
        for (int level = 0; level < 2; ++level) subtrees = grow_one_level(subtrees);
        std::ranges::sort(subtrees, std::greater{},
                          [](const Subtree& subtree) { return subtree.codes.size(); });

        double all_codes = 0;
        for (const Subtree& subtree : subtrees) all_codes += static_cast<double>(subtree.codes.size());
        std::atomic<std::size_t> solved_codes = 0;
        share_out(subtrees.size(), [&](Sieve& sieve, std::size_t index) {
            const Subtree& subtree = subtrees[index];
            grow_subtree(sieve, *subtree.decision, subtree.codes, *subtree.guesses);
            progress_.report(static_cast<double>(solved_codes += subtree.codes.size()) / all_codes);
        });
    }

private:
    struct Subtree {
        Decision* decision;
        CodeSet codes;
        Symmetry symmetry;
        std::shared_ptr<const GuessList> guesses; ///< Shared among siblings.
    };

    [[nodiscard]] std::shared_ptr<const GuessList> guesses_for(const Symmetry& symmetry) const {
        return symmetry.is_trivial() || progress_.cancelled()
                   ? every_guess_
                   : std::make_shared<const GuessList>(board_, symmetry);
    }

    void share_out(std::size_t count, const std::function<void(Sieve&, std::size_t)>& work) const {
        std::atomic<std::size_t> next = 0;
        run_workers(std::min({options_.threads, max_solver_threads, static_cast<int>(count)}), [&] {
            Sieve sieve(board_, model_, progress_, options_.instructions);
            for (std::size_t index = next++; index < count && !progress_.cancelled(); index = next++)
                work(sieve, index);
        });
    }

    [[nodiscard]] std::vector<Subtree> grow_one_level(const std::vector<Subtree>& subtrees) const {
        // Listing the guesses without twins takes about as long as weighing them all against this many codes.
        constexpr std::size_t codes_worth_a_list = 400;
        std::vector<std::vector<Subtree>> children(subtrees.size());
        share_out(subtrees.size(), [&](Sieve& sieve, std::size_t index) {
            const auto& [decision, codes, symmetry, guesses] = subtrees[index];
            std::vector<Branch> branches =
                play(board_, *decision, codes, choose_one_step(sieve, codes, *guesses));
            const Symmetry next = symmetry.after(decision->guess);
            const auto next_guesses = codes.size() >= codes_worth_a_list ? guesses_for(next) : every_guess_;
            for (std::size_t child = 0; child < branches.size(); ++child)
                children[index].push_back(
                    {&decision->children[child], std::move(branches[child].codes), next, next_guesses});
        });
        std::vector<Subtree> level;
        for (std::vector<Subtree>& siblings : children)
            std::ranges::move(siblings, std::back_inserter(level));
        return level;
    }

    void grow_subtree(Sieve& sieve, Decision& decision, const CodeSet& codes,
                      const GuessList& guesses) const {
        const std::vector<Branch> branches =
            play(board_, decision, codes, choose_one_step(sieve, codes, guesses));
        for (std::size_t index = 0; index < branches.size() && !progress_.cancelled(); ++index)
            grow_subtree(sieve, decision.children[index], branches[index].codes, *every_guess_);
    }

    const Board& board_;
    const CostModel& model_;
    Progress& progress_;
    SolveOptions options_;
    std::shared_ptr<const GuessList> every_guess_;
};

/// Fills in the totals, and counts the wins at each depth.
void add_up(Decision& decision, std::size_t depth, std::vector<int>& distribution) {
    if (distribution.size() <= depth) distribution.resize(depth + 1);
    if (decision.can_win) ++distribution[depth];
    decision.total = decision.codes;
    for (Decision& child : decision.children) {
        add_up(child, depth + 1, distribution);
        decision.total += child.total;
    }
}

/// Empty if the tree has no answer to a clue.
std::optional<int> guesses_to_find(const Code& secret, const Decision& decision) {
    if (decision.guess == secret) return 1;
    const auto next = std::ranges::find(decision.children, score(secret, decision.guess), &Decision::clue);
    if (next == decision.children.end()) return std::nullopt;
    return guesses_to_find(secret, *next).transform([](int later) { return 1 + later; });
}

/// Curves fitted to runs on one thread with AVX2. `./run bench solver` sets them beside what it measures.
Estimate on_one_thread(std::size_t codes, Strategy strategy) {
    constexpr std::size_t tree_bytes_a_code = 240;
    const auto count = static_cast<double>(codes);
    if (strategy == Strategy::Simple) return {Seconds(3e-7 * count), tree_bytes_a_code * codes};
    // The time doubles with every 625 codes. The clues and the proofs take a byte each for each pair of
    // codes.
    if (strategy == Strategy::Optimal) return {Seconds(0.012 * std::exp2(count / 625)), 2 * codes * codes};
    return {Seconds(3.5e-10 * count * count), tree_bytes_a_code * codes};
}

} // namespace

Expected<void> check_solvable(const Rules& rules, Strategy strategy) {
    if (const Expected<void> valid = validate(rules); !valid) return valid;
    if (strategy == Strategy::Optimal && count_codes(rules) > max_optimal_codes)
        return refuse(
            text::format("optimal is limited to boards of {} codes, and {} pegs with {} colours make {}",
                         max_optimal_codes, rules.pegs, rules.colours, count_codes(rules)));
    return {};
}

Expected<Solution> solve(const Rules& rules, std::span<const Round> rounds, Strategy strategy,
                         Progress& progress, const SolveOptions& options) try {
    if (const Expected<void> solvable = check_solvable(rules, strategy); !solvable)
        return std::unexpected(solvable.error());
    const Board board(rules);
    if (progress.cancelled()) return refuse("the search was cancelled");
    const Expected<CodeSet> codes = board.fitting(rounds, progress);
    if (!codes) return std::unexpected(codes.error());
    const Symmetry symmetry(rules, rounds);

    Solution solution;
    if (strategy == Strategy::Simple) {
        grow_simple(board, solution.tree, *codes, progress);
    } else if (strategy == Strategy::Optimal) {
        OptimalSearch search(board, progress, options);
        grow_optimal(board, search, solution.tree, *codes, symmetry, Stage(progress));
    } else {
        const CostModel model(strategy, board, codes->size());
        OneStepGrower(board, model, progress, options).grow(solution.tree, *codes, symmetry);
    }
    if (progress.cancelled()) return refuse("the search was cancelled");
    add_up(solution.tree, 0, solution.distribution);
    if (strategy == Strategy::Optimal)
        if (const Expected<void> sound = verify(solution, rules, rounds); !sound)
            return std::unexpected(sound.error());
    progress.report(1);
    return solution;
} catch (const std::bad_alloc&) {
    return refuse("there is not enough memory to solve this board");
}

Expected<void> verify(const Solution& solution, const Rules& rules, std::span<const Round> rounds) {
    std::vector<int> distribution;
    int total = 0;
    for (const Code& secret : all_codes(rules)) {
        const auto fits = [&](const Round& round) { return score(secret, round.guess) == round.clue; };
        if (!std::ranges::all_of(rounds, fits)) continue;
        const std::optional<int> guesses = guesses_to_find(secret, solution.tree);
        if (!guesses) return refuse(text::format("the tree never finds {}", to_string(secret)));
        if (std::ssize(distribution) < *guesses) distribution.resize(*guesses);
        ++distribution[*guesses - 1];
        total += *guesses;
    }
    if (total != solution.total())
        return refuse(text::format("the tree takes {} guesses in all, not {}", total, solution.total()));
    if (distribution != solution.distribution) return refuse("the tree's games are not as long as it claims");
    return {};
}

Estimate estimate(const Rules& rules, Strategy strategy, int threads) {
    constexpr double narrow_vectors = 4; // As in a browser, which also draws between slices of the work.
    Estimate cost = on_one_thread(count_codes(rules), strategy);
    if (to_string(InstructionSet::Best) != "AVX2") cost.time *= narrow_vectors;
    cost.time /= std::clamp(threads, 1, max_solver_threads);
    return cost;
}

std::string roughly(Seconds time) {
    const double seconds = time.count();
    if (seconds >= 55) return "about " + text::counted(std::lround(seconds / 60), "minute");
    const long step = seconds < 10 ? 1 : 10;
    return "about " +
           text::counted(std::max(std::lround(seconds / static_cast<double>(step)), 1L) * step, "second");
}

} // namespace glassbox::mastermind
