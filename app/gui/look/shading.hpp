// Soft shapes, for light and shadow. The graphics card blends the colours of their corners.
#pragma once

#include "gui/look/paint.hpp"

#include <span>

namespace glassbox::gui {

/// 0 up to `from`, 1 from `to` on, and a gentle curve between.
[[nodiscard]] float ramp(float value, float from, float to);

/// Looks random, from 0 to 1, but is always the same for the same numbers: scenery needs no dice.
[[nodiscard]] float scatter(int first, int second);

[[nodiscard]] Colour darkened(Colour colour, float by);

/// A disc that fades towards its rim.
void glow(ImVec2 middle, float radius, Colour colour);

struct Edge {
    ImVec2 from;
    ImVec2 to;
};

/// A band that has this colour along one edge and none along the other.
void fade(Edge solid, Edge clear, Colour colour);

/// Such a band along the inside of each side of `box`.
void paint_rim(Box box, float depth, Colour colour);

/// Covers `box` with `side` by `side` evenly spaced colours, given row by row.
void blend_over(Box box, int side, std::span<const Colour> colours);

void dashed_line(ImVec2 from, ImVec2 to, Colour colour, float thickness, float dash);
void dashed_outline(Box box, Colour colour, float thickness, float dash);

} // namespace glassbox::gui
