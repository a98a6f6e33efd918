// The people, cars and signs of Roadster, drawn from shapes so that they are sharp at any size.
#pragma once

#include "glassbox/roadster/room.hpp"
#include "gui/widgets/paint.hpp"

namespace glassbox::gui {

enum class Figure {
    Player,
    ElonAsleep,
    ElonAwake,
    Roadster,
    Yugo,
    Pinto,
    Getaway, ///< The player in the Roadster.
    Starman,
    Rocket,
    Snore,
    Footsteps,
    Burst,
    Bolt,
    Flame,
    Snowflake
};

/// Fills a square of side `size` around `middle`.
void paint_figure(Figure figure, ImVec2 middle, float size,
                  roadster::Direction facing = roadster::Direction::South);

} // namespace glassbox::gui
