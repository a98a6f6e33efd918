#include "platform/desktop/main_loop.hpp"

#include "platform/desktop/gl_window.hpp"
#include "platform/desktop/input.hpp"
#include "platform/desktop/stop_signal.hpp"

#include <GLFW/glfw3.h>

#include <algorithm>
#include <thread>

namespace glassbox::desktop {
namespace {

/// Returns at the next input, or after `seconds`.
void wait(std::optional<double> seconds, double frame_started) {
    // Where the display does not pace the frames, this does.
    constexpr double frame_time = 1.0 / 60;
    if (gui::has_waiting_input()) return glfwPollEvents();
    if (!seconds) return glfwWaitEvents();
    glfwWaitEventsTimeout(std::max({*seconds, frame_started + frame_time - glfwGetTime(), 1e-4}));
}

} // namespace

Expected<void> run_window(const gui::GameEntries& games, platform::Platform& platform,
                          const std::function<void(gui::Workbench&)>& prepare) {
    platform.catch_stop_requests();
    const Expected<GlWindow> opened = open_window("Glassbox");
    if (!opened) return std::unexpected(opened.error());
    GLFWwindow* window = opened->get();

    gui::Shell shell(games, platform);
    prepare(shell.bench());
    const Backends backends(window);
    const Input input(window, shell.bench());
    const std::jthread waker = on_stop_signal(glfwPostEmptyEvent);

    while (glfwWindowShouldClose(window) == GLFW_FALSE && !platform.stop_requested()) {
        if (glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE) {
            shell.save();
            glfwWaitEvents();
            continue;
        }
        const double started = glfwGetTime();
        backends.begin_frame();
        const std::optional<double> sleep = shell.frame(monitor_scale(window));
        backends.present(gui::palette().backdrop);
        if (!platform.stop_requested()) wait(sleep, started);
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
