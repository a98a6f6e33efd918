#pragma once

#include "gui/roadster/windows.hpp"
#include "roadster/trail.hpp"

namespace glassbox::gui {

/// The room as the player sees it. A click on a cell beside the player is a move.
class Hangar {
public:
    /// Call first in a frame.
    void follow(const RoadsterContext& context);

    void draw_room(const RoadsterContext& context, Box area, const Overlay& overlay) const;
    /// What the torch lights, enlarged.
    static void draw_close_up(const RoadsterContext& context, Box square);

private:
    void paint_trail(const roadster::PlayerViews& views, const RoomMap& map, Lights lights) const;
    void paint_launch(const RoomMap& map, roadster::Cell from) const;

    Watcher<replay::Moment> moment_;
    replay::Position cursor_ = 0;
    roadster::Trail trail_;
    Animation step_{0.12};
    Animation launch_{1.8};
};

} // namespace glassbox::gui
