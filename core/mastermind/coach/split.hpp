// How a guess splits the remaining codes by the clue that each would give it.
#pragma once

#include "glassbox/mastermind/code.hpp"

#include <span>
#include <vector>

namespace glassbox::mastermind {

struct Part {
    Clue clue;
    int codes = 0;

    bool operator==(const Part&) const = default;
};

struct Split {
    Code guess;
    std::vector<Part> parts; ///< Those that hold a code, sorted by clue.
    bool can_win = false;    ///< The guess is one of the codes.
    int codes = 0;           ///< In all parts together.
    int worst = 0;           ///< The size of the largest part.
    double expected = 0;     ///< The size of the secret's part, on average.
    double bits = 0;         ///< The entropy of the clue.

    bool operator==(const Split&) const = default;
};

/// `guess` must be complete. Scores each code once, which fits in a frame up to about 100,000 codes:
/// keep the result until the guess changes.
[[nodiscard]] Split split(std::span<const Code> remaining, const Code& guess);

} // namespace glassbox::mastermind
