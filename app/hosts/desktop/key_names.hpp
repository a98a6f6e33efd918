// From GLFW's keys to the interface's.
#pragma once

#include "gui/shell/key_feed.hpp"

namespace glassbox::desktop {

/// Takes the arguments of GLFW's key callback.
[[nodiscard]] gui::KeyEvent key_event(int glfw_key, int scancode, int action, int modifiers);

} // namespace glassbox::desktop
