// Paints Dear ImGui's triangles without a graphics card, so that a picture can be larger than the screen.
#pragma once

#include "gui/widgets/paint.hpp"
#include "support/compression.hpp"

#include <span>

namespace glassbox::gui {

/// The part `area` of the screen, `scale` times as large. Call it before the next frame begins.
[[nodiscard]] packing::Picture rasterise(std::span<const ImDrawList* const> lists, Box area, float scale,
                                         Colour background);

/// Cuts off, or adds, empty rows and columns, so that `margin` of them surround the rest.
[[nodiscard]] packing::Picture with_margin(const packing::Picture& picture, int margin, Colour background);

} // namespace glassbox::gui
