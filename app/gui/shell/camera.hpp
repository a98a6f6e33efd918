// "Save picture": one frame is built for a finer screen, and the focused window is painted from it.
#pragma once

#include "gui/model/app_state.hpp"
#include "gui/widgets/paint.hpp"

namespace glassbox::gui {

class Camera {
public:
    /// Call just before `ImGui::NewFrame`. `pane` is the size of the window to take.
    explicit Camera(ImVec2 pane);

    /// Call just after `ImGui::NewFrame`.
    void sharpen_edges() const;

    /// Call after `ImGui::Render`. Takes `board`, or else the whole window, and offers to save it.
    void take(AppState& app, std::optional<Box> board) const;

private:
    float scale_;
    // The settings that `take` restores.
    ImVec2 screen_scale_;
    ImVec2 pointer_;
    float circle_error_;
};

} // namespace glassbox::gui
