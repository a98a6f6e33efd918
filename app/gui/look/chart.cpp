#include "gui/look/chart.hpp"

#include "gui/look/widgets.hpp"
#include "support/text/format.hpp"

#include <implot.h>

#include <algorithm>
#include <cmath>

namespace glassbox::gui {
namespace {

/// Round, whole steps: there is no such thing as half a game.
void set_whole_ticks(ImAxis axis, double lowest, double highest, float room_for) {
    double step = 1;
    for (int i = 0; (highest - lowest) / step > std::max(room_for, 2.0F); ++i) step *= i % 3 == 1 ? 2.5 : 2;
    std::vector<double> ticks;
    for (int i = static_cast<int>(std::ceil(lowest / step)); i * step <= highest; ++i)
        ticks.push_back(i * step);
    ImPlot::SetupAxisFormat(axis, "%.0f");
    ImPlot::SetupAxisTicks(axis, ticks.data(), static_cast<int>(ticks.size()));
}

} // namespace

void draw_chart(const char* id, const Chart& chart) {
    if (chart.bars.empty()) return;
    std::vector<double> positions;
    std::vector<double> heights;
    std::vector<const char*> labels;
    double spacing = std::max(chart.bars.back().position - chart.bars.front().position, 1.0);
    for (const Bar& bar : chart.bars) {
        if (!positions.empty()) spacing = std::min(spacing, bar.position - positions.back());
        positions.push_back(bar.position);
        heights.push_back(bar.height);
        labels.push_back(bar.label.c_str());
    }
    const int count = static_cast<int>(positions.size());
    const bool labelled = !chart.bars.front().label.empty();
    if (!labelled) spacing = std::min<double>(spacing, bin_width(static_cast<int>(positions.back())));
    // A histogram keeps its origin and some width, so that its first few bars are not giants.
    const double first = labelled ? positions.front() - 0.6 : 0;
    const double last = labelled ? positions.back() + 0.6 : std::max(positions.back() + spacing, 10.5);
    const double top = std::max(std::ranges::max(heights), 1.0) * 1.1;

    ImGui::PushFont(nullptr, em(0.88F));
    const float width = chart.size.x > 0 ? chart.size.x : ImGui::GetContentRegionAvail().x;
    if (ImPlot::BeginPlot(id, chart.size, ImPlotFlags_CanvasOnly | ImPlotFlags_NoInputs)) {
        ImPlot::SetupAxes(chart.across, chart.up, ImPlotAxisFlags_NoGridLines);
        ImPlot::SetupAxesLimits(first, last, 0, top, ImPlotCond_Always);
        set_whole_ticks(ImAxis_Y1, 0, top, chart.size.y / em(2));
        if (labelled) {
            ImPlot::SetupAxisTicks(ImAxis_X1, positions.data(), count, labels.data());
        } else {
            set_whole_ticks(ImAxis_X1, first, last, width / em(3));
        }
        ImPlot::SetNextFillStyle(ImGui::ColorConvertU32ToFloat4(chart.colour));
        ImPlot::SetNextLineStyle(ImGui::ColorConvertU32ToFloat4(chart.colour));
        ImPlot::PlotBars("##bars", positions.data(), heights.data(), count, spacing * 0.75);

        const Box plot = Box::at(ImPlot::GetPlotPos(), ImPlot::GetPlotSize());
        if (is_pointed_at(plot))
            for (const Bar& bar : chart.bars)
                if (std::abs(bar.position - ImPlot::GetPlotMousePos().x) < spacing / 2)
                    show_tooltip(text::format("{}: {:.6g}", chart.up, bar.height));
        ImPlot::EndPlot();
    }
    ImGui::PopFont();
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
