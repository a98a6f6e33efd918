// Which digit of a guess earned which mark, and why.
#pragma once

#include "glassbox/mastermind/code.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace glassbox::mastermind {

enum class Mark { Exact, Misplaced, None };

/// The fate of one digit of a guess.
struct Pairing {
    Mark mark = Mark::None;
    std::optional<int> secret_position; ///< The digit of the secret that it used up, from 0.
    std::string reason;                 ///< One sentence. It gives the secret away.
};

/// One pairing for each position of the guess. Where a repeated digit could earn a '#' in several places,
/// the leftmost takes it. `name_of` says what a reason calls a digit, where that is not its number.
[[nodiscard]] std::vector<Pairing> pair_digits(const Code& secret, const Code& guess,
                                               const std::function<std::string(Digit)>& name_of = nullptr);

} // namespace glassbox::mastermind
