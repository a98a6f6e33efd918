// The contrast of the colours, and saved pictures.
#include "app/gui/robot.hpp"
#include "gui/mastermind/pegs.hpp"
#include "gui/roadster/room_map.hpp"
#include "gui/widgets/raster.hpp"

#include <catch2/catch_test_macros.hpp>

#include <cmath>

namespace glassbox::testing {
namespace {

constexpr double aa = 4.5;

/// As WCAG 2 defines it.
double luminance(gui::Colour colour) {
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    const ImVec4 channels = ImGui::ColorConvertU32ToFloat4(colour);
    return (0.2126 * linear(channels.x)) + (0.7152 * linear(channels.y)) + (0.0722 * linear(channels.z));
}

double contrast(gui::Colour a, gui::Colour b) {
    const double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return std::max(ratio, 1 / ratio);
}

TEST_CASE("Every ink meets WCAG AA on every surface, in both themes") {
    CHECK(std::abs(contrast(gui::rgb(0x000000), gui::rgb(0xffffff)) - 21) < 0.01);
    for (const gui::Palette& p : {gui::dark_palette, gui::light_palette})
        for (const gui::Colour ink : {p.text, p.muted, p.accent, p.good, p.warm, p.cold, p.danger, p.secret})
            for (const gui::Colour surface :
                 {p.backdrop, p.panel, p.raised, p.control, p.hovered, p.selected, p.on_accent}) {
                CAPTURE(ink, surface);
                CHECK(contrast(ink, surface) >= aa);
            }
}

TEST_CASE("What is written on the boards meets WCAG AA") {
    for (const gui::Colour peg : gui::peg_colours) CHECK(contrast(gui::peg_ink, peg) >= aa);
    CHECK(contrast(gui::peg_ink, gui::crossed_out_peg) >= aa);
    for (const gui::Colour ink :
         {gui::case_colours.text, gui::case_colours.muted, gui::case_colours.good, gui::case_colours.warm})
        for (const gui::Colour surface : {gui::felt, gui::felt_row}) CHECK(contrast(ink, surface) >= aa);
    CHECK(contrast(gui::room_colour::wall_ink, gui::room_colour::wall) >= aa);
    CHECK(contrast(gui::room_colour::night, gui::room_colour::torch) >= aa);
}

TEST_CASE("Triangles that share an edge paint each pixel once") {
    Robot robot;
    robot.catch_up();
    ImGui::NewFrame();
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled({2, 2}, {6, 6}, IM_COL32(255, 0, 0, 51));
    const std::array<const ImDrawList*, 1> lists{&list};
    const packing::Picture picture = gui::rasterise(lists, {{0, 0}, {10, 10}}, 3, gui::black);
    ImGui::EndFrame();
    CHECK(std::ranges::count(picture.pixels, packing::Pixel{51, 0, 0}) == 144);
    CHECK(std::ranges::count(picture.pixels, packing::Pixel{}) == 900 - 144);
    CHECK(gui::with_margin(picture, 1, gui::black).width == 14);
}

TEST_CASE("A picture is of the focused window, and larger than on the screen") {
    Robot robot(ImVec2{800, 600});
    robot.open_record("game=roadster seed=2930 moves=ww");
    robot.choose("File", "Save picture…");
    robot.catch_up();
    CHECK(robot.read().contains("roadster-turn-2.png"));
    const std::string file = robot.save_as("board.png");
    REQUIRE(file.starts_with("\x89PNG"));
    constexpr std::size_t end_of_width = 19;
    CHECK(static_cast<unsigned char>(file[end_of_width - 1]) >= 1024 / 256);
    CHECK(ImGui::GetIO().DisplayFramebufferScale.x == 1);
}

} // namespace
} // namespace glassbox::testing
