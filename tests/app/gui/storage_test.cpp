// Records going in and out, and all that is kept from one start to the next.
#include "app/gui/robot.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::testing {
namespace {

TEST_CASE("A game is copied and pasted as one line, and a refused one changes nothing") {
    Robot robot;
    robot.open_record("game=roadster seed=101 moves=saa");
    robot.press(ctrl | ImGuiKey_C);
    const std::string line = robot.platform.clipboard;
    CHECK_FALSE(line.contains('\n'));
    robot.press(ctrl | ImGuiMod_Shift | ImGuiKey_N);
    robot.press(ctrl | ImGuiKey_V);
    CHECK(robot.roadster().moves() == "saa");

    for (const std::string& bad : {line.substr(0, line.size() - 1), std::string("%s%n ##x")}) {
        const std::uint64_t revision = robot.roadster().revision();
        robot.platform.set_clipboard(bad);
        robot.press(ctrl | ImGuiKey_V);
        CHECK(robot.roadster().revision() == revision);
    }
    CHECK(robot.read().contains("edited or cut off"));
    CHECK(robot.read().contains("not '%s%n'"));
    robot.press(ImGuiKey_Escape);
    CHECK(robot.app().notices.empty());
}

TEST_CASE("A message opens its record, and a transcript is checked from anywhere", "[threads]") {
    const ScratchFolder home;
    Robot robot(home);
    robot.platform.set_clipboard("Hi,\n\n> game=roadster seed=101 moves=saa.\n\nAnn");
    robot.press(ctrl | ImGuiKey_V);
    CHECK(robot.roadster().moves() == "saa");

    const std::string rounds = "Round 1\nEnter Guess: 1 2 3 4\nO O O O\n";
    robot.platform.set_clipboard("seed = 42\n" + rounds);
    robot.press(ctrl | ImGuiKey_V);
    robot.rest();
    CHECK(robot.read().contains("From the clipboard"));
    robot.open_file(home.write("run.txt", "Mastermind\n==========\n" + rounds));
    robot.rest();
    CHECK(robot.read().contains("From 'run.txt'"));
}

TEST_CASE("The picker saves and opens, asks before replacing, and reports a failed save") {
    const ScratchFolder home;
    Robot robot(home);
    const auto pick = [&](ImGuiKey key, const std::string& name) {
        robot.press(ctrl | key);
        robot.type((home / name).string() + '\n');
    };
    robot.open_record("game=mastermind seed=2930 moves=1234");
    pick(ImGuiKey_S, "lesson");
    robot.type("1111\n");
    pick(ImGuiKey_S, "lesson");
    CHECK(robot.read().contains("exists. Save again to replace it."));
    robot.click("Cancel");
    pick(ImGuiKey_S, "missing/lesson");
    CHECK(robot.read().contains("Cannot save"));
    CHECK(robot.mastermind().moves() == "1234,1111");
    pick(ImGuiKey_O, "lesson.glassbox");
    CHECK(robot.mastermind().moves_until(robot.mastermind().cursor()) == "1234");
}

TEST_CASE("Games, layout and settings are as they were left, with no need to close properly") {
    const ScratchFolder home;
    gui::dock::Layout layout;
    {
        Robot robot(home);
        robot.open_record("game=roadster seed=101");
        robot.type("saa");
        robot.open_record("game=mastermind seed=2930");
        robot.type("1111\n2222\n");
        robot.press(ctrl | ImGuiKey_Z);
        robot.press(ImGuiKey_F8);
        robot.press(ctrl | ImGuiKey_Equal);
        robot.rest();
        layout = robot.workspace().layout();
    }
    Robot robot(home);
    CHECK(robot.roadster().moves() == "saa");
    CHECK(robot.mastermind().moves() == "1111,2222");
    CHECK(robot.mastermind().cursor() == 1);
    CHECK(robot.app().game().status().assisted);
    CHECK(robot.workspace().layout() == layout);
    CHECK(robot.app().settings.zoom == 110);
    CHECK_FALSE(files::is_present(home / "data/history.txt"));
}

TEST_CASE("A save writes only what has changed, and makes up for one that failed") {
    const ScratchFolder home;
    const std::string as_typed = "resume=1 cursor=1 counted=no played=yes\ngame=roadster seed=101 moves=S\n";
    const files::Path roadster_file = home.write("data/resume-roadster.txt", as_typed);
    home.write("config", "a file where the folder should be");
    Robot robot(home);
    robot.press(ctrl | ImGuiKey_Equal);
    robot.shell.sync();
    CHECK(robot.read().contains("are not being kept"));

    std::filesystem::remove(home / "config");
    robot.shell.sync();
    CHECK(contents_of(home / "config/settings.txt").contains("zoom=110"));
    CHECK(contents_of(roadster_file) == as_typed);

    robot.press(ImGuiKey_F2);
    robot.shell.sync();
    CHECK(contents_of(roadster_file).contains("assisted=yes"));
}

TEST_CASE("Watching gives nothing up, and the game that waits is found again after a restart", "[threads]") {
    const ScratchFolder home;
    {
        Robot robot(home);
        robot.open_record("game=roadster seed=101");
        robot.type("saa");
        robot.show("strategies");
        robot.press(ctrl | ImGuiKey_M);
        robot.click("Watch", "strategies");
        robot.wait_for_playback();
        CHECK(robot.read().contains("is kept for later"));
        robot.press(ctrl | ImGuiKey_1);
        CHECK_FALSE(robot.app().playback.running());
        robot.press(ctrl | ImGuiKey_2);
        robot.shell.sync();
    }
    Robot robot(home);
    robot.choose("Game", "Resume an unfinished game");
    CHECK(robot.roadster().moves() == "saa");
    CHECK_FALSE(robot.app().game().status().assisted);
    CHECK_FALSE(files::is_present(home / "data/history.txt"));
}

TEST_CASE("Statistics follow a game that is given up and brought back, and another window's games",
          "[threads]") {
    const ScratchFolder home;
    Robot robot(home);
    robot.open_record("game=mastermind seed=2930");
    robot.type("1234\n");
    robot.show("statistics");
    robot.press(ctrl | ImGuiKey_Enter);
    robot.wait_to_read("gave up");
    REQUIRE(robot.read().contains("counts as given up"));
    robot.app().notices.list().back().command(robot.app());
    robot.wait_to_read("No game has ended here yet.");
    CHECK(robot.mastermind().moves() == "1234");

    home.write("data/history.txt", "game=mastermind seed=4358 moves=6332\n");
    ImGui::GetIO().AddFocusEvent(false);
    robot.wait_to_read("4358");
}

TEST_CASE("A code that was looked at is remembered after a restart, until the history is cleared",
          "[threads]") {
    const ScratchFolder home;
    home.write("data/history.txt", "game=mastermind seed=4358 moves=6332\n");
    {
        Robot robot(home);
        robot.open_record("game=mastermind seed=2930");
        robot.press(ImGuiKey_F2);
        robot.press(ctrl | ImGuiKey_Enter);
        robot.shell.sync();
    }
    Robot robot(home);
    const auto starts_assisted = [&] {
        robot.app().change_game([](Controller& game) { game.start(2930); });
        return robot.app().game().status().assisted;
    };
    CHECK(starts_assisted());
    robot.show("statistics");
    robot.click("Clear history…", "statistics");
    robot.click("Clear");
    CHECK_FALSE(starts_assisted());
}

TEST_CASE("A name is read as people type it into the settings") {
    for (const char* line :
         {"name=Seán O'Brien Jr", " Name = \"Seán O'Brien Jr\" # me\r", "name=Se%C3%A1n%20O'Brien%20Jr"})
        CHECK(gui::parse_settings(text::format("settings=1\n{}\nzoom=120", line)) ==
              gui::Settings{.zoom = 120, .name = "Seán O'Brien Jr"});
}

TEST_CASE("Reveal after an unaided win does not change the line that is copied") {
    Robot robot;
    robot.open_record("game=mastermind seed=2930");
    robot.type("6332\n");
    robot.press(ImGuiKey_F2);
    robot.press(ctrl | ImGuiKey_C);
    CHECK(robot.platform.clipboard.ends_with("moves=6332"));
    CHECK_FALSE(robot.platform.clipboard.contains("assisted=yes"));
}

TEST_CASE("A history that cannot be read is not shown as empty", "[threads]") {
    const ScratchFolder home;
    home.write("data/history.txt/in a folder", "");
    Robot robot(home);
    robot.show("statistics");
    CHECK(robot.read().contains("it is a folder, not a file"));
    CHECK_FALSE(robot.read().contains("No game has ended here yet."));
}

TEST_CASE("Files of format 1 open whole") {
    const ScratchFolder home;
    home.write("config/settings.txt", "settings=1\ntheme=light\nzoom=130\nanimations=no\n");
    home.write("config/imgui.ini", "[GlassboxDock][Layout]\nVersion=1\nSplit=down,400\nPane=mastermind,*"
                                   "seed\nPane=roadster,later-window\n"
                                   "Float=help,100,100,500,500\nClosed=later-window\nEnd\n");
    Robot robot(home);
    CHECK(robot.app().notices.empty());
    CHECK(robot.app().settings == gui::Settings{gui::ThemeChoice::Light, 130, false});
    CHECK(robot.pane("seed").max.y < robot.pane("roadster").min.y);
    CHECK(robot.shell.arrangement().pane_of("seed")->selected == "seed");
    CHECK(robot.shell.arrangement().pane_of("help")->floats);
    robot.show("timeline");
    CHECK(robot.pane("timeline").min == robot.pane("seed").min);
}

TEST_CASE("A damaged file gives way to the default, is reported, and is kept") {
    for (const std::string name : {"config/imgui.ini", "config/settings.txt", "data/resume-roadster.txt"}) {
        const ScratchFolder home;
        home.write(name, "\x01 junk");
        Robot robot(home);
        robot.shell.sync();
        CHECK(robot.shell.arrangement().panes.size() == 2);
        CHECK(robot.read().contains("could not be used"));
        CHECK(contents_of(home / (name + ".damaged")) == "\x01 junk");
    }
}

TEST_CASE("With an unwritable home the games still play, with one warning") {
    const ScratchFolder home;
    home.write("config", "a file where the folder should be");
    home.write("data", "and another");
    Robot robot(home);
    robot.open_record("game=mastermind seed=2930");
    robot.type("6332\n");
    robot.press(ctrl | ImGuiKey_Enter);
    robot.type("1111\n");
    robot.give_up();
    robot.rest();
    CHECK(robot.app().score.sitting().games().size() == 2);
    CHECK(robot.app().notices.list().size() == 1);
}

TEST_CASE("Statistics open a past game with a click, and clear only when asked twice", "[threads]") {
    const ScratchFolder home;
    const std::string history = "game=mastermind seed=2930 moves=1234,6332\ntorn\n";
    home.write("data/history.txt", history);
    Robot robot(home);
    robot.show("statistics");
    CHECK(robot.read().contains("1 line of the history could not be read"));
    robot.click("##row", "statistics");
    robot.rest();
    CHECK(robot.mastermind().moves() == "1234,6332");
    CHECK(robot.mastermind().cursor() == 2);

    robot.show("statistics");
    robot.click("Clear history…", "statistics");
    robot.click("Cancel");
    CHECK(contents_of(home / "data/history.txt") == history);
    robot.click("Clear history…", "statistics");
    robot.click("Clear");
    robot.rest();
    CHECK(contents_of(home / "data/history.txt.backup") == history);
    CHECK(robot.read().contains("No game has ended here yet."));
}

} // namespace
} // namespace glassbox::testing
