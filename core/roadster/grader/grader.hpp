// Grades a student's Roadster program by playing it.
#pragma once

#include "grading/check.hpp"
#include "grading/program.hpp"
#include "support/progress.hpp"

#include <span>
#include <string>

namespace glassbox::roadster::grader {

/// The checks that follow `builds`, always the same ones in the same order. `answers` are the replies to the
/// program's set-up questions; the usual questions need none. What is untested when the program is spent is
/// unknown, and so is everything when there is no program.
[[nodiscard]] grading::Checks grade(grading::Program* program, std::span<const std::string> answers,
                                    Progress& progress);

} // namespace glassbox::roadster::grader
