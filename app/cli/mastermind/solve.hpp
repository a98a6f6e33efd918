#pragma once

#include "cli/command.hpp"

namespace glassbox::cli {

/// `glassbox solve`: plays a Mastermind strategy against every secret.
[[nodiscard]] Command solve_command();

} // namespace glassbox::cli
