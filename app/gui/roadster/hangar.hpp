#pragma once

#include "gui/roadster/windows.hpp"
#include "roadster/trail.hpp"

namespace glassbox::gui {

/// The room as the player sees it. A click on a cell beside the player is a move.
class Hangar {
public:
    void draw(const RoadsterContext& context, Box area, const Overlay& overlay);

private:
    void follow(const RoadsterContext& context);
    /// On the way from the last cell, while a step or a bolt is under way.
    [[nodiscard]] ImVec2 place_of_player(const RoomMap& map, const roadster::GameViews& views) const;
    void paint_game(const RoomMap& map, const RoadsterContext& context, const Overlay& overlay) const;
    void paint_ending(const RoomMap& map, const roadster::GameViews& views) const;

    Watcher<Moment> moment_;
    Position cursor_ = 0;
    roadster::Trail trail_;
    Animation step_{0.12};
    Animation bolt_{0.5};
    Animation scene_{2.2};
};

} // namespace glassbox::gui
