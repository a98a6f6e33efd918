// Users keep what a release stored. Nothing in tests/data/release-* may ever be edited.
#include "app/gui/robot.hpp"
#include "gui/dock/saved_layouts.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::testing {
namespace {

void copy_release(const std::string& release, const ScratchFolder& home) {
    std::filesystem::copy(GLASSBOX_TEST_DATA "/" + release, home.path(),
                          std::filesystem::copy_options::recursive);
}

void paste(Robot& robot, std::string_view text) {
    robot.platform.clipboard = text;
    robot.press(ctrl | ImGuiKey_V);
}

TEST_CASE("The files of release 1 open whole, and its games are played on", "[threads]") {
    const ScratchFolder home;
    copy_release("release-1", home);
    const std::string history = contents_of(home / "data/history.txt");
    Robot robot(home);
    CHECK(robot.app().notices.empty());
    CHECK(robot.app().settings.theme == gui::ThemeChoice::Light);
    CHECK(robot.app().settings.zoom == 120);
    // Its two coaches are now one, and the tools that it never opened are docked.
    CHECK(gui::dock::write_layouts({.arranged = {robot.app().own_workspace().layouts().saved.at(0)}}) ==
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
    robot.give_up();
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

TEST_CASE("The files of release 2 open whole, and are written back the same", "[threads]") {
    const ScratchFolder home;
    copy_release("release-2", home);
    const std::string history = contents_of(home / "data/history.txt");
    Robot robot(home);
    REQUIRE(robot.app().notices.list().size() == 1);
    CHECK(robot.read().contains("A lesson that you were writing is still here"));
    CHECK(robot.app().settings.name == "Zoë Černá");
    CHECK(gui::write_settings(robot.app().settings) == contents_of(home / "config/settings.txt"));
    CHECK(gui::dock::write_layouts(robot.app().own_workspace().layouts()) ==
          contents_of(GLASSBOX_TEST_DATA "/release-2/config/imgui.ini"));
    CHECK(robot.app().own_workspace().layouts().saved.at(0).name == "Lecture 3, room B");

    CHECK(robot.roadster().moves() == "wwaa");
    CHECK(robot.mastermind().moves() == "1234,2222,3333");
    CHECK(robot.mastermind().cursor() == 2);
    REQUIRE(robot.mastermind().replaced_lines().size() == 1);
    CHECK(robot.mastermind().replaced_lines().front().moves == "1234,1111");

    const std::string links =
        text::replace_all(contents_of(home / "links.txt"), "name=Zo%C3%AB%20%C4%8Cern%C3%A1&", "");
    for (const ImGuiKey game : {ImGuiKey_1, ImGuiKey_2}) {
        robot.press(ctrl | game);
        robot.press(ctrl | ImGuiKey_L);
        CHECK((robot.platform.clipboard.contains("#glassbox=1") &&
               links.contains(robot.platform.clipboard + '\n')));
    }

    robot.press(ctrl | ImGuiKey_1);
    robot.type("6332\n");
    const std::string grown = contents_of(home / "data/history.txt");
    REQUIRE(grown.starts_with(history));
    CHECK(grown.substr(history.size()).contains("id=3e31f1581936b1e2"));
    robot.show("statistics");
    CHECK(robot.read().contains("2709997911"));
    CHECK_FALSE(robot.read().contains("could not be read"));
}

TEST_CASE("The lesson of release 2 opens from its link, and its draft is still there") {
    const ScratchFolder home;
    copy_release("release-2", home);
    Robot robot(home);
    paste(robot, contents_of(home / "lesson-link.txt"));
    robot.wait_to_read("100% of the class should see why.");
    robot.choose("Lessons", "Save lesson…");
    Robot::queue_text((home / "from-link").string());
    robot.press(ImGuiKey_Enter);
    CHECK(contents_of(home / "from-link.glassbox") == contents_of(home / "lesson.glassbox"));

    robot.click("Edit", "lesson");
    robot.click("Go back to it");
    robot.press(ctrl | ImGuiKey_S);
    Robot::queue_text((home / "from-draft").string());
    robot.press(ImGuiKey_Enter);
    CHECK(contents_of(home / "from-draft.glassbox") ==
          contents_of(GLASSBOX_TEST_DATA "/release-2/data/lesson-draft.glassbox"));
}

TEST_CASE("A puzzle link of release 2 is played, and its class is collected", "[threads]") {
    const ScratchFolder home;
    copy_release("release-2", home);
    Robot robot(home);
    const std::string links = contents_of(home / "links.txt");
    paste(robot, links.substr(links.rfind("https://")));
    robot.type("d");
    CHECK(contents_of(home / "data/history.txt").ends_with("result=won turns=1 moves=d\n"));

    robot.documents().open_files(robot.app(), std::array{home / "class/form.csv", home / "class/homework"});
    robot.wait_to_read("8 records");
}

} // namespace
} // namespace glassbox::testing
