#include "gui/widgets/paint.hpp"

#include "support/unicode.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <numbers>

namespace glassbox::gui {
namespace {

ImFont& font_of(const Pen& pen) {
    return pen.font != nullptr ? *pen.font : *theme().regular;
}

/// Each distinct size is rasterised anew, so sizes are whole and bounded.
float size_of(const Pen& pen) {
    return std::clamp(std::round(pen.size), 4.0F, 200.0F);
}

struct Corner {
    ImVec2 place;
    Colour colour = 0;
};

/// Draws a mesh of triangles between `rows` by `columns` vertices.
template <class CornerAt>
void draw_mesh(int rows, int columns, const CornerAt& corner_at) {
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

ImDrawList& canvas() {
    return *ImGui::GetWindowDrawList();
}

ImVec2 measure(std::string_view text, const Pen& pen) {
    const std::string shown = text::compose(text);
    return font_of(pen).CalcTextSizeA(size_of(pen), FLT_MAX, 0, shown.data(), shown.data() + shown.size());
}

void write(ImVec2 position, ImVec2 anchor, std::string_view text, const Pen& pen) {
    const std::string shown = text::compose(text);
    const ImVec2 corner = position - (measure(shown, pen) * anchor);
    canvas().AddText(&font_of(pen), size_of(pen), {std::round(corner.x), std::round(corner.y)}, pen.colour,
                     shown.data(), shown.data() + shown.size());
}

std::string shortened(std::string_view text, float width, const Pen& pen) {
    const std::string shown = text::compose(text);
    if (shown.empty() || measure(shown, pen).x <= width) return std::string(text);
    constexpr std::string_view ellipsis = "…";
    const char* cut = shown.data();
    font_of(pen).CalcTextSizeA(size_of(pen), width - measure(ellipsis, pen).x, 0, shown.data(),
                               shown.data() + shown.size(), &cut);
    return std::string(shown.data(), cut).append(ellipsis);
}

Pen fitted(std::string_view text, float width, Pen pen) {
    const float wanted = measure(text, pen).x;
    if (wanted > width) pen.size = std::floor(size_of(pen) * width / wanted);
    return pen;
}

void fill(Box box, Colour colour, float rounding) {
    canvas().AddRectFilled(box.min, box.max, colour, rounding);
}

void fill_frame(Box box, Box hole, Colour colour, float rounding) {
    // The bands reach a little into the hole, for what fills it to cover.
    hole = hole.inset(2 * rounding);
    canvas().AddRectFilled(box.min, {box.max.x, hole.min.y + 1}, colour, rounding,
                           ImDrawFlags_RoundCornersTop);
    canvas().AddRectFilled({box.min.x, hole.max.y - 1}, box.max, colour, rounding,
                           ImDrawFlags_RoundCornersBottom);
    fill({{box.min.x, hole.min.y}, {hole.min.x, hole.max.y}}, colour);
    fill({{hole.max.x, hole.min.y}, {box.max.x, hole.max.y}}, colour);
}

void outline(Box box, Colour colour, float rounding, float thickness) {
    canvas().AddRect(box.min, box.max, colour, rounding, 0, thickness);
}

void highlight(Box box) {
    const float stroke = std::min(em(0.2F), box.size().y * 0.1F);
    outline(box, black, stroke * 1.5F, stroke * 1.7F);
    outline(box, rgb(0xffe14d), stroke * 1.5F, stroke);
}

void paint_tag(Box box, std::string_view text, Colour plate, Colour ink) {
    const ImVec2 size = box.size();
    fill(box, plate, size.y / 2);
    write(box.centre(), centre, text,
          fitted(text, size.x - (size.y / 2), {ink, size.y * 0.72F, theme().bold}));
}

void cast_shadow(Box window) {
    constexpr int rings = 6;
    const float step = em(0.12F);
    canvas().PushClipRectFullScreen();
    for (int ring = 0; ring < rings; ++ring) {
        const float distance = step * (static_cast<float>(ring) + 0.5F);
        const float opacity = 0.04F * static_cast<float>(rings - ring);
        outline(window.inset(-distance), faded(black, opacity), ImGui::GetStyle().WindowRounding + distance,
                step);
    }
    canvas().PopClipRect();
}

float Animation::elapsed() const {
    return static_cast<float>(std::min((ImGui::GetTime() - started_) / seconds_, 1.0));
}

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
    draw_mesh(spokes + 1, rings + 1, [&](int spoke, int ring) {
        if (ring == 0) {
            const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(spoke) / spokes;
            outwards = {std::cos(angle), std::sin(angle)};
        }
        const float share = static_cast<float>(ring) / rings;
        return Corner{middle + (outwards * radius * share), faded(colour, opacity * ramp(share, 1, 0))};
    });
}

void fade(Edge solid, Edge clear, Colour colour) {
    draw_mesh(2, 2, [&](int row, int column) {
        const Edge& edge = row == 0 ? solid : clear;
        return Corner{column == 0 ? edge.from : edge.to, row == 0 ? colour : faded(colour, 0)};
    });
}

void paint_rim(Box box, float depth, Colour colour) {
    const auto corner = [](Box of, int index) {
        return ImVec2{index % 4 == 1 || index % 4 == 2 ? of.max.x : of.min.x,
                      index % 4 < 2 ? of.min.y : of.max.y};
    };
    draw_mesh(2, 5, [&](int row, int column) {
        return row == 0 ? Corner{corner(box, column), colour}
                        : Corner{corner(box.inset(depth), column), faded(colour, 0)};
    });
}

void blend_over(Box box, int side, std::span<const Colour> colours) {
    const ImVec2 step = box.size() / static_cast<float>(side - 1);
    draw_mesh(side, side, [&](int row, int column) {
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
