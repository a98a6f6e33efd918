// The contrast of the colours, repainting, other scripts, and saved pictures.
#include "app/gui/robot.hpp"
#include "gui/mastermind/pegs.hpp"
#include "gui/roadster/room_map.hpp"
#include "gui/widgets/damage.hpp"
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

constexpr packing::Pixel unpainted{255, 0, 255};

std::vector<packing::Pixel> paint_frame() {
    const ImDrawData& frame = *ImGui::GetDrawData();
    return gui::rasterise({frame.CmdLists.begin(), frame.CmdLists.end()}, {{}, frame.DisplaySize}, 1,
                          gui::rgb(0xff00ff))
        .pixels;
}

TEST_CASE("Painting only what has changed gives the same picture, and a still frame paints nothing") {
    Robot robot(ImVec2{620, 450});
    robot.open_record("game=roadster seed=2930 moves=ww");
    robot.press(ctrl | ImGuiKey_M);
    robot.rest();
    gui::DamageTracker damage;
    std::vector<packing::Pixel> screen(std::size_t{620} * 450);
    // Gives the share of the screen that it has painted.
    const auto present = [&] {
        const std::vector<packing::Pixel> whole = paint_frame();
        double painted = 0;
        if (damage.clip_to_changes(*ImGui::GetDrawData()))
            for (std::size_t at = 0; const packing::Pixel& pixel : paint_frame()) {
                if (pixel != unpainted) screen[at] = pixel;
                painted += pixel != unpainted ? 1 : 0;
                ++at;
            }
        CHECK((screen == whole));
        return painted / static_cast<double>(screen.size());
    };
    CHECK(present() == 1);
    robot.move_to({5, 445});
    CHECK(present() == 0);

    robot.type("a");
    CHECK(present() > 0);
    robot.frame();
    const double during_the_step = present();
    CHECK((during_the_step > 0 && during_the_step < 0.1));
    for (const ImGuiKeyChord key :
         {ImGuiKeyChord{ImGuiKey_F2}, ctrl | ImGuiKey_G, ImGuiKeyChord{ImGuiKey_Escape}}) {
        robot.press(key);
        CHECK(present() > 0);
    }
    robot.app().settings.theme = gui::ThemeChoice::Light;
    robot.frame();
    CHECK(present() == 1);
}

TEST_CASE("Only the characters that the fonts lack come from the system, and they reach a picture") {
    Robot robot;
    CHECK(robot.platform.glyphs_drawn.empty());
    ImGui::NewFrame();
    ImGui::Begin("Name");
    gui::canvas().PushClipRectFullScreen();
    gui::write({0, 0}, {}, "Zoe\u0308 陳", {.colour = gui::rgb(0xff0000), .size = 20});
    gui::canvas().PopClipRect();
    const std::array<const ImDrawList*, 1> lists{&gui::canvas()};
    const packing::Picture picture = gui::rasterise(lists, {{0, 0}, {55, 20}}, 1, gui::black);
    ImGui::End();
    ImGui::EndFrame();
    CHECK(robot.platform.glyphs_drawn == U"陳");
    CHECK(std::ranges::count(picture.pixels, packing::Pixel{255, 0, 0}) >= 289); // The square's 17 by 17.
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
