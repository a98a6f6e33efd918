// The endings. `elapsed` runs from 0 to 1, and the picture at 1 is the one that stays.
#pragma once

#include "gui/roadster/room_map.hpp"

namespace glassbox::gui {

/// The lights come on, and the Roadster leaves by the further wall.
void paint_getaway(const RoomMap& map, const roadster::View& end, float elapsed);

/// The rocket rises from where the player was caught. Its smoke goes under the other figures.
void paint_smoke(const RoomMap& map, const roadster::View& end, float elapsed);
void paint_launch(const RoomMap& map, const roadster::View& end, float elapsed);

/// Paints what became of the player: the open road, or space.
void paint_postcard(Box box, Result result);

} // namespace glassbox::gui
