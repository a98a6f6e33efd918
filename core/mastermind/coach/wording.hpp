// The coach's sentences.
#pragma once

#include "mastermind/coach/advice.hpp"
#include "mastermind/solver/measure.hpp"

#include <optional>
#include <string>

namespace glassbox::mastermind {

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

/// Why the strategy plays `best`, having weighed guesses against `sample_size` codes or, if empty, all.
[[nodiscard]] std::string reason_for(const Appraisal& best, std::optional<std::size_t> sample_size);

[[nodiscard]] std::string compare(const Appraisal& played, const Appraisal& best);

} // namespace glassbox::mastermind
