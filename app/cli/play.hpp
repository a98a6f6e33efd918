#pragma once

#include "cli/command.hpp"

namespace glassbox::cli {

/// `glassbox play`: a sitting on the console.
[[nodiscard]] Command play_command();

} // namespace glassbox::cli
