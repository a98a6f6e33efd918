// A small screen, used by touch alone.
#include "app/gui/robot.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <imgui_internal.h>

namespace glassbox::testing {
namespace {

constexpr ImVec2 upright{390, 844};
constexpr ImVec2 sideways{844, 390};

/// Fails unless it is a finger wide and high. Gives its place.
gui::Box finger_sized(Robot& robot, ImVec2 point) {
    const gui::Box target = robot.extent(point);
    CHECK(target.size().x >= 44);
    CHECK(target.size().y >= 44);
    return target;
}

void tap(Robot& robot, const std::string& label, const gui::dock::Key& window) {
    CAPTURE(label);
    robot.click(finger_sized(robot, robot.find(label.c_str(), window)).centre());
}

TEST_CASE("On a phone both games are played on targets of 44 pixels") {
    const ScratchFolder home;
    Robot robot(home, GENERATE(as<ImVec2>(), upright, sideways), phone_browser());
    robot.open_record("game=mastermind pegs=3 colours=9 secret=195");
    CHECK(robot.shell.arrangement().panes.size() == 1);
    for (const char* label : {"peg 1", "peg 9", "peg 9", "Erase", "Cross out", "peg 2", "peg 5", "Guess"})
        tap(robot, label, "mastermind");
    CHECK(robot.mastermind().game_progress().result == Result::Won);
    tap(robot, "Play again", "mastermind");
    CHECK(robot.mastermind().last() == 0);

    robot.open_record("game=roadster seed=2930");
    for (const char* arrow : {"north", "west", "south", "east"}) tap(robot, arrow, "roadster");
    CHECK(robot.roadster().moves() == "wasd");
}

TEST_CASE("On a phone a level is started with no scrolling") {
    const ScratchFolder home;
    Robot robot(home, GENERATE(as<ImVec2>(), upright, sideways), phone_browser());
    tap(robot, "New game", "mastermind");
    tap(robot, "Super", {});
    CHECK(GImGui->OpenPopupStack.back().Window->ScrollMax.y == 0);
    tap(robot, "Start", {});
    CHECK(robot.mastermind().level().title == "Super");
}

TEST_CASE("On a phone reveal shows on the board, and the switcher leaves no coach open") {
    const ScratchFolder home;
    Robot robot(home, upright, phone_browser());
    const gui::WindowManager& desk = robot.bench().desk;
    const auto switch_to = [&](const char* title) {
        robot.click(finger_sized(robot, {160, 25}).centre());
        robot.click(title);
    };
    switch_to("Roadster");
    for (const bool revealed : {true, false}) {
        robot.click(finger_sized(robot, {350, 25}).centre());
        CHECK(desk.focus() == "roadster");
        CHECK(desk.reveals_on_board() == revealed);
    }
    switch_to("Coach");
    CHECK(robot.shell.arrangement().pane_of("coach") != nullptr);
    switch_to("Mastermind");
    CHECK_FALSE(desk.is_shown("coach"));
}

TEST_CASE("The loop does not sleep on a half-sized screen after a link or a turn of the phone") {
    const ScratchFolder home;
    Robot robot(home, upright, phone_browser());
    robot.open_record("game=roadster seed=1");
    for (const ImVec2 screen : {upright, sideways}) {
        robot.rest();
        ImGui::GetIO().DisplaySize = screen;
        robot.bench().desk.show("mastermind");
        CHECK(robot.frame() == 0);
    }
}

TEST_CASE("A finger scrolls a list without choosing from it") {
    const ScratchFolder home;
    Robot robot(home, sideways, phone_browser());
    robot.click({160, 25});
    robot.drag({160, 350}, {160, 100});
    REQUIRE_FALSE(GImGui->OpenPopupStack.empty());
    CHECK(GImGui->OpenPopupStack.back().Window->Scroll.y == 250);
    CHECK(robot.bench().desk.focus() == "mastermind");
}

} // namespace
} // namespace glassbox::testing
