#include "hosts/desktop/main_loop.hpp"

#include "hosts/desktop/gl_window.hpp"
#include "hosts/desktop/icon.hpp"
#include "hosts/desktop/input.hpp"
#include "hosts/desktop/window_shape.hpp"
#include "hosts/system.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <thread>

namespace glassbox::desktop {
namespace {

/// Returns when there is a reason to draw or to close, or after `seconds`. Not every event is one: on Wayland
/// each frame is answered by events of its own, which would keep the loop awake for ever.
void wait(std::optional<double> seconds, double frame_started, const std::function<bool()>& has_reason) {
    // Where the display does not pace the frames, this does.
    constexpr double frame_time = 1.0 / 60;
    const double until = std::max(glfwGetTime() + seconds.value_or(0), frame_started + frame_time);
    glfwPollEvents();
    while (!has_reason()) {
        if (!seconds) {
            glfwWaitEvents();
        } else if (const double left = until - glfwGetTime(); left > 0) {
            glfwWaitEventsTimeout(left);
        } else {
            return;
        }
    }
}

} // namespace

Expected<void> run_window(const gui::GameEntries& games, platform::Platform& platform,
                          const gui::Command& prepare) {
    platform.catch_stop_requests();
    const Expected<GlWindow> opened = open_window("Glassbox");
    if (!opened) return std::unexpected(opened.error());
    GLFWwindow* window = opened->get();

    gui::Shell shell(games, platform);
    prepare(shell.bench());
    const Backends backends(window);
    Input input(window, shell.bench());
    const std::jthread waker = platform::on_stop_request(glfwPostEmptyEvent);

    set_icon(window);
    gui::WindowShape& shape = shell.bench().settings.window;
    show_window(window, shape);
    ShapeFollower follower;

    const auto is_closing = [&] {
        return glfwWindowShouldClose(window) == GLFW_TRUE || platform.stop_requested();
    };
    while (!is_closing()) {
        if (glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE) {
            shell.save();
            glfwWaitEvents();
            continue;
        }
        const double started = glfwGetTime();
        follower.follow(window, shape);
        backends.begin_frame();
        const std::optional<double> sleep = shell.frame(monitor_scale(window));
        backends.present(gui::palette().backdrop);
        wait(sleep, started, [&] { return input.take_news() || is_closing(); });
    }
    // Keys that came just before the close still count.
    while (gui::has_waiting_input()) {
        backends.begin_frame();
        shell.frame(monitor_scale(window));
    }
    shell.save();
    return {};
}

} // namespace glassbox::desktop
