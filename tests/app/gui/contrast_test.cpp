#include "gui/mastermind/board_case.hpp"
#include "gui/mastermind/pegs.hpp"
#include "gui/roadster/room_map.hpp"

#include <catch2/catch_test_macros.hpp>

#include <cmath>

namespace glassbox::gui {
namespace {

constexpr double aa = 4.5;

/// As WCAG 2 defines it.
double luminance(Colour colour) {
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    const ImVec4 channels = ImGui::ColorConvertU32ToFloat4(colour);
    return (0.2126 * linear(channels.x)) + (0.7152 * linear(channels.y)) + (0.0722 * linear(channels.z));
}

double contrast(Colour a, Colour b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

TEST_CASE("Every ink meets WCAG AA on every surface, in both themes") {
    CHECK(std::abs(contrast(rgb(0x000000), rgb(0xffffff)) - 21) < 0.01);
    for (const Palette& p : {dark_palette, light_palette})
        for (const Colour ink : {p.text, p.muted, p.accent, p.good, p.warm, p.cold, p.danger, p.secret})
            for (const Colour surface :
                 {p.backdrop, p.panel, p.raised, p.control, p.hovered, p.selected, p.on_accent}) {
                CAPTURE(ink, surface);
                CHECK(contrast(ink, surface) >= aa);
            }
}

TEST_CASE("What is written on the boards meets WCAG AA") {
    for (const Colour peg : peg_colours) CHECK(contrast(peg_ink, peg) >= aa);
    CHECK(contrast(peg_ink, crossed_out_peg) >= aa);
    for (const Colour ink : {case_colours.text, case_colours.muted, case_colours.good, case_colours.warm})
        for (const Colour surface : {felt, felt_row}) CHECK(contrast(ink, surface) >= aa);
    CHECK(contrast(room_colour::wall_ink, room_colour::wall) >= aa);
    CHECK(contrast(room_colour::night, room_colour::torch) >= aa);
}

} // namespace
} // namespace glassbox::gui
