// Links, and what else differs in a browser.
#include "app/gui/robot.hpp"
#include "gui/frame/address.hpp"

#include <catch2/catch_test_macros.hpp>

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
        robot.shell.save();
    }
    Robot robot(home);
    robot.press(ctrl | ImGuiKey_L);
    CHECK(robot.platform.clipboard.starts_with("https://example.edu/g.html?id=1,2&x='y'#"));
}

TEST_CASE("The address shows neither the future nor a set-up, and opening it again changes nothing") {
    const ScratchFolder home;
    Robot robot(home, {1600, 900}, laptop_browser());
    robot.open_record("game=mastermind seed=2930");
    robot.type("1234\n1111\n");
    robot.press(ImGuiKey_PageUp);
    const std::string fragment = gui::fragment_to_show(robot.bench());
    CHECK(fragment == "game=mastermind&seed=2930&moves=1234");
    CHECK(gui::open_fragment(robot.bench(), fragment));
    CHECK(robot.mastermind().moves() == "1234,1111");
    CHECK(robot.bench().games.score().sitting().games().empty());

    robot.press(ImGuiKey_PageUp);
    robot.press(ImGuiKey_F2);
    CHECK(gui::fragment_to_show(robot.bench()) == "game=mastermind&seed=2930");

    CHECK(gui::open_fragment(robot.bench(), "game=mastermind&secret=6543"));
    CHECK(gui::fragment_to_show(robot.bench()).empty());
}

TEST_CASE("In a browser no shortcut is one that the browser keeps, and Help names those that work") {
    const ScratchFolder home;
    Robot robot(home, {1600, 2000}, laptop_browser());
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
    CHECK(robot.bench().desk.focus() == "roadster");
    robot.show("help");
    robot.click("Keys", "help");
    CHECK(robot.read().contains("Alt+W"));
    CHECK_FALSE(robot.read().contains("Ctrl+W"));
    ImGui::GetIO().ConfigMacOSXBehaviors = true;
    CHECK(robot.read().contains("Cmd+Z"));
    CHECK_FALSE(robot.read().contains("Ctrl"));
}

} // namespace
} // namespace glassbox::testing
