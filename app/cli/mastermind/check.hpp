#pragma once

#include "cli/command.hpp"

namespace glassbox::cli {

/// `glassbox check`: checks the clues that a student's Mastermind program printed.
[[nodiscard]] Command check_command();

} // namespace glassbox::cli
