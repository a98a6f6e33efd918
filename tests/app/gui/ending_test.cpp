// What a game shows when it ends.
#include "app/gui/robot.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <regex>

namespace glassbox::testing {
namespace {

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
        CHECK_FALSE(robot.bench().active().status().assisted);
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
    robot.press(ctrl | ImGuiKey_G);
    CHECK(score(robot, "Streak") == "0");

    robot.show("statistics");
    CHECK(robot.read().contains("Ten rounds"));
    robot.click("##level", "statistics");
    robot.click("Easy");
    CHECK(robot.read().contains("No game has ended here yet."));
}

TEST_CASE("A copied result holds the score and the start of the game, and no move or set-up", "[threads]") {
    const ScratchFolder home;
    const bool in_a_browser = GENERATE(false, true);
    Robot robot(home, {1600, 900}, in_a_browser ? laptop_browser() : platform::Host{});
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
    const ScratchFolder home;
    Robot robot(home, GENERATE(ImVec2{1366, 768}, ImVec2{390, 844}, ImVec2{844, 390}));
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
    const bool animations = GENERATE(true, false);
    const ScratchFolder home;
    Robot robot(home);
    robot.bench().settings.animations = animations;
    robot.open_record(record);
    robot.type(last_move);
    robot.rest();
    const std::size_t last_picture = robot.picture();

    // Again, now that par and the history are known.
    robot.press(ImGuiKey_PageUp);
    robot.press(ImGuiKey_PageDown);
    CHECK((robot.picture() != last_picture) == animations);
    robot.press(ImGuiKey_Enter);
    CHECK(robot.bench().active().timeline().last() == 0);
}

} // namespace
} // namespace glassbox::testing
