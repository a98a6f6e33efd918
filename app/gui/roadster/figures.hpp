// The people and cars of Roadster, drawn from shapes so that they are sharp at any size.
#pragma once

#include "gui/look/paint.hpp"

namespace glassbox::gui {

enum class Figure { Player, ElonAsleep, ElonAwake, Roadster, Yugo, Pinto, Starman, Rocket };

/// Fills a square of side `size` around `middle`.
void paint_figure(Figure figure, ImVec2 middle, float size);

} // namespace glassbox::gui
