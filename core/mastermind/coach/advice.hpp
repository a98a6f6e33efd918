// What a strategy would play, and why. Both calls are too slow for a frame, and fail when cancelled.
#pragma once

#include "glassbox/mastermind/engine.hpp"
#include "mastermind/coach/split.hpp"
#include "mastermind/solver/strategy.hpp"
#include "support/progress.hpp"

#include <span>
#include <string>
#include <vector>

namespace glassbox::mastermind {

struct Suggestion {
    Split split;          ///< The guess, and how it splits all the remaining codes.
    std::string reason;   ///< One sentence.
    bool sampled = false; ///< Guesses were weighed against a sample of the codes, so a better one may exist.

    bool operator==(const Suggestion&) const = default;
};

/// The guess that `solve` plays after `rounds`, unless it is `sampled`. The same rounds always give the
/// same suggestion. Fails as `check_solvable` and `Deduction::from` do.
[[nodiscard]] Expected<Suggestion> suggest(const Rules& rules, std::span<const Round> rounds,
                                           Strategy strategy, Progress& progress);

/// One played guess beside the strategy's choice in the same position.
struct ReviewedGuess {
    Split played;
    Suggestion best;
    int codes_after = 0;  ///< How many the clue really left; `played.codes` were possible before it.
    bool as_good = false; ///< By the strategy's own measure, the played guess is no worse.
    std::string comment;  ///< One sentence that compares the two.

    bool operator==(const ReviewedGuess&) const = default;
};

/// One entry for each round. Fails as `suggest` does.
[[nodiscard]] Expected<std::vector<ReviewedGuess>> review(const Rules& rules, std::span<const Round> rounds,
                                                          Strategy strategy, Progress& progress);

} // namespace glassbox::mastermind
