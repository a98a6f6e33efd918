// A window of the operating system with an OpenGL context: opening it, its size, and Dear ImGui's back ends.
#pragma once

#include "glassbox/game.hpp"
#include "gui/model/settings.hpp"
#include "gui/widgets/damage.hpp"

#include <imgui.h>

#include <memory>

struct GLFWwindow;

namespace glassbox::desktop {

struct CloseWindow {
    void operator()(GLFWwindow* window) const;
};

using GlWindow = std::unique_ptr<GLFWwindow, CloseWindow>;

/// It stays hidden until `show_window`.
[[nodiscard]] Expected<GlWindow> open_window(const char* title);

/// How much larger than usual the monitor wants things drawn, beyond what the framebuffer does itself.
[[nodiscard]] float monitor_scale(GLFWwindow* window);

/// Joins the current Dear ImGui context to a window. Both must outlive it.
class Backends {
public:
    explicit Backends(GLFWwindow* window);
    Backends(const Backends&) = delete;
    Backends& operator=(const Backends&) = delete;
    ~Backends();

    void begin_frame() const;
    /// Paints what has changed. If nothing has, it leaves the window alone, unless that has lost its
    /// contents.
    void present(bool is_exposed);

private:
    GLFWwindow* window_;
    gui::DamageTracker damage_;
    // A swap may spoil the window's own buffer, so the last frame is kept in another.
    unsigned framebuffer_ = 0;
    unsigned picture_ = 0;
    ImVec2 picture_size_;
};

/// Only X11 needs this. Wayland takes the icon from the installed desktop entry, and Windows from the
/// executable.
void set_icon(GLFWwindow* window);

/// Shows a hidden window in its last shape, as far as that fits on the screen. With no last shape it takes
/// most of a large screen, and all of a small one.
void show_window(GLFWwindow* window, const gui::WindowShape& last = {});

class FullScreen {
public:
    /// Fills the monitor that the window's middle is on, such as a projector, or goes back to the old place.
    void set(GLFWwindow* window, bool is_wanted);

private:
    int x_ = 0;
    int y_ = 0;
    int width_ = 0;
    int height_ = 0;
};

/// Notes the window's shape for the next start.
class ShapeRecorder {
public:
    /// Call in every frame.
    void record(GLFWwindow* window, gui::WindowShape& shape);

private:
    gui::WindowShape before_resize_;
    double resized_at_ = 0;
};

} // namespace glassbox::desktop
