// A window of the operating system with an OpenGL context, and Dear ImGui's back ends for it.
#pragma once

#include "glassbox/game.hpp"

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
    void present(ImU32 backdrop) const;

private:
    GLFWwindow* window_;
};

} // namespace glassbox::desktop
