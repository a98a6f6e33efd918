#include "hosts/desktop/gl_window.hpp"

#include "hosts/desktop/opengl.hpp"
#include "hosts/system.hpp"
#include "support/text.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>

namespace glassbox::desktop {
namespace {

std::unexpected<Error> failure(std::string_view what) {
    const char* detail = nullptr;
    glfwGetError(&detail);
    return refuse(detail == nullptr ? std::string(what)
                                    : text::format("{} ({})", what, text::printable(detail)));
}

Expected<void> start_glfw() {
    if (!platform::has_display()) return refuse("there is no display");
    // Left to choose, GLFW tries Wayland first, which complains on standard error where there is none.
    // X11 goes first here because every desktop gives its windows a frame.
    if (glfwPlatformSupported(GLFW_PLATFORM_X11) == GLFW_TRUE) {
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
        if (!platform::environment("DISPLAY").empty() && glfwInit() == GLFW_TRUE) return {};
        if (platform::environment("WAYLAND_DISPLAY").empty()) return failure("cannot open the display");
        glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_WAYLAND);
    }
    if (glfwInit() == GLFW_TRUE) return {};
    return failure("cannot open the display");
}

} // namespace

void CloseWindow::operator()(GLFWwindow* window) const {
    glfwDestroyWindow(window);
    glfwTerminate();
}

Expected<GlWindow> open_window(const char* title) {
    if (const Expected<void> started = start_glfw(); !started) return std::unexpected(started.error());
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    for (const int hint : {GLFW_X11_CLASS_NAME, GLFW_X11_INSTANCE_NAME, GLFW_WAYLAND_APP_ID})
        glfwWindowHintString(hint, "glassbox");

    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GlWindow window(glfwCreateWindow(640, 480, title, nullptr, nullptr));
    if (!window) {
        const std::unexpected<Error> cause = failure("OpenGL 3.3 is not available");
        glfwTerminate();
        return cause;
    }
    glfwMakeContextCurrent(window.get());
    if (!load_opengl()) return failure("OpenGL 3.3 could not be loaded");
    glfwSwapInterval(1);
    return window;
}

float monitor_scale(GLFWwindow* window) {
    return std::clamp(ImGui_ImplGlfw_GetContentScaleForWindow(window), 0.5F, 4.0F);
}

Backends::Backends(GLFWwindow* window) : window_(window) {
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Backends::~Backends() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
}

void Backends::begin_frame() const {
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
}

void Backends::present(ImU32 backdrop) const {
    clear_screen(ImGui::ColorConvertU32ToFloat4(backdrop));
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    glfwSwapBuffers(window_);
}

} // namespace glassbox::desktop
