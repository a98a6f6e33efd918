// How verdicts and grades are given out. A function that takes `Grades` needs at least one.
#pragma once

#include "cli/command.hpp"
#include "marking/report.hpp"

#include <algorithm>

namespace glassbox::cli {

[[nodiscard]] inline std::string painted(marking::Verdict verdict, const Terminal& terminal) {
    return terminal.printer().inked(to_string(verdict), ink_of(verdict));
}

/// As in "20 ok, 3 wrong, 1 incomplete".
[[nodiscard]] inline std::string count_verdicts(std::span<const marking::Verdict> verdicts) {
    using enum marking::Verdict;
    return text::format("{} ok, {} wrong, {} incomplete", std::ranges::count(verdicts, Ok),
                        std::ranges::count(verdicts, Wrong), std::ranges::count(verdicts, Incomplete));
}

using Grades = std::span<const marking::Marked>;

/// With a command that repeats each failure.
void print_feedback(const marking::Marked& grade, const text::Printer& printer, bool is_trusted);

/// One row a submission, the totals and the commonest faults.
void print_class(Grades all, std::span<const std::string> notes, const text::Printer& printer);

[[nodiscard]] nlohmann::ordered_json grades_json(Grades all, bool is_trusted);

/// Gradescope's results.json. With no mark, it has no score.
[[nodiscard]] std::string gradescope_results(const Expected<marking::Marked>& grade);

} // namespace glassbox::cli
