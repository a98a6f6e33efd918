// The windows that think in the background: coaches, strategies and simulation.
#include "app/gui/robot.hpp"
#include "gui/window/task.hpp"

#include <catch2/catch_test_macros.hpp>

#include <stdexcept>

namespace glassbox::testing {
namespace {

TEST_CASE("The Mastermind coach counts, judges a typed guess, plays and reviews", "[threads]") {
    Robot robot;
    robot.open_record("game=mastermind seed=42");
    robot.choose("View", "Coach");
    CHECK(robot.app().game().status().assisted);
    robot.type("1122\n");
    robot.rest();
    CHECK(robot.read().contains("256 codes still possible"));
    robot.type("3");
    CHECK(robot.read().contains("3 … can still be the code."));
    robot.type("415");
    CHECK(robot.read().contains("3 4 1 5 is ruled out by turn 1."));
    CHECK(robot.read().contains("How your guess splits them"));

    robot.click("Let the strategy play", "coach");
    robot.rest();
    CHECK(robot.mastermind().game_progress().result == Result::Won);
    CHECK(robot.read().contains("1.  1 1 2 2  left 256 codes"));
}

TEST_CASE("The coach follows the active game, and assists only that one", "[threads]") {
    Robot robot;
    const Controller& other = robot.workspace().game(robot.roadster().kind());
    robot.show("coach");
    CHECK(robot.read().contains("1296 codes still possible"));
    CHECK_FALSE(other.status().assisted);
    robot.press(ctrl | ImGuiKey_2);
    CHECK(robot.read().contains("The Roadster can be on"));
    CHECK(other.status().assisted);
}

TEST_CASE("On a very large board the coach says that it sampled", "[threads]") {
    Robot robot;
    robot.open_record("game=mastermind secret=247999 pegs=6 colours=9 moves=112345,123678");
    robot.show("coach");
    CHECK(robot.read().contains("Sampled"));
}

TEST_CASE("The coach offers the optimum only on a board where it is quick", "[threads]") {
    Robot robot;
    robot.show("coach");
    robot.click("##strategy", "coach");
    CHECK(robot.read().contains("optimal"));
    robot.click("optimal");
    robot.wait_to_read("1123 leads to a win in 4.340 guesses");

    robot.open_record("game=mastermind secret=12345 pegs=5 moves=11223");
    robot.wait_to_read("leaves at most");
    robot.click("##strategy", "coach");
    CHECK(robot.read().contains("entropy"));
    CHECK_FALSE(robot.read().contains("optimal"));
}

TEST_CASE("The strategies stand side by side, and long work can be cancelled", "[threads]") {
    Robot robot;
    robot.show("strategies");
    const std::string screen = robot.read();
    for (const char* text : {"7471", "5801", "5696", "5722", "5668", "5625", "no marks: 256 codes"})
        CHECK(screen.contains(text));
    CHECK(screen.contains("minimax plays the guess"));
    CHECK_FALSE(screen.contains("the lowest code"));
    robot.press(ImGuiMod_Ctrl | ImGuiKey_M);
    CHECK(robot.read().contains("the lowest code"));

    robot.click("##pegs", "strategies");
    robot.type("6\n");
    robot.click("##colours", "strategies");
    robot.type("8\n");
    robot.click("Compare", "strategies");
    // The simple strategy is soon done. Minimax then takes many seconds, and shows its bar after a moment.
    robot.wait_to_read("111111");
    for (int frames = 0; frames < 12; ++frames) robot.checked_frame();
    robot.wait_to_read("Solving with minimax, which takes about");
    robot.click("Cancel", "strategies");
    robot.rest();
    CHECK_FALSE(robot.read().contains("Cancel"));
    CHECK_FALSE(robot.read().contains("Decision tree"));
}

TEST_CASE("The Roadster coach suggests a move, and a bot plays the room on the timeline") {
    Robot robot;
    robot.open_record("game=roadster seed=42 moves=w");
    robot.show("coach");
    CHECK(robot.read().contains("The Roadster can be on 1 cell"));
    robot.click("Play it", "coach");
    CHECK(robot.roadster().game_progress().result == Result::Won);

    robot.click("Play this room", "coach");
    robot.wait_for_playback();
    robot.rest();
    CHECK(robot.roadster().game_progress().result == Result::Won);
    CHECK(robot.app().score.sitting().games().size() == 1);
}

TEST_CASE("A simulated game opens on the timeline", "[threads]") {
    Robot robot;
    robot.show("roadster");
    robot.show("strategies");
    CHECK(robot.read().contains("2000 games each"));
    robot.press(ctrl | ImGuiKey_M);
    robot.click("##game", "strategies");
    robot.type("41\n");
    robot.click("Watch", "strategies");
    robot.wait_for_playback();
    CHECK(robot.roadster().seed() == 42);
    CHECK(robot.roadster().last() > 0);
    CHECK(robot.workspace().is_shown("timeline"));
}

TEST_CASE("Background work that throws is shown as an error, and play goes on", "[threads]") {
    Robot robot;
    gui::Task<int> task;
    task.start([](Progress& /*progress*/) -> Expected<int> { throw std::out_of_range("no such round"); });
    gui::Requests requests(robot.app());
    while (!task.poll(requests)) robot.checked_frame();
    CHECK_FALSE(task.take());
    CHECK(robot.read().contains("That work failed: no such round."));
    robot.type("1234\n");
    CHECK(robot.mastermind().moves() == "1234");
}

TEST_CASE("The result of long work is followed by frames in which its window can settle", "[threads]") {
    Robot robot;
    gui::Task<int> task;
    task.start([](Progress& /*progress*/) -> Expected<int> { return 1; });
    robot.wait(1);
    gui::Requests requests(robot.app());
    while (!task.poll(requests)) robot.checked_frame();
    CHECK(requests.sleep() == 0.0);
}

} // namespace
} // namespace glassbox::testing
