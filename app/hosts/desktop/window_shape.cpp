#include "hosts/desktop/window_shape.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include <algorithm>
#include <span>

namespace glassbox::desktop {
namespace {

constexpr int least_width = 480;
constexpr int least_height = 360;

/// In the units of a window's size; 0 by 0 where it is not known.
ImVec2 room_on(GLFWmonitor* monitor) {
    int width = 0;
    int height = 0;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &width, &height);
    const ImVec2 area{static_cast<float>(width), static_cast<float>(height)};
    if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) return area;

    // Wayland sizes a window in scaled units, but gives the whole screen, panels and all, in pixels.
    constexpr float clear_of_panels = 0.9F;
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, nullptr);
    return area * (clear_of_panels / std::max(scale, 1.0F));
}

/// Windows places a window as it is made, before it has its size, and leaves its frame out of that size.
void put_in_middle(GLFWwindow* window) {
    int x = 0;
    int y = 0;
    int room_across = 0;
    int room_down = 0;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor())
        glfwGetMonitorWorkarea(monitor, &x, &y, &room_across, &room_down);
    int title_bar = 0;
    glfwGetWindowFrameSize(window, nullptr, &title_bar, nullptr, nullptr);
    if (room_down <= title_bar) return;
    int width = 0;
    int height = 0;
    glfwGetWindowSize(window, &width, &height);
    height = std::min(height, room_down - title_bar);
    glfwSetWindowSize(window, width, height);
    glfwSetWindowPos(window, x + ((room_across - width) / 2), y + ((room_down + title_bar - height) / 2));
}

GLFWmonitor* monitor_at(int x, int y) {
    int count = 0;
    GLFWmonitor** monitors = glfwGetMonitors(&count);
    for (GLFWmonitor* monitor : std::span(monitors, static_cast<std::size_t>(count))) {
        int left = 0;
        int top = 0;
        int width = 0;
        int height = 0;
        glfwGetMonitorWorkarea(monitor, &left, &top, &width, &height);
        if (x >= left && x < left + width && y >= top && y < top + height) return monitor;
    }
    return glfwGetPrimaryMonitor();
}

} // namespace

void FullScreen::set(GLFWwindow* window, bool is_wanted) {
    if (!is_wanted) return glfwSetWindowMonitor(window, nullptr, x_, y_, width_, height_, GLFW_DONT_CARE);
    // Wayland does not tell where a window is.
    if (glfwGetPlatform() != GLFW_PLATFORM_WAYLAND) glfwGetWindowPos(window, &x_, &y_);
    glfwGetWindowSize(window, &width_, &height_);
    GLFWmonitor* monitor = monitor_at(x_ + (width_ / 2), y_ + (height_ / 2));
    const GLFWvidmode* mode = monitor == nullptr ? nullptr : glfwGetVideoMode(monitor);
    if (mode == nullptr) return;
    // It must stay on the projector while the teacher uses another screen.
    glfwSetWindowAttrib(window, GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

void show_window(GLFWwindow* window, const gui::WindowShape& last) {
    constexpr ImVec2 usual_size{1440, 860};
    ImVec2 size = usual_size;
    ImVec2 room = usual_size;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        size *= std::max(ImGui_ImplGlfw_GetContentScaleForMonitor(monitor), 1.0F);
        if (const ImVec2 known = room_on(monitor); known.x > 0 && known.y > 0) room = known;
    }
    if (last.width > 0 && last.height > 0)
        size = {static_cast<float>(last.width), static_cast<float>(last.height)};
    glfwSetWindowSize(window, std::max(static_cast<int>(std::min(size.x, room.x)), least_width),
                      std::max(static_cast<int>(std::min(size.y, room.y)), least_height));
    glfwSetWindowSizeLimits(window, least_width, least_height, GLFW_DONT_CARE, GLFW_DONT_CARE);
    if (glfwGetPlatform() == GLFW_PLATFORM_WIN32) put_in_middle(window);
    if (last.maximised) glfwMaximizeWindow(window);
    glfwShowWindow(window);
}

void ShapeFollower::follow(GLFWwindow* window, gui::WindowShape& shape) {
    if (glfwGetWindowMonitor(window) != nullptr) return;
    gui::WindowShape now{.maximised = glfwGetWindowAttrib(window, GLFW_MAXIMIZED) == GLFW_TRUE};
    glfwGetWindowSize(window, &now.width, &now.height);
    if (!now.maximised) {
        if (now.width != shape.width || now.height != shape.height) {
            before_resize_ = shape;
            resized_at_ = glfwGetTime();
        }
        shape = now;
        return;
    }
    // A window manager may resize the window first, and only then say that it is maximised.
    constexpr double same_gesture = 0.3;
    if (!shape.maximised && before_resize_.width > 0 && glfwGetTime() - resized_at_ < same_gesture)
        shape = before_resize_;
    shape.maximised = true;
}

} // namespace glassbox::desktop
