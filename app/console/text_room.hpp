// Roadster's room, drawn in characters.
#pragma once

#include "console/front_end.hpp"

namespace glassbox::console {

inline constexpr std::string_view room_legend =
    "@ you   R Roadster   Y Yugo   P Pinto   z Elon asleep   E Elon awake   + trail   . dark";

/// The room at the cursor, with a line of status under it.
void draw_room(const Dialogue& dialogue, const replay::Timeline& timeline, Reveal reveal);

} // namespace glassbox::console
