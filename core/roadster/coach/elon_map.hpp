// Where Elon may be, by Bayes' rule: weigh each cell by how well it explains the turn, then scale to 1.
#pragma once

#include "glassbox/roadster/engine.hpp"
#include "roadster/coach/grid.hpp"

namespace glassbox::roadster::coach {

/// His chance for each cell, going by this view alone.
[[nodiscard]] Grid<double> locate_elon(const View& view, const Grid<double>& car_chances);

/// His chances after the turn that led from `before` to `now`.
[[nodiscard]] Grid<double> track_elon(Grid<double> chances, const View& before, const View& now,
                                      const Grid<double>& car_chances);

} // namespace glassbox::roadster::coach
