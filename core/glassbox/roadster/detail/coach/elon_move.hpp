// Elon's rule of movement, as chances in place of draws.
#pragma once

#include "glassbox/roadster/detail/coach/grid.hpp"

#include <array>

namespace glassbox::roadster::coach {

/// One way in which Elon's move can turn out.
struct Landing {
    Cell cell;
    double chance = 0.0;
    bool encounter = false;
};

/// His four neighbours, then his own cell, where he stays when he is boxed in. The chances add up to 1.
/// Skip those that are 0: their cells may lie outside the room.
using Landings = std::array<Landing, directions.size() + 1>;

/// Where Elon goes once the player has stepped to `player`. The result is exact where each of
/// `car_chances` around him is 0 or 1; a cell that may hold a car draws him that much less.
[[nodiscard]] Landings elon_landings(Cell elon, Cell player, int hunt, const Grid<double>& car_chances);

} // namespace glassbox::roadster::coach
