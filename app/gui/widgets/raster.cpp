#include "gui/widgets/raster.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace glassbox::gui {
namespace {

using packing::Picture;
using packing::Pixel;

struct Vertex {
    ImVec2 place;
    ImVec2 uv;
    ImVec4 colour;
};

Pixel to_pixel(Colour colour) {
    return {static_cast<std::uint8_t>(colour >> IM_COL32_R_SHIFT),
            static_cast<std::uint8_t>(colour >> IM_COL32_G_SHIFT),
            static_cast<std::uint8_t>(colour >> IM_COL32_B_SHIFT)};
}

Picture blank(int width, int height, Colour background) {
    return {width, height, std::vector(static_cast<std::size_t>(width) * height, to_pixel(background))};
}

/// The only texture is the font's, which is white with an opacity. Blends the four nearest of its pixels.
float opacity_at(const ImTextureData& font, ImVec2 uv) {
    const ImVec2 place =
        (uv * ImVec2{static_cast<float>(font.Width), static_cast<float>(font.Height)}) - centre;
    const ImVec2 first = ImFloor(place);
    const auto at = [&](int right, int down) {
        const int x = std::clamp(static_cast<int>(first.x) + right, 0, font.Width - 1);
        const int y = std::clamp(static_cast<int>(first.y) + down, 0, font.Height - 1);
        return static_cast<float>(font.Pixels[((((y * font.Width) + x) + 1) * font.BytesPerPixel) - 1]);
    };
    const ImVec2 share = place - first;
    return std::lerp(std::lerp(at(0, 0), at(1, 0), share.x), std::lerp(at(0, 1), at(1, 1), share.x),
                     share.y) /
           255;
}

/// Twice the area of the triangle, and negative where its corners run the other way. In `double` it is
/// exact, so two triangles agree about the edge that they share.
double area_of(ImVec2 from, ImVec2 to, ImVec2 point) {
    return (static_cast<double>(to.x - from.x) * (point.y - from.y)) -
           (static_cast<double>(to.y - from.y) * (point.x - from.x));
}

/// A pixel that is right on an edge belongs to only one of the two triangles there.
bool is_inside(double area, ImVec2 from, ImVec2 to) {
    return area > 0 || (area == 0 && std::pair(from.y, from.x) < std::pair(to.y, to.x));
}

void blend(Pixel& pixel, ImVec4 colour) {
    const std::array paint{colour.x, colour.y, colour.z};
    for (std::size_t part = 0; part < pixel.size(); ++part)
        pixel[part] = static_cast<std::uint8_t>(
            std::lround((static_cast<float>(pixel[part]) * (1 - colour.w)) + (paint[part] * 255 * colour.w)));
}

void paint_triangle(Picture& picture, Vertex a, Vertex b, const Vertex& c, ImRect clip,
                    const ImTextureData& font) {
    if (area_of(a.place, b.place, c.place) < 0) std::swap(a, b);
    const double whole = area_of(a.place, b.place, c.place);
    if (whole == 0) return;
    clip.ClipWithFull(
        {ImMin(ImMin(a.place, b.place), c.place), ImMax(ImMax(a.place, b.place), c.place) + centre});
    const bool is_textured = a.uv != b.uv || a.uv != c.uv;
    for (int y = static_cast<int>(clip.Min.y); y < static_cast<int>(clip.Max.y); ++y)
        for (int x = static_cast<int>(clip.Min.x); x < static_cast<int>(clip.Max.x); ++x) {
            const ImVec2 point = ImVec2{static_cast<float>(x), static_cast<float>(y)} + centre;
            const double near_a = area_of(b.place, c.place, point);
            const double near_b = area_of(c.place, a.place, point);
            if (!is_inside(near_a, b.place, c.place) || !is_inside(near_b, c.place, a.place) ||
                !is_inside(whole - near_a - near_b, a.place, b.place))
                continue;
            const auto of_a = static_cast<float>(near_a / whole);
            const auto of_b = static_cast<float>(near_b / whole);
            const float of_c = 1 - of_a - of_b;
            ImVec4 colour = (a.colour * of_a) + (b.colour * of_b) + (c.colour * of_c);
            if (is_textured) colour.w *= opacity_at(font, (a.uv * of_a) + (b.uv * of_b) + (c.uv * of_c));
            blend(picture.at(x, y), colour);
        }
}

} // namespace

Picture rasterise(std::span<const ImDrawList* const> lists, Box area, float scale, Colour background) {
    const ImVec2 size = ImMax(ImFloor(area.size() * scale), {1, 1});
    Picture picture = blank(static_cast<int>(size.x), static_cast<int>(size.y), background);
    const auto enlarged = [&](ImVec2 point) {
        constexpr float steps = 64; // In a pixel. Rounding to them keeps the differences exact.
        return ImFloor((point - area.min) * scale * steps) / steps;
    };
    for (const ImDrawList* list : lists)
        for (const ImDrawCmd& command : list->CmdBuffer) {
            const ImVec4& edges = command.ClipRect;
            ImRect clip(enlarged({edges.x, edges.y}), enlarged({edges.z, edges.w}));
            clip.ClipWithFull({{}, size});
            const auto corner = [&](unsigned index) {
                const ImDrawVert& vertex =
                    list->VtxBuffer.Data[command.VtxOffset + list->IdxBuffer.Data[command.IdxOffset + index]];
                return Vertex{enlarged(vertex.pos), vertex.uv, ImGui::ColorConvertU32ToFloat4(vertex.col)};
            };
            for (unsigned first = 0; first < command.ElemCount; first += 3)
                paint_triangle(picture, corner(first), corner(first + 1), corner(first + 2), clip,
                               *command.TexRef._TexData);
        }
    return picture;
}

Picture with_margin(const Picture& picture, int margin, Colour background) {
    int first_x = picture.width;
    int first_y = picture.height;
    int end_x = 0;
    int end_y = 0;
    for (int y = 0; y < picture.height; ++y)
        for (int x = 0; x < picture.width; ++x) {
            if (picture.at(x, y) == to_pixel(background)) continue;
            first_x = std::min(first_x, x);
            first_y = std::min(first_y, y);
            end_x = std::max(end_x, x + 1);
            end_y = y + 1;
        }
    if (end_y == 0) return picture;
    Picture framed = blank(end_x - first_x + (2 * margin), end_y - first_y + (2 * margin), background);
    for (int y = first_y; y < end_y; ++y)
        std::copy_n(&picture.at(first_x, y), end_x - first_x, &framed.at(margin, y - first_y + margin));
    return framed;
}

} // namespace glassbox::gui
