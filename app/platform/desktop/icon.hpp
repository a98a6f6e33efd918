#pragma once

struct GLFWwindow;

namespace glassbox::desktop {

/// Wayland has no such call, and takes the icon from the installed desktop entry.
void set_icon(GLFWwindow* window);

} // namespace glassbox::desktop
