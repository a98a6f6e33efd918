#include "app/gui/robot.hpp"
#include "gui/widgets/raster.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::testing {
namespace {

TEST_CASE("Triangles that share an edge paint each pixel once") {
    const ScratchFolder home;
    Robot robot(home);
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
    const ScratchFolder home;
    Robot robot(home, {800, 600});
    robot.open_record("game=roadster seed=2930 moves=ww");
    robot.choose("File", "Save picture…");
    robot.catch_up();
    const gui::FileToSave& file = robot.bench().to_save;
    CHECK(file.name == "roadster-turn-2.png");
    REQUIRE(file.bytes.starts_with("\x89PNG"));
    constexpr std::size_t end_of_width = 19;
    CHECK(static_cast<unsigned char>(file.bytes[end_of_width - 1]) >= 1024 / 256);
    CHECK(ImGui::GetIO().DisplayFramebufferScale.x == 1);
}

} // namespace
} // namespace glassbox::testing
