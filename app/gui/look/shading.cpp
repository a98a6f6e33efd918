#include "gui/look/shading.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace glassbox::gui {
namespace {

struct Corner {
    ImVec2 place;
    Colour colour = 0;
};

/// Joins `rows` by `columns` corners to a sheet of triangles.
template <class CornerAt>
void draw_sheet(int rows, int columns, const CornerAt& corner_at) {
    ImDrawList& list = canvas();
    list.PrimReserve((rows - 1) * (columns - 1) * 6, rows * columns);
    const auto first = static_cast<int>(list._VtxCurrentIdx);
    const ImVec2 plain_white = ImGui::GetFontTexUvWhitePixel();
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column) {
            const Corner corner = corner_at(row, column);
            list.PrimWriteVtx(corner.place, plain_white, corner.colour);
            if (row == 0 || column == 0) continue;
            const int here = first + (row * columns) + column;
            for (const int back : {columns + 1, columns, 0, columns + 1, 0, 1})
                list.PrimWriteIdx(static_cast<ImDrawIdx>(here - back));
        }
}

} // namespace

float ramp(float value, float from, float to) {
    const float share = std::clamp((value - from) / (to - from), 0.0F, 1.0F);
    return share * share * (3 - (2 * share));
}

float scatter(int first, int second) {
    unsigned bits =
        (static_cast<unsigned>(first + 1) * 73'856'093U) ^ (static_cast<unsigned>(second + 1) * 19'349'663U);
    bits = (bits ^ (bits >> 13U)) * 2'654'435'761U;
    return static_cast<float>(bits >> 16U) / 65'536;
}

Colour darkened(Colour colour, float by) {
    return ImGui::ColorConvertFloat4ToU32(ImGui::ColorConvertU32ToFloat4(colour) *
                                          ImVec4{1 - by, 1 - by, 1 - by, 1});
}

void glow(ImVec2 middle, float radius, Colour colour) {
    constexpr int spokes = 24;
    constexpr int rings = 4;
    const float opacity = ImGui::ColorConvertU32ToFloat4(colour).w;
    ImVec2 outwards;
    draw_sheet(spokes + 1, rings + 1, [&](int spoke, int ring) {
        if (ring == 0) {
            const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(spoke) / spokes;
            outwards = {std::cos(angle), std::sin(angle)};
        }
        const float share = static_cast<float>(ring) / rings;
        return Corner{middle + (outwards * radius * share), faded(colour, opacity * ramp(share, 1, 0))};
    });
}

void fade(Edge solid, Edge clear, Colour colour) {
    draw_sheet(2, 2, [&](int row, int column) {
        const Edge& edge = row == 0 ? solid : clear;
        return Corner{column == 0 ? edge.from : edge.to, row == 0 ? colour : faded(colour, 0)};
    });
}

void paint_rim(Box box, float depth, Colour colour) {
    const auto corner = [](Box of, int index) {
        return ImVec2{index % 4 == 1 || index % 4 == 2 ? of.max.x : of.min.x,
                      index % 4 < 2 ? of.min.y : of.max.y};
    };
    draw_sheet(2, 5, [&](int row, int column) {
        return row == 0 ? Corner{corner(box, column), colour}
                        : Corner{corner(box.inset(depth), column), faded(colour, 0)};
    });
}

void blend_over(Box box, int side, std::span<const Colour> colours) {
    const ImVec2 step = box.size() / static_cast<float>(side - 1);
    draw_sheet(side, side, [&](int row, int column) {
        return Corner{box.min + (step * ImVec2{static_cast<float>(column), static_cast<float>(row)}),
                      colours[(row * side) + column]};
    });
}

void dashed_line(ImVec2 from, ImVec2 to, Colour colour, float thickness, float dash) {
    // An odd number of pieces, so that both ends are dashes.
    const int pieces = static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / std::max(dash, 2.0F)) | 1;
    const ImVec2 piece = (to - from) / static_cast<float>(pieces);
    for (int index = 0; index < pieces; index += 2) {
        const ImVec2 start = from + (piece * static_cast<float>(index));
        canvas().AddLine(start, start + piece, colour, thickness);
    }
}

void dashed_outline(Box box, Colour colour, float thickness, float dash) {
    for (const ImVec2 corner : {ImVec2{box.min.x, box.max.y}, {box.max.x, box.min.y}})
        for (const ImVec2 end : {box.min, box.max}) dashed_line(corner, end, colour, thickness, dash);
}

} // namespace glassbox::gui
