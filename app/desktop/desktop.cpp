#include "desktop/desktop.hpp"

#include "desktop/gl_window.hpp"
#include "desktop/stop_signal.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include <algorithm>
#include <thread>

namespace glassbox::desktop {
namespace {

constexpr std::array wasd_keys{GLFW_KEY_W, GLFW_KEY_A, GLFW_KEY_S, GLFW_KEY_D};

void forward_key(GLFWwindow* window, int key, int scancode, int action, int modifiers) {
    ImGui_ImplGlfw_KeyCallback(window, key, scancode, action, modifiers);
    // GLFW names keys by their place on a US keyboard, which is what WASD needs.
    if (const auto place = std::ranges::find(wasd_keys, key); place != wasd_keys.end())
        ImGui::GetIO().AddKeyEvent(gui::wasd_by_position.at(place - wasd_keys.begin()), action == GLFW_PRESS);
}

/// A held key repeats only where that is wanted, and never faster than frames can take it.
bool should_repeat(int key, int modifiers) {
    constexpr std::array steps{GLFW_KEY_LEFT,    GLFW_KEY_RIGHT,     GLFW_KEY_UP,       GLFW_KEY_DOWN,
                               GLFW_KEY_PAGE_UP, GLFW_KEY_PAGE_DOWN, GLFW_KEY_BACKSPACE};
    const bool repeats = (modifiers & GLFW_MOD_CONTROL) != 0 ? key == GLFW_KEY_Z || key == GLFW_KEY_Y
                                                             : std::ranges::contains(wasd_keys, key);
    return (repeats || std::ranges::contains(steps, key)) && !ImGui::GetIO().WantTextInput &&
           !gui::has_waiting_input();
}

void on_key(GLFWwindow* window, int key, int scancode, int action, int modifiers) {
    if (action != GLFW_REPEAT) return forward_key(window, key, scancode, action, modifiers);
    if (!should_repeat(key, modifiers)) return;
    forward_key(window, key, scancode, GLFW_RELEASE, modifiers);
    forward_key(window, key, scancode, GLFW_PRESS, modifiers);
}

void on_drop(GLFWwindow* window, int count, const char** paths) {
    gui::Workbench& bench = static_cast<gui::Shell*>(glfwGetWindowUserPointer(window))->bench();
    for (const char* path : std::span(paths, count)) bench.open_file(path);
}

/// Returns at the next input, or after `seconds`.
void wait(std::optional<double> seconds, double frame_started) {
    // Where the display does not pace the frames, this does.
    constexpr double frame_time = 1.0 / 60;
    if (gui::has_waiting_input()) return glfwPollEvents();
    if (!seconds) return glfwWaitEvents();
    glfwWaitEventsTimeout(std::max({*seconds, frame_started + frame_time - glfwGetTime(), 1e-4}));
}

} // namespace

Expected<void> run_window(const gui::UserFolders& folders,
                          const std::function<void(gui::Workbench&)>& prepare) {
    const StopSignal stop;
    const Expected<GlWindow> opened = open_window("Glassbox");
    if (!opened) return std::unexpected(opened.error());
    GLFWwindow* window = opened->get();

    gui::Shell shell(folders, true);
    prepare(shell.bench());
    const Backends backends(window);
    glfwSetWindowUserPointer(window, &shell);
    glfwSetKeyCallback(window, on_key);
    glfwSetDropCallback(window, on_drop);
    const std::jthread waker = stop.notify(glfwPostEmptyEvent);

    while (glfwWindowShouldClose(window) == GLFW_FALSE && !shell.bench().wants_exit && !stop.requested()) {
        if (glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE) {
            shell.save();
            glfwWaitEvents();
            continue;
        }
        const double started = glfwGetTime();
        backends.begin_frame();
        const std::optional<double> sleep = shell.frame(monitor_scale(window));
        backends.present(gui::palette().backdrop);
        if (!shell.bench().wants_exit) wait(sleep, started);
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
