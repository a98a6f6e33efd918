#pragma once

#include "cli/command.hpp"
#include "gui/frame/window.hpp"

namespace glassbox::desktop {

/// `glassbox` with no command: the window.
[[nodiscard]] cli::Command window_command(const gui::GameEntries& games);

} // namespace glassbox::desktop
