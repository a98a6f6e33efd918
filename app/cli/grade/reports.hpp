// How verdicts and grades are given out. A function that takes `Grades` needs at least one.
#pragma once

#include "cli/command.hpp"
#include "marking/check.hpp"
#include "marking/grade.hpp"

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

using Grades = std::span<const marking::Grade>;

/// Every check with its evidence: what is handed back to the student.
void print_feedback(const marking::Grade& grade, const text::Printer& printer, bool is_trusted);

/// One row a submission, the totals and the commonest faults.
void print_class(Grades all, const Terminal& terminal);

[[nodiscard]] nlohmann::ordered_json grades_json(Grades all, bool is_trusted);
[[nodiscard]] std::string grades_csv(Grades all);

/// Gradescope's results.json. With no mark, it has no score.
[[nodiscard]] std::string gradescope_results(const Expected<marking::Grade>& grade);

} // namespace glassbox::cli
