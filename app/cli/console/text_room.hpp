// Roadster's room, drawn in characters.
#pragma once

#include "cli/console/front_end.hpp"
#include "roadster/trail.hpp"

namespace glassbox::console {

inline constexpr std::string_view room_legend =
    "@ you   R Roadster   Y Yugo   P Pinto   z Elon asleep   E Elon awake   + trail   . dark";

/// The room at the cursor, with a line of status under it. Keep `trail` from one call to the next.
void draw_room(const Dialogue& dialogue, const replay::Timeline& timeline, roadster::Trail& trail,
               Reveal reveal);

} // namespace glassbox::console
