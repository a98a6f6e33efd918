// Playing both games by keyboard and by mouse, and what a game shows when it ends.
#include "app/gui/robot.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <regex>

namespace glassbox::testing {
namespace {

TEST_CASE("A first start shows both games side by side and nothing else") {
    Robot robot;
    CHECK(robot.shell.arrangement().panes.size() == 2);
    CHECK(robot.pane("mastermind").max.x < robot.pane("roadster").min.x);
    CHECK_FALSE(robot.workspace().revealed());
    CHECK(robot.workspace().focus() == "mastermind");
    CHECK(robot.app().notices.empty());
}

TEST_CASE("Mastermind is played by keyboard, to the win and on") {
    Robot robot;
    robot.open_record("game=mastermind seed=2930");
    robot.type("1 2 3\n");
    CHECK(robot.read().contains("A code has 4 digits, not 3."));
    robot.type("7");
    CHECK(robot.read().contains("Only the digits 1 to 6 fit."));
    robot.type("5");
    robot.press(ImGuiKey_Backspace);
    robot.type("4\n");
    CHECK(robot.mastermind().moves() == "1234");

    // With Num Lock on a keypad key also types its digit, and with it off it does not.
    for (const int digit : {6, 3}) {
        Robot::queue_key(ImGuiKey_Keypad0 + digit);
        Robot::queue_text(std::to_string(digit));
    }
    for (const ImGuiKey key : {ImGuiKey_Keypad3, ImGuiKey_Keypad2, ImGuiKey_KeypadEnter}) robot.press(key);
    robot.press(ImGuiKey_Enter);
    CHECK(robot.read().contains("You cracked it in 2 turns!"));
    robot.wait(2);
    robot.press(ImGuiKey_Enter);
    CHECK(robot.mastermind().seed() == next_seed(2930));
}

TEST_CASE("Mastermind is played by mouse") {
    Robot robot;
    robot.open_record("game=mastermind seed=2930");
    for (const char* label : {"peg 6", "peg 1", "Erase", "peg 3", "peg 3", "peg 1", "Guess", "Give up"})
        robot.click(label, "mastermind");
    CHECK(robot.mastermind().moves() == "6331");
    robot.click("Give up");
    CHECK(robot.mastermind().moves() == "6331,q");
    CHECK(robot.read().contains("You gave up."));
    CHECK(robot.read().contains("The code was 6 3 3 2."));
    robot.click("Play again (Enter)", "mastermind");
    CHECK(robot.mastermind().last() == 0);
}

TEST_CASE("Roadster is played by WASD, arrows and clicks, and each ending says why") {
    Robot robot;
    robot.open_record("game=roadster seed=101");
    robot.type("saaaaaaaw");
    robot.press(ImGuiKey_DownArrow);
    robot.press(ImGuiKey_DownArrow);
    const gui::Box floor = robot.extent("room", "roadster");
    const auto middle_of = [&](ImVec2 cell) {
        return floor.min + (floor.size() * (cell + ImVec2{0.5F, 0.5F}) / 15);
    };
    robot.click(middle_of({5, 8})); // Diagonally from E8, which is no move.
    CHECK(robot.roadster().game_progress().turns == 11);
    robot.click(middle_of({4, 8}));
    CHECK(robot.roadster().moves() == "saaaaaaawsss");
    CHECK(robot.read().contains("You found the Roadster in 12 turns!"));

    robot.open_record("game=roadster seed=26");
    robot.type("waaadaaawdaw");
    CHECK(robot.read().contains("You are the Starman!"));
    CHECK(robot.read().contains("You got into the Pinto while Elon was awake"));
}

TEST_CASE("Locked pegs stay for the next guess, and crossed-out digits can still be played") {
    Robot robot;
    robot.open_record("game=mastermind seed=2930");
    const auto with_tool = [&](ImGuiKey tool, std::string_view typed) {
        robot.press(tool);
        robot.type(typed);
    };
    with_tool(ImGuiKey_L, "l2");
    CHECK(robot.read().contains("There is no peg in place 2 yet."));
    robot.type("1334\n");
    with_tool(ImGuiKey_L, "l2");
    with_tool(ImGuiKey_L, "l3");
    robot.type("55\n6");
    robot.press(ImGuiKey_Backspace);
    robot.press(ImGuiKey_Backspace);
    robot.type("44\n");
    CHECK(robot.mastermind().moves() == "1334,5335,4334");

    robot.rest();
    const std::size_t plain = robot.picture();
    with_tool(ImGuiKey_X, "x5");
    CHECK(robot.picture() != plain);
    with_tool(ImGuiKey_X, "x5");
    CHECK(robot.picture() == plain);

    with_tool(ImGuiKey_X, "x5");
    robot.press(ImGuiKey_Escape);
    robot.type("5551\n");
    CHECK(robot.mastermind().moves().ends_with(",5551"));
    CHECK_FALSE(robot.app().game().status().assisted);

    with_tool(ImGuiKey_L, "l1");
    robot.open_record("game=mastermind seed=7 pegs=2");
    robot.type("12\n");
    CHECK(robot.mastermind().moves() == "12");
}

TEST_CASE("A bolt is its turn's headline") {
    Robot robot;
    robot.open_record("game=roadster seed=26 moves=waaa");
    CHECK(robot.read().contains("You bolt!"));
    robot.type("a");
    CHECK_FALSE(robot.read().contains("You bolt!"));
}

TEST_CASE("A burst of keys is played in order, each in the game that had the focus") {
    Robot robot;
    robot.open_record("game=roadster seed=101");
    robot.open_record("game=mastermind seed=2930");
    Robot::queue_text("1111\nwasd2222\n33");
    Robot::queue_key(ctrl | ImGuiKey_2);
    Robot::queue_text("saa1234\naad");
    Robot::queue_key(ctrl | ImGuiKey_1);
    robot.type("44\n");
    CHECK(robot.mastermind().moves() == "1111,2222,3344");
    CHECK(robot.roadster().moves() == "saaaad");
}

TEST_CASE("A click moves the keyboard to a game, and the menus give it back") {
    Robot robot;
    robot.open_record("game=roadster seed=101");
    robot.press(ctrl | ImGuiKey_1);
    CHECK(robot.read().contains("Click here or press Ctrl+2 to play."));
    robot.click(robot.pane("roadster").max - ImVec2{30, 20});
    robot.type("s");
    robot.press(ImGuiKey_F10);
    robot.type("a");
    robot.press(ImGuiKey_Escape);
    robot.type("d");
    CHECK(robot.roadster().moves() == "sd");
}

TEST_CASE("Typing in the seed box takes no turn, and a seed gives its game again") {
    Robot robot;
    robot.press(ctrl | ImGuiKey_2);
    robot.press(ImGuiKey_F2);
    robot.click("##seed", "seed");
    robot.type("wasd1234\n");
    CHECK(robot.roadster().last() == 0);
    CHECK(robot.mastermind().last() == 0);
    CHECK(robot.read().contains("A seed must be a whole number from 0 to 4294967295, not 'wasd1234'."));

    robot.press(ctrl | ImGuiKey_1);
    robot.click("##seed", "seed");
    robot.type("2930\n6332\n");
    CHECK(robot.mastermind().game_progress().result == Result::Won);
    robot.click("Restart", "seed");
    robot.type("6332\n");
    CHECK(robot.app().score.sitting().games().size() == 2);
}

TEST_CASE("Thirty moves give the same game with every panel open as with none") {
    const std::string moves = "adadadadadadadadadadadadadadad";
    const auto play = [&](bool with_panels) {
        Robot robot;
        if (with_panels)
            for (const char* key : {"room", "seed", "timeline", "state", "dice", "coach"}) robot.show(key);
        robot.open_record("game=roadster seed=2930");
        for (const char move : moves) {
            robot.type({&move, 1});
            if (with_panels) robot.press(ImGuiKey_F2);
        }
        return roadster::GameTimeline::from(robot.roadster()).state();
    };
    const roadster::State plain = play(false);
    CHECK(plain.turns == 30);
    CHECK(plain.elon_awake);
    CHECK(play(true) == plain);
}

TEST_CASE("A level and custom rules are chosen by keyboard alone") {
    Robot robot;
    const auto press_all = [&](std::initializer_list<ImGuiKeyChord> keys) {
        for (const ImGuiKeyChord key : keys) robot.press(key);
    };
    press_all({ctrl | ImGuiKey_N, ImGuiKey_DownArrow, ImGuiKey_Enter});
    CHECK(robot.mastermind().level().name == "easy");
    const Seed first = robot.mastermind().seed();
    press_all({ctrl | ImGuiKey_N, ImGuiKey_Enter});
    CHECK(robot.mastermind().level().name == "easy");
    CHECK(robot.mastermind().seed() != first);

    press_all({ctrl | ImGuiKey_R, ImGuiKey_DownArrow, ImGuiKey_DownArrow, ImGuiKey_DownArrow, ImGuiKey_Space,
               ImGuiKey_Tab});
    robot.type("5");
    press_all({ImGuiMod_Shift | ImGuiKey_Tab, ImGuiKey_Enter});
    CHECK(text::write_pairs(robot.mastermind().rules()) == "pegs=5 colours=5");
    robot.type("12345\n");
    CHECK(robot.mastermind().moves() == "12345");
}

TEST_CASE("New game starts today's game or a typed seed on a level, and a bad seed costs nothing") {
    Robot robot;
    robot.click("New game", "roadster");
    for (const char* label : {"Hunted", "Today's game", "Start"}) robot.click(label);
    CHECK(robot.roadster().level().name == "hunted");
    CHECK(robot.roadster().seed() / 1'000'000 == 20);

    robot.click("New game", "roadster");
    robot.click("Seed");
    robot.type("x\n");
    CHECK(robot.read().contains("A seed must be a whole number"));
    robot.type("101\ns");
    CHECK(robot.app().game().record().contains("seed=101 hunt=100 wake=25"));
    CHECK(robot.roadster().moves() == "s");
}

TEST_CASE("The loop sleeps for good once nothing changes, whatever is open") {
    Robot robot;
    for (const gui::WindowInfo& info : robot.workspace().windows()) {
        robot.show(info.key);
        CHECK_FALSE(robot.frame().has_value());
    }
}

// Endings.

/// The value on the tile of this name.
std::string score(Robot& robot, const std::string& name) {
    robot.rest();
    const std::string screen = robot.read();
    std::smatch found;
    return std::regex_search(screen, found, std::regex("\\b" + name + "\\s+(\\S+)")) ? found.str(1) : "";
}

TEST_CASE("An ending shows par, and the best and the streak of its level", "[threads]") {
    const ScratchFolder home;
    {
        Robot robot(home);
        robot.open_record("game=mastermind seed=2930");
        CHECK(score(robot, "Par").empty());
        robot.type("1234\n6332\n");
        CHECK(score(robot, "Par") == "5");
        CHECK(score(robot, "Best") == "2");
        CHECK_FALSE(robot.app().game().status().assisted);
    }
    Robot robot(home);
    robot.open_record("game=mastermind seed=1 secret=1111");
    robot.type("1111\n");
    CHECK(score(robot, "Best") == "2"); // From the last start, and not from this assisted game.

    robot.open_record("game=mastermind seed=5 rounds=10");
    robot.type("1234\n1234\n" + to_string(mastermind::GameTimeline::from(robot.mastermind()).state().secret) +
               "\n");
    CHECK(score(robot, "Best") == "3");
    CHECK(score(robot, "Streak") == "1");
    robot.type("\n1234\n");
    robot.give_up();
    CHECK(score(robot, "Streak") == "0");

    robot.show("statistics");
    CHECK(robot.read().contains("Ten rounds"));
    robot.click("##level", "statistics");
    robot.click("Easy");
    CHECK(robot.read().contains("No game has ended here yet."));
}

TEST_CASE("A copied result holds the score and the start of the game, and no move or set-up", "[threads]") {
    const bool in_a_browser = GENERATE(false, true);
    Robot robot(ImVec2{1600, 900}, in_a_browser ? laptop_browser() : platform::Host{});
    robot.open_record("game=mastermind seed=2930 rounds=10");
    robot.type("1234\n6332\n");
    robot.rest();
    robot.press(ImGuiKey_C);
    CHECK(robot.platform.clipboard ==
          std::string("Mastermind, Ten rounds: won in 2 turns. Par is 5.\n") +
              (in_a_browser ? "https://example.edu/glassbox.html#game=mastermind&seed=2930&rounds=10"
                            : "game=mastermind seed=2930 rounds=10"));
    robot.press(ctrl | ImGuiKey_V);
    CHECK(robot.mastermind().last() == 0);
    CHECK(robot.mastermind().level().name == "ten-rounds");

    robot.open_record("game=mastermind secret=1122 moves=1234,q");
    robot.rest();
    robot.click("Copy result (C)", "mastermind");
    CHECK(robot.platform.clipboard.starts_with(
        "Mastermind, Classic: gave up after 1 turn, assisted. Par is 1.\n"));
    CHECK(robot.platform.clipboard.ends_with("puzzle=d437c2c87215"));
}

TEST_CASE("The boards stay where they are when a game ends", "[threads]") {
    Robot robot(GENERATE(ImVec2{1366, 768}, ImVec2{390, 844}, ImVec2{844, 390}));
    robot.open_record("game=roadster seed=42");
    const gui::Box before = robot.extent("room", "roadster");
    robot.type("ww");
    robot.rest();
    REQUIRE(robot.roadster().game_progress().result == Result::Won);
    const gui::Box after = robot.extent("room", "roadster");
    CHECK(after.min == before.min);
    CHECK(after.max == before.max);
}

TEST_CASE("Each ending has a scene, which obeys the setting and delays no key", "[threads]") {
    const auto [record, last_move] =
        GENERATE(table<std::string, std::string>({{"game=roadster seed=42 moves=w", "w"},
                                                  {"game=roadster seed=26 moves=waaadaaawda", "w"},
                                                  {"game=mastermind seed=2930", "6332\n"}}));
    const auto [animations, less_motion] =
        GENERATE(table<bool, bool>({{true, false}, {false, false}, {true, true}}));
    Robot robot;
    robot.app().settings.animations = animations;
    robot.platform.has_less_motion = less_motion;
    robot.open_record(record);
    robot.type(last_move);
    robot.rest();
    const std::size_t last_picture = robot.picture();

    // Again, now that par and the history are known.
    robot.press(ImGuiKey_PageUp);
    robot.press(ImGuiKey_PageDown);
    CHECK((robot.picture() != last_picture) == (animations && !less_motion));
    robot.press(ctrl | ImGuiKey_Enter);
    CHECK(robot.app().timeline().last() == 0);
}

} // namespace
} // namespace glassbox::testing
