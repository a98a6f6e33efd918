#pragma once

#include "game/timeline.hpp"
#include "gui/frame/watcher.hpp"

#include <imgui.h>
#include <tuple>

namespace glassbox::gui {

/// Says when a list should scroll to the row that matters: after the game has moved on, and after the current
/// window has changed its height. At other times the list is the user's to scroll.
class AutoScroll {
public:
    [[nodiscard]] std::optional<int> row_to_show(Moment moment, int row) {
        // Dear ImGui knows how far a list can scroll only a frame after the list has grown.
        if (seen_.changed({moment, row, ImGui::GetWindowHeight()})) frames_left_ = 3;
        if (frames_left_ == 0) return std::nullopt;
        --frames_left_;
        return row;
    }

private:
    Watcher<std::tuple<Moment, int, float>> seen_;
    int frames_left_ = 0;
};

} // namespace glassbox::gui
