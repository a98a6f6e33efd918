// The real window: GLFW, OpenGL and the main loop.
#pragma once

#include "gui/shell/shell.hpp"

namespace glassbox::desktop {

/// Opens the window and runs until it is closed. `prepare` is called before the first frame.
/// Fails where there is no display or no OpenGL 3.3.
[[nodiscard]] Expected<void> run_window(const gui::GameEntries& games, platform::Platform& platform,
                                        const gui::Command& prepare);

} // namespace glassbox::desktop
