// Bar charts and histograms.
#pragma once

#include "gui/widgets/theme.hpp"

#include <string>
#include <vector>

namespace glassbox::gui {

struct Bar {
    double position = 0;
    double height = 0;
    std::string label; ///< Stands under the bar in place of its position. Give it for all bars or none.
};

struct Chart {
    std::string_view across; ///< The titles of the axes.
    std::string_view up;
    Colour colour = palette().accent;
    float height = em(9);
    std::vector<Bar> bars; ///< In order of position.
};

/// A bar chart as wide as the window, which fits its data. Pointing at a bar shows its value.
void draw_chart(const Chart& chart);

/// Adds `count` at `value`, in bins of `width` whole numbers. Values must come in order.
void add_to_histogram(std::vector<Bar>& bars, int value, int count, int width);

/// The bin width that keeps a histogram from 1 to `highest` readable.
[[nodiscard]] int bin_width(int highest);

} // namespace glassbox::gui
