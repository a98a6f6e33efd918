// The forms in which grades are given out. Each takes at least one grade.
#pragma once

#include "cli/command.hpp"
#include "marking/grade.hpp"

namespace glassbox::cli {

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
