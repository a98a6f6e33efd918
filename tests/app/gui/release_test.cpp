// Users keep what a release stored. Nothing in tests/data/release-1 may ever be edited.
#include "app/gui/robot.hpp"
#include "gui/dock/saved_layouts.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::testing {
namespace {

TEST_CASE("The files of release 1 open whole, and its games are played on", "[threads]") {
    const ScratchFolder home;
    std::filesystem::copy(GLASSBOX_TEST_DATA "/release-1", home.path(),
                          std::filesystem::copy_options::recursive);
    const std::string history = contents_of(home / "data/history.txt");
    Robot robot(home);
    CHECK(robot.bench().notices.empty());
    CHECK(robot.bench().settings.theme == gui::ThemeChoice::Light);
    CHECK(robot.bench().settings.zoom == 120);
    // Its two coaches are now one, and the tools that it never opened are docked.
    CHECK(gui::dock::write_shelf({.arranged = {robot.bench().desk.shelf().saved.at(0)}}) ==
          R"([GlassboxDock][Layout]
Version=2
Name=My layout
Split=across,660
Split=across,410
Pane=mastermind,*roadster
Split=down,730
Split=across,540
Split=down,440
Pane=code,room,coach
Pane=timeline,seed
Pane=state
Pane=dice
Pane=checker,strategies,statistics
Float=help,220,50,560,900
Closed=checker,coach,statistics,strategies
End
)");

    CHECK(robot.roadster().moves() == "wwaa");
    CHECK(robot.mastermind().moves() == "1234,2222,3333");
    CHECK(robot.mastermind().cursor() == 2);
    REQUIRE(robot.mastermind().replaced_lines().size() == 1);
    CHECK(robot.mastermind().replaced_lines().front().moves == "1234,1111");

    robot.press(ctrl | ImGuiKey_2);
    robot.press(ctrl | ImGuiKey_G);
    robot.press(ctrl | ImGuiKey_1);
    robot.type("6332\n");
    const std::string grown = contents_of(home / "data/history.txt");
    REQUIRE(grown.starts_with(history));
    std::string_view added = std::string_view(grown).substr(history.size());
    const std::string_view quit = text::take_line(added);
    CHECK((quit.contains("assisted=no") && quit.ends_with("moves=wwaaq")));
    CHECK((added.contains("assisted=yes") && added.ends_with("moves=1234,2222,6332\n")));

    robot.show("statistics");
    CHECK(robot.read().contains("2709997911"));
    CHECK_FALSE(robot.read().contains("could not be read"));
}

} // namespace
} // namespace glassbox::testing
