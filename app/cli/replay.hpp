#pragma once

#include "cli/command.hpp"

namespace glassbox::cli {

/// `glassbox replay`: a record, turn by turn.
[[nodiscard]] Command replay_command();

} // namespace glassbox::cli
