// The picture of packaging/glassbox.svg, painted shape over shape, so that no image library is needed.
#include "hosts/desktop/icon.hpp"

#include "gui/widgets/theme.hpp"

#include <GLFW/glfw3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace glassbox::desktop {
namespace {

using gui::rgb;

constexpr float picture_size = 128;
constexpr ImVec2 middle{64, 64};
constexpr std::array<ImVec2, 6> corners{{{64, 16}, {106, 40}, {106, 88}, {64, 112}, {22, 88}, {22, 40}}};

float distance(ImVec2 from, ImVec2 to) {
    return std::sqrt(ImLengthSqr(to - from));
}

/// `pixel` is the width of one, over which an edge fades.
ImU32 colour_at(ImVec2 point, float pixel) {
    const auto cover = [pixel](float outside) { return std::clamp(0.5F - (outside / pixel), 0.0F, 1.0F); };
    ImVec4 colour = ImGui::ColorConvertU32ToFloat4(rgb(0x171c27));
    const auto paint = [&](unsigned hex, float opacity) {
        colour = ImLerp(colour, ImGui::ColorConvertU32ToFloat4(rgb(hex)), opacity);
    };

    float to_edges = picture_size;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const ImVec2 corner = corners.at(index);
        const ImVec2 next = corners.at((index + 1) % corners.size());
        if (ImTriangleContainsPoint(middle, corner, next, point)) paint(0x23425e, 1);
        to_edges = std::min(to_edges, distance(point, ImLineClosestPoint(corner, next, point)));
        if (index % 2 == 1)
            to_edges = std::min(to_edges, distance(point, ImLineClosestPoint(corner, middle, point)));
    }
    paint(0xff7a70, cover(distance(point, {43, 76}) - 12));
    paint(0x63d67d, cover(distance(point, {85, 76}) - 12));
    paint(0xffdd55, cover(distance(point, {64, 40}) - 12));
    paint(0x6fcdff, cover(to_edges - 2.5F));
    colour.w = cover(distance(point, ImClamp(point, {30, 30}, {98, 98})) - 26); // The rounded tile.
    return ImGui::ColorConvertFloat4ToU32(colour);
}

} // namespace

void set_icon(GLFWwindow* window) {
    if (glfwGetPlatform() != GLFW_PLATFORM_X11) return;
    constexpr int size = 64;
    constexpr float pixel = picture_size / size;
    std::vector<ImU32> pixels;
    for (int y = 0; y < size; ++y)
        for (int x = 0; x < size; ++x)
            pixels.push_back(
                colour_at(ImVec2{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F} * pixel, pixel));
    const GLFWimage image{
        .width = size, .height = size, .pixels = reinterpret_cast<unsigned char*>(pixels.data())};
    glfwSetWindowIcon(window, 1, &image);
}

} // namespace glassbox::desktop
