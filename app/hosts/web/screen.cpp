#include "hosts/web/screen.hpp"

#include <emscripten/html5.h>
#include <imgui_impl_opengl3.h>

#include <algorithm>
#include <utility>

namespace glassbox::web {

void reset_screen() {
    if (ImGui::GetIO().BackendRendererUserData != nullptr) ImGui_ImplOpenGL3_DestroyDeviceObjects();
}

void begin_frame(ImVec2 size) {
    // Browsers blur their clocks, and Dear ImGui needs time to move.
    constexpr double least_step = 1e-4;
    static double last_frame = emscripten_get_now();
    const double now = emscripten_get_now();
    ImGuiIO& io = ImGui::GetIO();
    io.DeltaTime = static_cast<float>(std::max((now - std::exchange(last_frame, now)) / 1000, least_step));
    io.DisplaySize = size;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
}

void present() {
    // The renderer has to wait for the browser's graphics, so the first frame is built while they start.
    if (ImGui::GetIO().BackendRendererUserData == nullptr) {
        // load.js has made the context. This only finds it.
        const EmscriptenWebGLContextAttributes attributes{.majorVersion = 2};
        emscripten_webgl_make_context_current(emscripten_webgl_create_context("#screen", &attributes));
        ImGui_ImplOpenGL3_Init("#version 300 es");
    }
    if (emscripten_is_webgl_context_lost(emscripten_webgl_get_current_context())) return;
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

} // namespace glassbox::web
