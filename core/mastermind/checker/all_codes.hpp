// Walking through every code that the rules allow, without storing them.
#pragma once

#include "glassbox/mastermind/engine.hpp"

#include <optional>

namespace glassbox::mastermind::checker {

/// The lowest code, such as 1111.
[[nodiscard]] constexpr Code first_code(const Rules& rules) {
    Code code;
    while (code.size() < rules.pegs) code.push_back(1);
    return code;
}

/// Counts up like an odometer. Empty after the highest code.
[[nodiscard]] constexpr std::optional<Code> code_after(Code code, const Rules& rules) {
    while (!code.empty() && code[code.size() - 1] == rules.colours) code.pop_back();
    if (code.empty()) return std::nullopt;
    const auto raised = static_cast<Digit>(code[code.size() - 1] + 1);
    code.pop_back();
    code.push_back(raised);
    while (code.size() < rules.pegs) code.push_back(1);
    return code;
}

} // namespace glassbox::mastermind::checker
