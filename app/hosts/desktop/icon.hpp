#pragma once

struct GLFWwindow;

namespace glassbox::desktop {

/// For X11. Wayland takes the icon from the installed desktop entry, and Windows from the executable.
void set_icon(GLFWwindow* window);

} // namespace glassbox::desktop
