// The yardstick of the start benchmark: one line of text, in a window that is opened as Glassbox's is.
#include "hosts/desktop/gl_window.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

int main() {
    using namespace glassbox;
    const Expected<desktop::GlWindow> window = desktop::open_window("Bare");
    if (!window) return 2;
    desktop::show_window(window->get());
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    const desktop::Backends backends(window->get());
    constexpr unsigned colour_buffer = 0x4000;
    const auto clear = reinterpret_cast<void (*)(unsigned)>(glfwGetProcAddress("glClear"));
    while (glfwWindowShouldClose(window->get()) == GLFW_FALSE) {
        backends.begin_frame();
        ImGui::NewFrame();
        ImGui::SetNextWindowSize({300, 100}); // With a size, it shows on the very first frame.
        ImGui::Begin("Bare");
        ImGui::TextUnformatted("Hello");
        ImGui::End();
        ImGui::Render();
        clear(colour_buffer);
        ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
        glfwSwapBuffers(window->get());
        glfwWaitEvents();
    }
}
