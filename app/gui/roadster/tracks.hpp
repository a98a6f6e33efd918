// What the map remembers of the player's way: steps, bolts and sounds.
#pragma once

#include "gui/roadster/room_map.hpp"
#include "roadster/trail.hpp"

namespace glassbox::gui {

/// The latest steps, fading with age. A warmer one is a line and a colder one is dashed, so that colour is
/// not all that tells them apart.
void paint_tracks(const RoomMap& map, const roadster::GameViews& views);

/// Each where the player stood on hearing it, and the box within which Elon can now be heard.
void paint_sounds(const RoomMap& map, const roadster::GameViews& views, const roadster::Trail& trail);

/// What the marks on the map mean, as a widget.
void draw_map_legend();
inline constexpr float map_legend_lines = 4;

/// The cell at which the last turn's bolt began.
[[nodiscard]] roadster::Cell start_of_bolt(const roadster::GameViews& views, Position position);

} // namespace glassbox::gui
