#pragma once

#include "cli/command.hpp"

namespace glassbox::desktop {

/// `glassbox` with no command: the window.
[[nodiscard]] cli::Command window_command();

} // namespace glassbox::desktop
