// The forms in which grades are given out. Each takes at least one grade.
#pragma once

#include "cli/grade/assignment.hpp"

namespace glassbox::cli {

/// Every check with its evidence: what is handed back to the student.
void print_feedback(const Graded& graded, const Terminal& terminal);

/// One row a submission, the totals and the commonest faults.
void print_class(std::span<const Graded> all, const Terminal& terminal);

[[nodiscard]] replay::Json grades_json(std::span<const Graded> all);
[[nodiscard]] std::string grades_csv(std::span<const Graded> all);

/// Gradescope's results.json.
[[nodiscard]] replay::Json gradescope_json(std::span<const Graded> all);

} // namespace glassbox::cli
