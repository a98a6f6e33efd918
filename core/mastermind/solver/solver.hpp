// Plays a strategy against every secret.
#pragma once

#include "glassbox/mastermind/engine.hpp"
#include "mastermind/solver/strategy.hpp"
#include "support/progress.hpp"

#include <chrono>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

namespace glassbox::mastermind {

/// A position in a strategy's decision tree, and the guess that it plays there.
struct Decision {
    Clue clue; ///< What the parent's guess earned to get here. Means nothing at the root.
    Code guess;
    bool can_win = false;           ///< The guess is one of the codes. Winning has no child.
    int codes = 0;                  ///< How many are still possible before the guess.
    int total = 0;                  ///< The guesses from here on, this one too, summed over those codes.
    std::vector<Decision> children; ///< One for each other clue that the guess can earn, sorted by clue.

    bool operator==(const Decision&) const = default;
};

struct Solution {
    Decision tree;
    std::vector<int> distribution; ///< Entry i counts the secrets that take i + 1 guesses.

    [[nodiscard]] int secrets() const { return tree.codes; }
    [[nodiscard]] int total() const { return tree.total; }
    [[nodiscard]] int worst() const { return static_cast<int>(distribution.size()); }
    [[nodiscard]] double mean() const { return static_cast<double>(total()) / secrets(); }

    bool operator==(const Solution&) const = default;
};

/// Refuses bad rules, and `Optimal` on too large a board, naming the limit. Cheap enough for a frame.
[[nodiscard]] Expected<void> check_solvable(const Rules& rules, Strategy strategy);

/// Plays `strategy` against every secret that fits `rounds` (none: the whole board), counting only the
/// guesses that follow them. A round limit is ignored. Slow: milliseconds on the default board, but up to
/// minutes on the largest. An optimal tree has passed `verify`. Fails as `check_solvable` does, when no code
/// fits, when memory runs out, and when cancelled.
[[nodiscard]] Expected<Solution> solve(const Rules& rules, std::span<const Round> rounds, Strategy strategy,
                                       Progress& progress, const SolveOptions& options = {});

/// Follows the tree against every secret that fits `rounds`. Fails if the tree has no answer to a clue, or if
/// the guesses that it takes are not those that the solution claims. It shares nothing with the search, and
/// scores with the engine. It does not check that no other tree does better.
[[nodiscard]] Expected<void> verify(const Solution& solution, const Rules& rules,
                                    std::span<const Round> rounds = {});

using Seconds = std::chrono::duration<double>;

/// Roughly what `solve` will cost on a whole board, known before it starts.
struct Estimate {
    Seconds time{};
    std::size_t bytes = 0;
};

/// Assumes an ordinary desktop processor with this one's vector instructions. The board must pass
/// `check_solvable`.
[[nodiscard]] Estimate estimate(const Rules& rules, Strategy strategy, int threads);

/// In round figures, as in "about 20 seconds".
[[nodiscard]] std::string roughly(Seconds time);

} // namespace glassbox::mastermind
