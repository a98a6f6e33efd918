// The yardstick of the page's start: one line of text, on a canvas that is opened as Glassbox's is.
#include "hosts/web/screen.hpp"

#include <GLES3/gl3.h>
#include <emscripten/bind.h>

namespace {

void draw(float width, float height) {
    using namespace glassbox;
    if (ImGui::GetCurrentContext() == nullptr) {
        ImGui::CreateContext();
        ImGui::GetIO().IniFilename = nullptr;
    }
    web::begin_frame({width, height});
    ImGui::NewFrame();
    ImGui::SetNextWindowSize({300, 100}); // With a size, it shows on the very first frame.
    ImGui::Begin("Bare");
    ImGui::TextUnformatted("Hello");
    ImGui::End();
    ImGui::Render();
    if (ImGui::GetFrameCount() > 1) glClear(GL_COLOR_BUFFER_BIT);
    web::present();
}

} // namespace

EMSCRIPTEN_BINDINGS(bare) {
    emscripten::function("draw", draw);
}
