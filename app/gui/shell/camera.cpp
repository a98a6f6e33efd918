#include "gui/shell/camera.hpp"

#include "gui/dock/view.hpp"
#include "gui/widgets/raster.hpp"
#include "support/text.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace glassbox::gui {
namespace {

void add_lists(const ImGuiWindow& window, std::vector<const ImDrawList*>& lists) {
    if (!window.Active || window.Hidden) return;
    lists.push_back(window.DrawList);
    for (const ImGuiWindow* child : window.DC.ChildWindows) add_lists(*child, lists);
}

/// The scale is a whole number, so that thin lines stay even.
float scale_for(ImVec2 pane) {
    constexpr float slide_width = 1920;
    return std::clamp(std::ceil(slide_width / std::max({pane.x, pane.y, 1.0F})), 1.0F, 5.0F);
}

} // namespace

Camera::Camera(ImVec2 pane)
    : scale_(scale_for(pane)),
      screen_scale_(std::exchange(ImGui::GetIO().DisplayFramebufferScale, {scale_, scale_})),
      pointer_(std::exchange(ImGui::GetIO().MousePos, {-FLT_MAX, -FLT_MAX})),
      circle_error_(ImGui::GetStyle().CircleTessellationMaxError) {
    ImGui::GetStyle().CircleTessellationMaxError /= scale_;
}

void Camera::sharpen_edges() const {
    GImGui->DrawListSharedData.InitialFringeScale = 1 / scale_;
}

void Camera::take(AppState& app, std::optional<Box> board) const {
    ImGuiIO& io = ImGui::GetIO();
    io.DisplayFramebufferScale = ImGui::GetDrawData()->FramebufferScale = screen_scale_;
    if (!ImGui::IsMousePosValid()) io.MousePos = pointer_;
    ImGui::GetStyle().CircleTessellationMaxError = circle_error_;

    const dock::Key& key = app.workspace().focus();
    const ImGuiWindow* const pane = ImGui::FindWindowByName(dock::name_of(key).c_str());
    if (pane == nullptr || pane->DC.ChildWindows.empty())
        return app.notices.report(refuse("there is nothing to take a picture of"));
    const ImGuiWindow& contents = *pane->DC.ChildWindows.back();
    std::vector<const ImDrawList*> lists;
    add_lists(contents, lists);
    const Box area = board.value_or(Box{contents.InnerRect.Min, contents.InnerRect.Max});
    const packing::Picture picture = rasterise(lists, area, scale_, palette().panel);
    app.open_dialog(
        FileToSave{.title = "Save picture",
                   .name = text::format("{}-turn-{}.png", key, app.timeline().cursor()),
                   .bytes = to_png(with_margin(picture, static_cast<int>(em(scale_ / 2)), palette().panel))});
}

} // namespace glassbox::gui
