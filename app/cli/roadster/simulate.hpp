#pragma once

#include "cli/command.hpp"

namespace glassbox::cli {

/// `glassbox simulate`: plays many games of Roadster with a bot.
[[nodiscard]] Command simulate_command();

} // namespace glassbox::cli
