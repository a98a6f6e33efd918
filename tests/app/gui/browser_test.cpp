// Links, a small screen that is used by touch alone, and what else differs in a browser.
#include "app/gui/robot.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <imgui_internal.h>

#include <set>

namespace glassbox::testing {
namespace {

TEST_CASE("The desktop asks once for the page's address, and opens a pasted link") {
    const ScratchFolder home;
    {
        Robot robot(home);
        robot.open_record("game=roadster seed=2930 moves=wwaa");
        robot.press(ImGuiKey_PageUp);
        robot.press(ctrl | ImGuiKey_L);
        robot.type("https://example.edu/g.html?id=1,2&x='y'\n");
        CHECK(robot.platform.clipboard.starts_with("https://example.edu/g.html?id=1,2&x='y'#"));
        robot.press(ctrl | ImGuiMod_Shift | ImGuiKey_N);
        robot.press(ctrl | ImGuiKey_V);
        CHECK(robot.roadster().moves() == "wwa");
        robot.shell.sync();
    }
    Robot robot(home);
    robot.press(ctrl | ImGuiKey_L);
    CHECK(robot.platform.clipboard.starts_with("https://example.edu/g.html?id=1,2&x='y'#"));
}

TEST_CASE("The address shows neither the future nor a set-up, and opening it again changes nothing") {
    Robot robot(ImVec2{1600, 900}, laptop_browser());
    robot.open_record("game=mastermind seed=2930");
    robot.type("1234\n1111\n");
    robot.press(ImGuiKey_PageUp);
    const std::string fragment = robot.documents().fragment(robot.app());
    CHECK(fragment == "game=mastermind&seed=2930&moves=1234");
    CHECK(robot.documents().open_fragment(robot.app(), fragment));
    CHECK(robot.mastermind().moves() == "1234,1111");
    CHECK(robot.app().score.sitting().games().empty());

    robot.press(ImGuiKey_PageUp);
    robot.press(ImGuiKey_F2);
    CHECK(robot.documents().fragment(robot.app()) == "game=mastermind&seed=2930");

    CHECK(robot.documents().open_fragment(robot.app(), "game=mastermind&secret=6543"));
    CHECK(robot.documents().fragment(robot.app()).empty());
}

TEST_CASE("A link holds neither the page's query string nor the player's name") {
    Robot robot(ImVec2{1600, 900}, {.page = "https://example.edu/g.html?token=secret"});
    robot.app().settings.name = "Ada";
    robot.press(ImGuiMod_Alt | ImGuiKey_L);
    CHECK(robot.platform.clipboard.starts_with("https://example.edu/g.html#"));
    CHECK_FALSE(robot.platform.clipboard.contains("Ada"));
    robot.choose("File", "Web page's address…");
    robot.type("https://example.org/\n");
    robot.press(ImGuiMod_Alt | ImGuiKey_L);
    CHECK(robot.platform.clipboard.starts_with("https://example.org/#"));
}

TEST_CASE("In a browser no shortcut is one that the browser keeps, and Help names those that work") {
    Robot robot(ImVec2{1600, 2000}, laptop_browser());
    std::set<ImGuiKeyChord> used;
    for (const gui::Action& action : robot.shell.actions())
        for (const ImGuiKeyChord chord : action.shortcuts) CHECK(used.insert(chord).second);
    for (const ImGuiKey key : {ImGuiKey_W, ImGuiKey_N, ImGuiKey_T, ImGuiKey_Q, ImGuiKey_R, ImGuiKey_L,
                               ImGuiKey_1, ImGuiKey_0, ImGuiKey_Tab})
        CHECK_FALSE(used.contains(ctrl | key));
    for (const ImGuiKey key : {ImGuiKey_F5, ImGuiKey_F6, ImGuiKey_F7, ImGuiKey_F11, ImGuiKey_F12})
        CHECK_FALSE(used.contains(key));
    CHECK_FALSE(used.contains(ImGuiMod_Alt | ImGuiKey_LeftArrow));

    CHECK(robot.read().contains("press Alt+2 to play"));
    robot.press(ImGuiMod_Alt | ImGuiKey_2);
    CHECK(robot.workspace().focus() == "roadster");
    robot.show("help");
    robot.click("Keys", "help");
    CHECK(robot.read().contains("Alt+W"));
    CHECK_FALSE(robot.read().contains("Ctrl+W"));
    ImGui::GetIO().ConfigMacOSXBehaviors = true;
    CHECK(robot.read().contains("Cmd+Z"));
    CHECK_FALSE(robot.read().contains("Ctrl"));
}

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
    Robot robot(GENERATE(as<ImVec2>(), upright, sideways), phone_browser());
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
    Robot robot(GENERATE(as<ImVec2>(), upright, sideways), phone_browser());
    tap(robot, "New game", "mastermind");
    tap(robot, "Super", {});
    CHECK(Robot::inner_window("/levels").ScrollMax.y == 0);
    tap(robot, "Start", {});
    CHECK(robot.mastermind().level().title == "Super");
}

TEST_CASE("On a phone reveal shows on the board, and the switcher leaves no coach open") {
    Robot robot(upright, phone_browser());
    const gui::Workspace& workspace = robot.workspace();
    const auto switch_to = [&](const char* title) {
        robot.click(finger_sized(robot, {160, 25}).centre());
        robot.click(title);
    };
    switch_to("Roadster");
    for (const bool revealed : {true, false}) {
        robot.click(finger_sized(robot, {350, 25}).centre());
        CHECK(workspace.focus() == "roadster");
        CHECK(workspace.reveals_on_board() == revealed);
    }
    switch_to("Coach");
    CHECK(robot.shell.arrangement().pane_of("coach") != nullptr);
    switch_to("Mastermind");
    CHECK_FALSE(workspace.is_shown("coach"));
}

TEST_CASE("On a phone only what is on the screen assists a game") {
    Robot robot(upright, phone_browser());
    robot.show("coach");
    robot.open_record("game=mastermind seed=2930");
    CHECK(robot.workspace().is_shown("coach"));
    CHECK_FALSE(robot.app().game().status().assisted);
    robot.press(ImGuiKey_F2);
    CHECK(robot.app().game().status().assisted);
    CHECK_FALSE(robot.workspace().game(kind_of<roadster::Game>()).status().assisted);
}

TEST_CASE("The loop does not sleep on a half-sized screen after a link or a turn of the phone") {
    Robot robot(upright, phone_browser());
    robot.open_record("game=roadster seed=1");
    for (const ImVec2 screen : {upright, sideways}) {
        robot.rest();
        ImGui::GetIO().DisplaySize = screen;
        robot.workspace().show("mastermind");
        CHECK(robot.frame() == 0);
    }
}

TEST_CASE("A finger scrolls a list without choosing from it") {
    Robot robot(sideways, phone_browser());
    robot.click({160, 25});
    robot.drag({160, 350}, {160, 100});
    REQUIRE_FALSE(GImGui->OpenPopupStack.empty());
    CHECK(GImGui->OpenPopupStack.back().Window->Scroll.y == 250);
    CHECK(robot.workspace().focus() == "mastermind");
}

TEST_CASE("A finger scrolls from text, and from the board without locking a peg") {
    Robot robot(sideways, phone_browser());
    robot.open_record("game=mastermind secret=1234 moves=1111,2222,3333,4444,5555,6666,1122,1133,1144");
    const ImGuiWindow& rows = Robot::inner_window("/rows");
    REQUIRE(rows.Scroll.y > 0);
    robot.drag(rows.Rect().GetCenter(), rows.Rect().GetCenter() + ImVec2{0, 150});
    CHECK(rows.Scroll.y == 0);
    CHECK(robot.read().contains("to lock it"));

    robot.type("1234\n");
    for (const auto& [key, path] :
         {std::pair{"help", "/page"}, {"coach", "/contents"}, {"statistics", "/contents"}}) {
        robot.show(key);
        const ImGuiWindow* window = &Robot::inner_window(path);
        while (window->ScrollMax.y == 0 && window->ParentWindow != nullptr) window = window->ParentWindow;
        robot.drag({700, 370}, {700, 200});
        CHECK(window->Scroll.y > 0);
    }
}

TEST_CASE("With a phone's keyboard up, New game shows the seed box and Start, and asks for a number pad") {
    const auto [whole, left] =
        GENERATE(std::pair{upright, ImVec2{390, 400}}, std::pair{sideways, ImVec2{844, 150}},
                 std::pair{ImVec2{667, 320}, ImVec2{667, 120}});
    Robot robot(whole, phone_browser());
    tap(robot, "New game", "mastermind");
    tap(robot, "Seed", {});
    ImGui::GetIO().DisplaySize = left;
    robot.rest();
    CHECK((GImGui->InputTextState.Flags & ImGuiInputTextFlags_CharsDecimal) != 0);
    robot.type("2930");
    tap(robot, "Start", {});
    CHECK(robot.mastermind().seed() == 2930);
}

TEST_CASE("New game closes on Escape, and when a link brings the other game") {
    Robot robot(upright, phone_browser());
    tap(robot, "New game", "mastermind");
    tap(robot, "Easy", {});
    robot.press(ImGuiKey_Escape);
    CHECK(GImGui->OpenPopupStack.empty());
    tap(robot, "New game", "mastermind");
    robot.open_record("game=roadster seed=1");
    CHECK(GImGui->OpenPopupStack.empty());
}

TEST_CASE("On a phone a notice covers no control, and one with no button lets a tap through") {
    Robot robot(GENERATE(as<ImVec2>(), upright, sideways), phone_browser());
    robot.open_record("game=roadster seed=2930");
    const ImVec2 south = robot.extent("south", "roadster").centre();
    robot.app().notices.offer("The game of Roadster that you left is kept for later.", "Bring it back",
                              [](gui::AppState& /*app*/) {});
    robot.click(south);
    CHECK(robot.roadster().moves() == "s");

    robot.app().notices.dismiss();
    robot.app().notices.inform("Copied.");
    robot.catch_up();
    robot.move_to(Robot::inner_window("###notices").Rect().GetCenter());
    CHECK(std::string_view(GImGui->HoveredWindow->Name).contains("roadster"));
}

TEST_CASE("On a phone the Roadster coach brings its own map, and says when the game has ended") {
    Robot robot(upright, phone_browser());
    robot.open_record("game=roadster seed=42 moves=w");
    robot.show("coach");
    CHECK(Robot::inner_window("/words").Pos.y > 400);
    tap(robot, "Play it", "coach");
    CHECK(robot.read().contains("The game has ended"));
    CHECK_FALSE(robot.read().contains("Map shows"));
}

TEST_CASE("On a phone Help names no key or click, and the board says how to unlock a peg") {
    Robot robot(upright, phone_browser());
    robot.open_record("game=mastermind secret=1234 moves=1122");
    const ImGuiWindow& rows = Robot::inner_window("/rows");
    const ImVec2 peg = rows.Pos + ImVec2{rows.Size.x * 0.37F, 20};
    robot.click(peg);
    CHECK(robot.read().contains("Tap a locked peg to unlock it."));
    robot.click(peg);
    CHECK_FALSE(robot.read().contains("unlock"));

    robot.show("help");
    for (const char* page : {"Rules", "Windows"}) {
        tap(robot, page, "help");
        for (const char* word : {"Backspace", "lick", "F2", "Keys"}) CHECK_FALSE(robot.read().contains(word));
    }
}

} // namespace
} // namespace glassbox::testing
