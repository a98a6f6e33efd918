// The size of the main window, from one start to the next.
#pragma once

#include "gui/frame/settings.hpp"

struct GLFWwindow;

namespace glassbox::desktop {

/// Shows a hidden window in its last shape, as far as that fits on the screen. With no last shape it takes
/// most of a large screen, and all of a small one.
void show_window(GLFWwindow* window, const gui::WindowShape& last = {});

class FullScreen {
public:
    /// On the monitor that the window's middle is on, such as a projector. Afterwards it goes back to its
    /// place.
    void set(GLFWwindow* window, bool is_wanted);

private:
    int x_ = 0;
    int y_ = 0;
    int width_ = 0;
    int height_ = 0;
};

class ShapeFollower {
public:
    /// Call in every frame.
    void follow(GLFWwindow* window, gui::WindowShape& shape);

private:
    gui::WindowShape before_resize_;
    double resized_at_ = 0;
};

} // namespace glassbox::desktop
