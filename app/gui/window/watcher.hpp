// Noticing a change from one frame to the next.
#pragma once

#include "game/timeline.hpp"

#include <imgui.h>

#include <optional>
#include <tuple>

namespace glassbox::gui {

/// Remembers a small value that stands for what was drawn or computed, such as a timeline's `Moment`.
template <class Value>
class Watcher {
public:
    /// True the first time, and whenever `now` differs from the last time.
    [[nodiscard]] bool changed(const Value& now) {
        if (seen_ == now) return false;
        seen_ = now;
        return true;
    }

    /// Whether this is what it last saw.
    [[nodiscard]] bool is(const Value& value) const { return seen_ == value; }

    /// Makes the next call of `changed` true.
    void forget() { seen_.reset(); }

private:
    std::optional<Value> seen_;
};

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
