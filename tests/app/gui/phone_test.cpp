// A small screen, used by touch alone.
#include "app/gui/robot.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <imgui_internal.h>

namespace glassbox::testing {
namespace {

constexpr ImVec2 upright{390, 844};
constexpr ImVec2 sideways{844, 390};

/// The part of the screen on which the widget at `point` answers.
gui::Box target_at(Robot& robot, ImVec2 point) {
    const auto widget_at = [&](ImVec2 place) {
        ImGui::GetIO().AddMousePosEvent(place.x, place.y);
        robot.checked_frame();
        return GImGui->HoveredId;
    };
    const ImGuiID widget = widget_at(point);
    REQUIRE(widget != 0);
    const auto last_towards = [&](ImVec2 step) {
        ImVec2 place = point;
        while (widget_at(place + step) == widget) place += step;
        return place;
    };
    return {{last_towards({-1, 0}).x, last_towards({0, -1}).y},
            {last_towards({1, 0}).x + 1, last_towards({0, 1}).y + 1}};
}

/// Fails unless it is `cells` fingers wide and high. Gives its place.
gui::Box finger_sized(Robot& robot, ImVec2 point, float cells = 1) {
    const gui::Box target = target_at(robot, point);
    CHECK(target.size().x >= 44 * cells);
    CHECK(target.size().y >= 44 * cells);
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
    for (const char* label : {"peg 1", "peg 9", "peg 9", "Erase", "peg 5", "Guess"})
        tap(robot, label, "mastermind");
    CHECK(robot.mastermind().standing().result == Result::Won);
    tap(robot, "Play again", "mastermind");
    CHECK(robot.mastermind().last() == 0);

    robot.open_record("game=roadster seed=2930");
    const gui::Box pad = finger_sized(robot, robot.find("close-up", "roadster"), 3);
    for (const ImVec2 step : {ImVec2{0, -1}, {-1, 0}, {0, 1}, {1, 0}})
        robot.click(pad.centre() + (step * pad.size() / 3));
    CHECK(robot.roadster().moves() == "wasd");
}

TEST_CASE("On a phone reveal shows on the board, and the switcher leaves no coach open") {
    const ScratchFolder home;
    Robot robot(home, upright, phone_browser());
    const gui::Desk& desk = robot.bench().desk;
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
