// How the commands that judge students' work show their verdicts.
#pragma once

#include "cli/command.hpp"
#include "grading/check.hpp"

#include <algorithm>
#include <array>

namespace glassbox::cli {

[[nodiscard]] inline std::string painted(grading::Verdict verdict, const Terminal& terminal) {
    constexpr std::array inks{text::Ink::Green, text::Ink::Yellow,
                              text::Ink::Red}; // In the order of `Verdict`.
    return terminal.printer().inked(to_string(verdict), inks.at(std::to_underlying(verdict)));
}

/// As in "20 ok, 3 wrong, 1 incomplete".
[[nodiscard]] inline std::string count_verdicts(std::span<const grading::Verdict> verdicts) {
    using enum grading::Verdict;
    return text::format("{} ok, {} wrong, {} incomplete", std::ranges::count(verdicts, Ok),
                        std::ranges::count(verdicts, Wrong), std::ranges::count(verdicts, Incomplete));
}

} // namespace glassbox::cli
