#include "gui/look/paint.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace glassbox::gui {
namespace {

ImFont& font_of(const Pen& pen) {
    return pen.font != nullptr ? *pen.font : *theme().regular;
}

/// Each distinct size is rasterised anew, so sizes are whole and bounded.
float size_of(const Pen& pen) {
    return std::clamp(std::round(pen.size), 4.0F, 200.0F);
}

} // namespace

ImDrawList& canvas() {
    return *ImGui::GetWindowDrawList();
}

ImVec2 measure(std::string_view text, const Pen& pen) {
    if (text.empty()) return {0, size_of(pen)};
    return font_of(pen).CalcTextSizeA(size_of(pen), FLT_MAX, 0, std::to_address(text.begin()),
                                      std::to_address(text.end()));
}

void write(ImVec2 position, ImVec2 anchor, std::string_view text, const Pen& pen) {
    if (text.empty()) return;
    const ImVec2 corner = position - (measure(text, pen) * anchor);
    canvas().AddText(&font_of(pen), size_of(pen), {std::round(corner.x), std::round(corner.y)}, pen.colour,
                     std::to_address(text.begin()), std::to_address(text.end()));
}

std::string shortened(std::string_view text, float width, const Pen& pen) {
    if (text.empty() || measure(text, pen).x <= width) return std::string(text);
    constexpr std::string_view ellipsis = "…";
    const char* const first = std::to_address(text.begin());
    const char* cut = first;
    font_of(pen).CalcTextSizeA(size_of(pen), width - measure(ellipsis, pen).x, 0, first,
                               std::to_address(text.end()), &cut);
    return std::string(first, cut).append(ellipsis);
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

} // namespace glassbox::gui
