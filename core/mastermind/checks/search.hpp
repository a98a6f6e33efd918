// Reasoning about clues when the secret is not known.
#pragma once

#include "glassbox/mastermind/engine.hpp"
#include "mastermind/checks/codes.hpp"
#include "support/progress.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace glassbox::mastermind::checks {

/// A limit on searching, counted in guesses scored. Counting work, not time, gives the same report on every
/// machine.
class Budget {
public:
    Budget(std::int64_t scorings, const Progress& progress) : left_(scorings), progress_(&progress) {}

    /// False when the budget is used up or the work was cancelled.
    [[nodiscard]] bool spend(std::int64_t scorings) {
        left_ -= scorings;
        return !used_up();
    }

    [[nodiscard]] bool used_up() const { return left_ < 0 || progress_->cancelled(); }

private:
    std::int64_t left_;
    const Progress* progress_;
};

/// A guess and the marks printed for it.
struct Evidence {
    Code guess;
    Marks printed;
    std::size_t round = 0; ///< Its position among the game's rounds.
};

enum class Fit { SomeCode, NoCode, GaveUp };

struct FitResult {
    Fit fit = Fit::GaveUp;
    std::vector<Evidence> contradiction; ///< With `NoCode`: rounds that no code fits, perhaps too many.
};

[[nodiscard]] FitResult find_fit(std::span<const Evidence> evidence, const Rules& rules, Budget& budget);

/// A smallest set of rounds that no code fits, the earliest of its size. There must be such a set, of at most
/// `at_most` rounds. Empty when that is one already, or the budget runs out.
[[nodiscard]] std::vector<Evidence> smallest_contradiction(std::span<const Evidence> evidence,
                                                           std::size_t at_most, const Rules& rules,
                                                           Budget& budget);

} // namespace glassbox::mastermind::checks
