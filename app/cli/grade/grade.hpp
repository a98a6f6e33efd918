// The commands for students' programs.
#pragma once

#include "cli/command.hpp"
#include "marking/grade.hpp"

namespace glassbox::cli {

using marking::Labs;

[[nodiscard]] Command grade_command(const Labs& labs);
[[nodiscard]] Command assignment_command(const Labs& labs);
[[nodiscard]] Command trace_command();

[[nodiscard]] GameList games_of(const Labs& labs);

/// `--assignment`, and a flag for each key that says how a program talks.
[[nodiscard]] Options assignment_options(const Labs& labs);

/// From the flags, and from the file that `--assignment` names.
[[nodiscard]] Expected<marking::Assignment> read_assignment(const marking::Lab& lab, const text::Pairs& flags,
                                                            const Terminal& terminal);

} // namespace glassbox::cli
