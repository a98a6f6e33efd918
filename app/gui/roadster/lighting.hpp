// The dark, and what lights it.
#pragma once

#include "gui/roadster/room_map.hpp"
#include "roadster/trail.hpp"

namespace glassbox::gui {

struct Torch {
    ImVec2 place;
    roadster::Direction facing = roadster::Direction::South;
};

/// Darkens a lit floor, except under the torch. It stays a little brighter where the torch has been, and
/// under all that `known` holds.
void paint_darkness(const RoomMap& map, const roadster::View& known, const roadster::Trail& trail,
                    Position cursor, Torch torch);

/// So that a figure can be made out in the dark.
void paint_spotlight(const RoomMap& map, roadster::Cell cell);

/// Of whatever the torch shines on.
void paint_shadows(const RoomMap& map, const roadster::View& seen, Torch torch);

/// The torch's beam, and around it the glow of the last hint.
void paint_torchlight(const RoomMap& map, std::optional<roadster::Hint> hint, Torch torch);

/// Red light from the walls. `strength` runs from 0 to 1.
void paint_alarm(const RoomMap& map, float strength);

} // namespace glassbox::gui
