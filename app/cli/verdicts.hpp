// How the commands that judge students' work show their verdicts.
#pragma once

#include "cli/command.hpp"
#include "marking/check.hpp"

#include <algorithm>
#include <array>

namespace glassbox::cli {

[[nodiscard]] inline text::Ink ink_of(marking::Verdict verdict) {
    constexpr std::array inks{text::Ink::Green, text::Ink::Yellow, text::Ink::Red}; // As in `Verdict`.
    return inks.at(std::to_underlying(verdict));
}

[[nodiscard]] inline std::string painted(marking::Verdict verdict, const Terminal& terminal) {
    return terminal.printer().inked(to_string(verdict), ink_of(verdict));
}

/// As in "20 ok, 3 wrong, 1 incomplete".
[[nodiscard]] inline std::string count_verdicts(std::span<const marking::Verdict> verdicts) {
    using enum marking::Verdict;
    return text::format("{} ok, {} wrong, {} incomplete", std::ranges::count(verdicts, Ok),
                        std::ranges::count(verdicts, Wrong), std::ranges::count(verdicts, Incomplete));
}

} // namespace glassbox::cli
