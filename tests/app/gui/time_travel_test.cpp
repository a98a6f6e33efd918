// The Timeline, State and Dice windows, and lessons set up by hand.
#include "app/gui/robot.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::testing {
namespace {

TEST_CASE("Undo, redo and a move in the past, whose old line can be brought back") {
    const ScratchFolder home;
    Robot robot(home);
    robot.open_record("game=mastermind seed=2930");
    robot.type("1111\n2222\n");
    robot.press(ImGuiKey_PageUp);
    robot.press(ImGuiKey_PageDown);
    CHECK_FALSE(robot.bench().active().status().assisted);
    robot.press(ctrl | ImGuiKey_Z);
    robot.press(ctrl | ImGuiKey_Z);
    robot.press(ctrl | ImGuiKey_Y);
    CHECK(robot.read().contains("Turn 2"));
    CHECK(robot.bench().active().status().assisted);

    robot.type("3333\n");
    CHECK(robot.mastermind().moves() == "1111,3333");
    robot.show("timeline");
    robot.click("Bring back…", "timeline");
    robot.click("1. Left after turn 1: 1111,2222");
    CHECK(robot.mastermind().moves() == "1111,2222");
}

TEST_CASE("A replay breaks when Elon wakes, and every window shows that turn") {
    const ScratchFolder home;
    Robot robot(home, {1920, 1080});
    robot.open_record("game=roadster seed=2930 moves=wwaass");
    robot.press(ImGuiKey_F9);
    robot.press(ImGuiKey_F2);
    robot.click("##stop", "timeline");
    robot.click("Elon wakes");
    robot.click("##play", "timeline");
    CHECK(robot.roadster().cursor() == 0);
    robot.rest();
    CHECK(robot.roadster().cursor() == 2);

    const std::string screen = robot.read();
    CHECK(screen.contains("Turn 2"));
    CHECK(screen.contains("was M4"));
    CHECK(screen.contains("is under 3: Elon wakes"));
    CHECK_FALSE(screen.contains("Elon goes from"));

    robot.click("##first", "timeline");
    robot.click("Run", "timeline");
    CHECK(robot.roadster().cursor() == 2);
    robot.click("##first", "timeline");
    robot.press(ctrl | ImGuiKey_P);
    robot.rest();
    CHECK(robot.roadster().cursor() == 2);
    robot.click("##last", "timeline");
    CHECK(robot.roadster().cursor() == 6);
    CHECK(robot.bench().games.score().sitting().games().empty());
}

TEST_CASE("Pointing at a clue explains it, but only with the code revealed") {
    const ScratchFolder home;
    Robot robot(home);
    robot.open_record("game=mastermind secret=1234 moves=1122,5555");
    const auto is_explained = [&] {
        const gui::Box pane = robot.pane("mastermind");
        for (int row = 0; row < 20; ++row) {
            robot.move_to({pane.centre().x, pane.min.y + (20 * static_cast<float>(row))});
            if (robot.read().contains("The code's only 1 has already earned a mark")) return true;
        }
        return false;
    };
    CHECK_FALSE(is_explained());
    robot.press(ImGuiKey_F2);
    CHECK(is_explained());
}

TEST_CASE("A lesson is set up by typing a secret, or by dragging a figure") {
    const ScratchFolder home;
    Robot robot(home);
    robot.open_record("game=roadster layout=A1,O1,O15,A15,H8");
    robot.press(ImGuiKey_F2);
    robot.click("##secret", "code");
    robot.type("1 1 2 2\n1122\n");
    CHECK(robot.mastermind().game_progress().result == Result::Won);

    // Walk back to the room's first pixel, which belongs to A1.
    ImVec2 corner = robot.find("room", "room");
    const auto is_over_room = [&](ImVec2 point) {
        robot.move_to(point);
        return ImGui::IsAnyItemHovered();
    };
    for (const ImVec2 step : {ImVec2{-2, 0}, ImVec2{0, -2}})
        while (corner.x > 0 && corner.y > 0 && is_over_room(corner + step)) corner += step;
    robot.drag(corner, corner + ImVec2{100, 100});
    const roadster::Layout room = roadster::GameTimeline::from(robot.roadster()).state().layout;
    CHECK(room.roadster.x > 0);
    CHECK(room.roadster.x == room.roadster.y);
    CHECK(room.player == roadster::Cell{7, 7});
    robot.press(ctrl | ImGuiKey_Z);
    CHECK(text::write_pairs(robot.roadster().settings()) == "layout=A1,O1,O15,A15,H8");
}

TEST_CASE("The Seed window finds a seed for a secret") {
    const ScratchFolder home;
    Robot robot(home, {1920, 1400});
    robot.press(ImGuiKey_F2);
    robot.click("Find a seed for a lesson", "seed");
    robot.click("##wanted-secret", "seed");
    robot.type("6332");
    robot.click("Find", "seed");
    robot.rest();
    robot.click("2930", "seed");
    CHECK(robot.mastermind().seed() == 2930);
}

} // namespace
} // namespace glassbox::testing
