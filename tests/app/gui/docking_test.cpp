// Docking through real mouse and key events.
#include "app/gui/robot.hpp"
#include "gui/dock/saved_layouts.hpp"
#include "gui/widgets/theme.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <imgui_internal.h>

#include <set>

namespace glassbox::testing {
namespace {

using gui::Box;

ImVec2 point_in(Box box, ImVec2 fractions) {
    return box.min + (box.size() * fractions);
}

ImVec2 grip_of(const Robot& robot, const char* key) {
    return point_in(robot.tab(key), {0.3F, 0.5F});
}

bool floats(Robot& robot, const char* key) {
    return robot.shell.arrangement().pane_of(key)->floats;
}

TEST_CASE("A tab docks at each side of a pane, with a preview first") {
    Robot robot;
    const auto drop_at = [&](ImVec2 fractions) {
        robot.move_to(grip_of(robot, "mastermind"));
        robot.hold(true);
        CHECK(ImGui::GetForegroundDrawList()->VtxBuffer.empty());
        robot.move_to(point_in(robot.pane("roadster"), fractions));
        CHECK_FALSE(ImGui::GetForegroundDrawList()->VtxBuffer.empty());
        robot.hold(false);
    };
    drop_at({0.9F, 0.3F});
    CHECK(robot.pane("mastermind").min.x > robot.pane("roadster").max.x);
    drop_at({0.4F, 0.9F});
    CHECK(robot.pane("mastermind").min.y > robot.pane("roadster").max.y);
    drop_at({0.3F, 0.15F});
    CHECK(robot.pane("mastermind").max.y < robot.pane("roadster").min.y);
    drop_at({0.1F, 0.5F});
    CHECK(robot.pane("mastermind").max.x < robot.pane("roadster").min.x);
}

TEST_CASE("A tab joins another pane's tabs, is torn off, moved, resized and docked again") {
    Robot robot;
    robot.open_record("game=roadster seed=101");
    robot.drag(grip_of(robot, "mastermind"), robot.tab("roadster").centre() + ImVec2{300, 0});
    REQUIRE(robot.shell.arrangement().panes.size() == 1);
    CHECK(robot.shell.arrangement().panes.front().selected == "mastermind");
    robot.click(grip_of(robot, "roadster"));
    robot.type("s");
    CHECK(robot.roadster().moves() == "s");

    robot.drag(grip_of(robot, "roadster"), {500, 290});
    REQUIRE(floats(robot, "roadster"));
    const Box torn = robot.pane("roadster");
    robot.drag(torn.min + ImVec2{300, 10}, torn.min + ImVec2{220, -40});
    CHECK(robot.pane("roadster").min == torn.min - ImVec2{80, 50});
    const Box moved = robot.pane("roadster");
    robot.drag(moved.max - ImVec2{3, 3}, moved.max - ImVec2{103, 103});
    CHECK(robot.pane("roadster").size() == moved.size() - ImVec2{100, 100});
    robot.type("a");
    CHECK(robot.roadster().moves() == "sa");

    robot.drag(grip_of(robot, "roadster"), point_in(robot.pane("mastermind"), {0.95F, 0.3F}));
    CHECK_FALSE(floats(robot, "roadster"));
    CHECK(robot.shell.arrangement().panes.size() == 2);
}

TEST_CASE("A splitter is dragged, but never squeezes a pane away") {
    Robot robot;
    const auto bar = [&] { return ImVec2{robot.pane("mastermind").max.x + 3, 400}; };
    robot.drag(bar(), {1000, 400});
    CHECK(std::abs(bar().x - 1000) < 4);
    robot.drag(bar(), {-50, 400});
    CHECK(robot.pane("mastermind").size().x > 100);
}

TEST_CASE("A closed window comes back in its place, and the layout can be reset") {
    Robot robot;
    const gui::dock::Layout shipped = robot.workspace().layout();
    const Box place = robot.pane("mastermind");
    robot.click(robot.tab("mastermind").max - ImVec2{12, 14});
    CHECK(robot.shell.arrangement().pane_of("mastermind") == nullptr);
    CHECK(robot.workspace().focus() == "roadster");
    robot.choose("View", "Mastermind");
    CHECK(robot.pane("mastermind").max == place.max);

    robot.choose("Window", "Float");
    CHECK(floats(robot, "mastermind"));
    robot.choose("View", "Layouts");
    robot.click("Reset this layout");
    CHECK(robot.workspace().layout() == shipped);
}

TEST_CASE("Windows are reached, resized, floated and docked by keyboard alone") {
    Robot robot;
    const auto press_all = [&](std::initializer_list<ImGuiKey> keys) {
        for (const ImGuiKey key : keys) robot.press(key);
    };
    robot.press(ImGuiKey_F6);
    CHECK(robot.workspace().focus() == "roadster");
    const float width = robot.pane("roadster").size().x;
    robot.press(ctrl | ImGuiMod_Shift | ImGuiKey_RightArrow);
    CHECK(robot.pane("roadster").size().x > width);

    // Window, then its last item, Dock, then "At the edge", then "Left".
    press_all({ImGuiKey_F10, ImGuiKey_RightArrow, ImGuiKey_RightArrow, ImGuiKey_RightArrow,
               ImGuiKey_RightArrow, ImGuiKey_DownArrow, ImGuiKey_UpArrow, ImGuiKey_RightArrow,
               ImGuiKey_RightArrow, ImGuiKey_Enter});
    CHECK(robot.pane("roadster").max.x < robot.pane("mastermind").min.x);

    // The menus start from File again, and the game has the keyboard afterwards.
    press_all({ImGuiKey_F10, ImGuiKey_RightArrow, ImGuiKey_RightArrow, ImGuiKey_RightArrow,
               ImGuiKey_DownArrow, ImGuiKey_Enter});
    CHECK(robot.workspace().revealed());
    robot.type("ad");
    CHECK(robot.roadster().last() > 0);
}

TEST_CASE("The arrow keys scroll a panel past its last widget") {
    Robot robot(ImVec2{1280, 720});
    robot.press(ImGuiKey_F2);
    robot.show("state");
    for (int presses = 0; presses < 12; ++presses) robot.press(ImGuiKey_DownArrow);
    const ImGuiWindow& contents = *GImGui->NavWindow;
    CHECK(contents.ScrollMax.y > 0);
    CHECK(contents.Scroll.y == contents.ScrollMax.y);
}

TEST_CASE("Each preset places every window, and reveals nothing") {
    Robot robot(ImVec2{1280, 720});
    std::set<gui::dock::Key> every_window;
    for (const gui::WindowInfo& info : robot.workspace().windows()) every_window.insert(info.key);
    for (const auto& [key, text] : {std::pair{ImGuiKey_F8, gui::assets::teach_layout()},
                                    {ImGuiKey_F9, gui::assets::debug_layout()},
                                    {ImGuiKey_F7, gui::assets::play_layout()}}) {
        // Read the preset's own text, because the workspace would add a window that it lacks.
        const gui::dock::Layout preset = gui::dock::parse_layouts(text).value().arranged.front();
        const std::vector<gui::dock::Key> placed = preset.keys();
        CHECK(std::set(placed.begin(), placed.end()) == every_window);
        robot.press(key);
        CHECK(robot.workspace().layout() == preset);
        CHECK(robot.shell.arrangement().pane_of("room") == nullptr);
    }
}

/// The dock's window that the pointer would reach at this point.
std::string window_at(Robot& robot, ImVec2 point) {
    robot.move_to(point);
    return GImGui->HoveredWindow->RootWindow->Name;
}

TEST_CASE("A window torn off over another lands in front, and floating windows share tabs") {
    Robot robot;
    robot.show("help");
    robot.show("statistics");
    robot.drag(grip_of(robot, "help"), {200, 250});
    robot.drag(grip_of(robot, "statistics"), robot.pane("help").min + ImVec2{90, 120});
    const ImVec2 overlap = robot.pane("statistics").min + ImVec2{30, 60};
    CHECK(window_at(robot, overlap) == "###window/statistics");
    robot.click(grip_of(robot, "help"));
    CHECK(window_at(robot, overlap) == "###window/help");

    robot.press(ImGuiKey_F6);
    CHECK(robot.workspace().focus() == "statistics");
    robot.drag(grip_of(robot, "statistics"), robot.tab("help").centre() + ImVec2{150, 0});
    REQUIRE(robot.workspace().layout().floating.size() == 1);
    CHECK(robot.workspace().layout().floating.front().pane.tabs ==
          std::vector<gui::dock::Key>{"help", "statistics"});

    const Box before = robot.pane("help");
    robot.press(ImGuiMod_Alt | ImGuiKey_RightArrow);
    CHECK(robot.pane("help").min.x > before.min.x);
    CHECK(robot.pane("help").size() == before.size());
    robot.drag(grip_of(robot, "help"), {1200, 230});
    CHECK(robot.workspace().layout().floating.size() == 2);
}

TEST_CASE("Closing three tools by keyboard closes no game, whether they are docked or float") {
    for (const bool afloat : {false, true}) {
        Robot robot;
        const gui::dock::Layout& layout = robot.workspace().layout();
        const std::set<gui::dock::Key> closed = layout.closed;
        for (const char* tool : {"checker", "statistics", "help"}) {
            robot.show(tool);
            CHECK_FALSE(floats(robot, tool));
            if (afloat) robot.choose("Window", "Float");
        }
        for (int presses = 0; presses < 3; ++presses) robot.press(ctrl | ImGuiKey_W);
        CHECK(layout.closed == closed);
    }
}

TEST_CASE("A pane is maximised and restored by key, by a double click and from its tab's menu") {
    Robot robot;
    const gui::dock::Layout layout = robot.workspace().layout();
    const auto panes = [&] { return robot.shell.arrangement().panes.size(); };
    robot.press(ctrl | ImGuiKey_M);
    CHECK(panes() == 1);
    CHECK(robot.pane("mastermind").size().x > 1500);
    robot.click(grip_of(robot, "mastermind"));
    robot.hold(true);
    robot.hold(false);
    CHECK(panes() == 2);

    robot.right_click(grip_of(robot, "roadster"));
    robot.click("Maximise");
    CHECK(panes() == 1);
    CHECK(robot.pane("roadster").size().x > 1500);
    CHECK(robot.workspace().layout() == layout);

    const Box tab = robot.tab("roadster");
    robot.right_click({tab.max.x - 10, tab.centre().y}); // On its cross.
    robot.click("Maximise");
    CHECK(panes() == 2);
}

TEST_CASE("A preset keeps its changes, and a layout is saved by name, from one start to the next") {
    const ScratchFolder home;
    {
        Robot robot(home);
        robot.choose("Window", "Float");
        robot.press(ImGuiKey_F8);
        CHECK_FALSE(floats(robot, "mastermind"));
        robot.show("dice");
        robot.press(ImGuiKey_F2);
        robot.workspace().close("code");
        robot.choose("View", "Layouts");
        robot.click("Save layout as…");
        robot.type("Lecture 3\n");
        CHECK_FALSE(robot.workspace().is_shown("code"));
        robot.press(ImGuiKey_F7);
        CHECK(floats(robot, "mastermind"));
        robot.shell.sync();
    }
    Robot robot(home);
    const gui::Workspace& workspace = robot.workspace();
    CHECK(floats(robot, "mastermind"));
    REQUIRE(workspace.layouts().saved.size() == 1);
    CHECK(workspace.layouts().saved.front().name == "Lecture 3");
    robot.workspace().change_layouts([](gui::dock::SavedLayouts& layouts) { layouts.use("Lecture 3"); });
    CHECK(workspace.is_shown("dice"));
    robot.choose("View", "Layouts");
    robot.click("Delete this layout…");
    robot.click("Delete");
    CHECK(workspace.layouts().saved.empty());
    CHECK(workspace.layout().name == "Play");
}

TEST_CASE("Two windows that are floated get different places") {
    Robot robot;
    for (const char* game : {"mastermind", "roadster"}) {
        robot.show(game);
        robot.choose("Window", "Float");
    }
    CHECK(robot.tab("roadster").min.y >= robot.tab("mastermind").max.y);
}

TEST_CASE("F1 opens the rules of the focused game, and Escape goes back to it") {
    Robot robot;
    robot.press(ctrl | ImGuiKey_2);
    robot.press(ImGuiKey_F1);
    CHECK(robot.read().contains("Nightmare"));
    robot.click("Keys", "help");
    robot.press(ImGuiKey_Escape);
    CHECK_FALSE(robot.workspace().is_shown("help"));
    CHECK(robot.workspace().focus() == "roadster");
    robot.click("Rules", "mastermind");
    CHECK(robot.read().contains("Ten rounds"));
}

// Small screens.

bool is_in_front(Robot& robot, const char* key) {
    return robot.shell.arrangement().pane_of(key)->selected == key;
}

void check_no_column_is_cut() {
    for (int index = 0; index < GImGui->Tables.GetMapSize(); ++index) {
        const ImGuiTable& table = *GImGui->Tables.TryGetMapData(index);
        if (table.LastFrameActive != ImGui::GetFrameCount()) continue;
        for (const ImGuiTableColumn& column : table.Columns)
            if (column.IsEnabled) CHECK(column.ClipRect.GetWidth() >= column.WidthAuto);
    }
}

TEST_CASE("On a laptop reveal keeps the board's size, and Timeline and Dice leave it usable") {
    Robot robot(GENERATE(ImVec2{1280, 720}, ImVec2{1366, 768}));
    robot.open_record("game=mastermind secret=1234 moves=1122");
    const auto board_width = [] { return Robot::inner_window("/rows").Size.x; };
    const float before = board_width();
    robot.press(ImGuiKey_F2);
    CHECK(board_width() >= before);
    CHECK(Robot::inner_window("window/code").ScrollMax.y == 0);

    robot.show("timeline");
    robot.show("dice");
    for (const char* key : {"mastermind", "code", "timeline", "dice"}) CHECK(is_in_front(robot, key));
    CHECK(board_width() > 280);
    CHECK(Robot::inner_window("/panel").ScrollMax.y == 0);
    check_no_column_is_cut();
}

TEST_CASE("A window with no room is a tab of its neighbour, until it is clicked or there is room") {
    Robot robot(ImVec2{1366, 768});
    const gui::dock::Layout layout = robot.workspace().layout();
    robot.show("help");
    CHECK(robot.pane("roadster").min == robot.pane("mastermind").min);
    robot.click(grip_of(robot, "roadster"));
    CHECK(is_in_front(robot, "roadster"));
    CHECK(is_in_front(robot, "help"));
    const float width = robot.pane("roadster").size().x;
    robot.press(ctrl | ImGuiMod_Shift | ImGuiKey_RightArrow);
    CHECK(robot.pane("roadster").size().x > width);

    robot.workspace().close("help");
    robot.catch_up();
    CHECK(robot.pane("roadster").min.x > robot.pane("mastermind").max.x);
    CHECK(robot.workspace().layout().root.halves.front() == layout.root.halves.front());
}

TEST_CASE("At 200% the game in use fills the screen, and shares it with what was last asked for") {
    Robot robot(ImVec2{1366, 768});
    robot.app().settings.zoom = 200;
    robot.show("roadster");
    CHECK(robot.shell.arrangement().panes.size() == 1);
    robot.click({1300, 30}); // The menu bar has kept its Reveal button.
    for (const char* key : {"roadster", "room"}) CHECK(is_in_front(robot, key));
    robot.choose("View", "Coach");
    for (const char* key : {"roadster", "coach"}) CHECK(is_in_front(robot, key));
}

TEST_CASE("A narrow table drops its least useful columns, and has them again when there is room") {
    Robot robot(ImVec2{1280, 720});
    robot.open_record("game=roadster seed=42");
    robot.type("ww");
    robot.show("statistics");
    check_no_column_is_cut();
    CHECK(robot.read().contains("Mean"));
    CHECK_FALSE(robot.read().contains("Last"));
    robot.press(ctrl | ImGuiKey_M);
    check_no_column_is_cut();
    CHECK(robot.read().contains("Last"));
}

} // namespace
} // namespace glassbox::testing
