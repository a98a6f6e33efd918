#include "gui/widgets/chart.hpp"

#include "gui/widgets/widgets.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>

namespace glassbox::gui {
namespace {

/// The range of the data, and where it is drawn.
struct Plot {
    double first = 0;
    double last = 0;
    double top = 0;
    double spacing = 1; ///< From one bar to the next.
    Box box;

    [[nodiscard]] ImVec2 place(double position, double height) const {
        const ImVec2 share{static_cast<float>((position - first) / (last - first)),
                           static_cast<float>(1 - (height / top))};
        const ImVec2 point = box.min + (box.size() * share);
        return {std::round(point.x), std::round(point.y)};
    }
    /// `share` is of the room between two bars' middles.
    [[nodiscard]] Box column(double position, double height, double share) const {
        const double half = spacing * share / 2;
        Box column{place(position - half, height), place(position + half, 0)};
        column.max.x = std::max(column.max.x, column.min.x + 1);
        if (height > 0) column.min.y = std::min(column.min.y, column.max.y - 1);
        return column;
    }
};

bool has_labels(const Chart& chart) {
    return !chart.bars.front().label.empty();
}

Pen small_pen() {
    return {.colour = palette().muted, .size = em(0.85F)};
}

Plot plot_in(Box whole, const Chart& chart) {
    const double first = chart.bars.front().position;
    const double last = chart.bars.back().position;
    Plot plot{.first = first - 0.6, .last = last + 0.6};
    if (!has_labels(chart)) {
        // A histogram keeps its origin and some width, so that its first few bars are not giants.
        plot.spacing = bin_width(static_cast<int>(last));
        plot.first = 0;
        plot.last = std::max(last + plot.spacing, 10.5);
    }
    plot.top = std::max(std::ranges::max(chart.bars, {}, &Bar::height).height, 1.0) * 1.05;

    const float numbers = measure(text::format("{:.0f}", plot.top), small_pen()).x + em(0.4F);
    const float labels = measure(chart.bars.front().label, small_pen()).y + em(0.2F);
    plot.box = {whole.min + ImVec2{numbers, em(1.3F)}, whole.max - ImVec2{em(0.3F), labels + em(1.1F)}};
    return plot;
}

/// Round, whole numbers from 0: there is no such thing as half a game.
std::vector<double> ticks_until(double highest, float room_for) {
    double step = 1;
    for (int i = 0; highest / step > std::max(room_for, 2.0F); ++i) step *= i % 3 == 1 ? 2.5 : 2;
    std::vector<double> ticks;
    for (int i = 0; i * step <= highest; ++i) ticks.push_back(i * step);
    return ticks;
}

void draw_grid(const Plot& plot) {
    for (const double height : ticks_until(plot.top, plot.box.size().y / em(1.4F))) {
        const ImVec2 start = plot.place(plot.first, height);
        fill(Box::at(start, {plot.box.size().x, 1}), height == 0 ? palette().muted : palette().line);
        write(start - ImVec2{em(0.3F), 0}, right, text::format("{:.0f}", height), small_pen());
    }
}

/// A label that would touch the one before is left out. Pointing at its bar still names it.
void draw_labels(const Plot& plot, const Chart& chart) {
    float free_from = 0;
    const auto draw = [&](double position, std::string_view text) {
        const ImVec2 below = plot.place(position, 0) + ImVec2{0, em(0.2F)};
        const float half = measure(text, small_pen()).x / 2;
        if (below.x - half < free_from || below.x + half > plot.box.max.x + em(0.3F)) return;
        write(below, {0.5F, 0}, text, small_pen());
        free_from = below.x + half + em(0.15F);
    };
    if (has_labels(chart)) {
        for (const Bar& bar : chart.bars) draw(bar.position, bar.label);
    } else {
        for (const double tick : ticks_until(plot.last, plot.box.size().x / em(3)))
            draw(tick, text::format("{:.0f}", tick));
    }
}

std::string name_of(const Bar& bar, const Plot& plot) {
    std::string name = bar.label;
    std::ranges::replace(name, '\n', '/');
    if (!name.empty()) return name;
    const double reach = (plot.spacing - 1) / 2;
    if (reach == 0) return text::format("{:.0f}", bar.position);
    return text::format("{:.0f} to {:.0f}", bar.position - reach, bar.position + reach);
}

void draw_bars(const Plot& plot, const Chart& chart) {
    for (const Bar& bar : chart.bars) {
        const Box room = plot.column(bar.position, plot.top, 1);
        if (is_pointed_at(room)) {
            fill(room, faded(palette().text, 0.08F));
            show_tooltip(text::format("{}: {:.7g} {}", name_of(bar, plot), std::round(bar.height * 100) / 100,
                                      chart.up));
        }
        const Box column = plot.column(bar.position, bar.height, 0.75);
        canvas().AddRectFilled(column.min, column.max, chart.colour,
                               column.size().x > em(0.5F) ? em(0.15F) : 0, ImDrawFlags_RoundCornersTop);
    }
}

} // namespace

void draw_chart(const Chart& chart) {
    if (chart.bars.empty()) return;
    const Box whole = Box::at(ImGui::GetCursorScreenPos(),
                              {std::max(ImGui::GetContentRegionAvail().x, em(6)), chart.height});
    ImGui::Dummy(whole.size());
    if (!ImGui::IsItemVisible()) return;

    const Plot plot = plot_in(whole, chart);
    write(whole.min, {0, 0}, chart.up, small_pen());
    write({whole.centre().x, whole.max.y}, {0.5F, 1}, shortened(chart.across, whole.size().x, small_pen()),
          small_pen());
    draw_grid(plot);
    draw_labels(plot, chart);
    draw_bars(plot, chart);
}

void add_to_histogram(std::vector<Bar>& bars, int value, int count, int width) {
    if (count == 0) return;
    const int first = value - ((value - 1) % width);
    const double position = first + ((width - 1) / 2.0);
    if (bars.empty() || bars.back().position != position) bars.push_back({.position = position});
    bars.back().height += count;
}

int bin_width(int highest) {
    constexpr int most_bins = 80;
    return std::max((highest + most_bins - 1) / most_bins, 1);
}

} // namespace glassbox::gui
