// The chance that Elon is on each cell, kept up to date by Bayes' rule: weigh each cell by how well it
// explains what the player noticed, then scale the weights to add up to 1.
#pragma once

#include "glassbox/roadster/detail/coach/grid.hpp"
#include "glassbox/roadster/engine.hpp"

namespace glassbox::roadster::coach {

/// The chances from this view alone. `car_chances` is the `CarMap`'s, once it has observed the view.
[[nodiscard]] Grid<double> locate_elon(const View& view, const Grid<double>& car_chances);

/// The chances after the turn that led from `before` to `after`, given those before it.
[[nodiscard]] Grid<double> track_elon(Grid<double> chances, const View& before, const View& after,
                                      const Grid<double>& car_chances);

} // namespace glassbox::roadster::coach
