#pragma once

#include "helpers/test_platform.hpp"
#include "shell_parts.hpp"

namespace glassbox::testing {

/// The whole interface with no display, on a clock that ticks once a frame.
class HeadlessShell {
public:
    explicit HeadlessShell(const files::Path& home, ImVec2 screen = {1600, 900},
                           const platform::Host& host = {}, gui::ShellParts parts = shell_parts())
        : platform(home, host), shell(std::move(parts), platform) {
        ImGuiIO& io = ImGui::GetIO();
        io.DisplaySize = screen;
        io.DeltaTime = 1.0F / 60;
        io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    }

    std::optional<double> frame() {
        const std::optional<double> sleep = shell.frame(1);
        // Stands in for the renderer, which would make and free the font's textures.
        for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
            const bool is_wanted = texture->Status != ImTextureStatus_WantDestroy &&
                                   texture->Status != ImTextureStatus_Destroyed;
            texture->SetTexID(is_wanted ? 1 : ImTextureID_Invalid);
            texture->SetStatus(is_wanted ? ImTextureStatus_OK : ImTextureStatus_Destroyed);
        }
        return sleep;
    }

    [[nodiscard]] gui::AppState& app() { return shell.app(); }
    [[nodiscard]] gui::Workspace& workspace() { return app().workspace(); }
    [[nodiscard]] gui::Documents& documents() { return shell.documents(); }

    TestPlatform platform;
    gui::Shell shell;
};

} // namespace glassbox::testing
