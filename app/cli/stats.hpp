#pragma once

#include "cli/command.hpp"

namespace glassbox::cli {

/// `glassbox stats`: the history in numbers.
[[nodiscard]] Command stats_command();

} // namespace glassbox::cli
