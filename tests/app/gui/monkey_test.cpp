// Random input, sent to the whole interface.
#include "app/gui/robot.hpp"
#include "gui/dock/saved_layouts.hpp"
#include "history/history.hpp"

#include <catch2/catch_test_macros.hpp>
#include <imgui_internal.h>

namespace glassbox::testing {
namespace {

class Monkey {
public:
    Monkey(Robot& robot, Seed seed) : robot_(robot), dice_(seed, Stream::Bot) {}

    void act() {
        ImGuiIO& io = ImGui::GetIO();
        const int kind = dice_.below(100);
        if (kind < 30) {
            point_at(anywhere());
        } else if (kind < 36) {
            point_at(on_a_tab());
        } else if (kind < 62) {
            io.AddMouseButtonEvent(ImGuiMouseButton_Left, true);
            if (kind >= 56) point_at(anywhere());
            io.AddMouseButtonEvent(ImGuiMouseButton_Left, false);
        } else if (kind < 64) {
            io.AddMouseWheelEvent(0, static_cast<float>(dice_.below(11) - 5));
        } else if (kind < 66) {
            for (int peg = 0; peg < 4; ++peg) Robot::queue_text(std::to_string(dice_.below(6) + 1));
            Robot::queue_key(ImGuiKey_Enter);
        } else if (kind < 80) {
            Robot::queue_text(pick(std::string_view("wasdwasdwasd1234567890 %#\n")));
        } else if (kind < 91) {
            constexpr std::array keys{ImGuiKey_Tab,       ImGuiKey_Space,      ImGuiKey_Escape,
                                      ImGuiKey_Backspace, ImGuiKey_UpArrow,    ImGuiKey_DownArrow,
                                      ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_PageUp,
                                      ImGuiKey_Keypad3,   ImGuiKey_F10};
            Robot::queue_key(keys.at(dice_.below(keys.size())));
        } else if (kind < 97) {
            const gui::Action& action =
                robot_.shell.actions()[dice_.below(static_cast<int>(robot_.shell.actions().size()))];
            if (!action.shortcuts.empty()) Robot::queue_key(action.shortcuts.front());
        } else if (kind < 99) {
            const std::vector<gui::WindowInfo>& windows = robot_.workspace().windows();
            robot_.workspace().show(windows[dice_.below(static_cast<int>(windows.size()))].key);
        } else {
            io.DisplaySize = {static_cast<float>(1 + dice_.below(2500)),
                              static_cast<float>(1 + dice_.below(1500))};
        }
    }

    /// Gives the number of events that the frame took in.
    int run_frame() {
        robot_.checked_frame();
        const int events = GImGui->InputEventsTrail.Size;
        // The file picker reaches the real disk, which is no place for a monkey.
        if (const ImGuiWindow* modal = ImGui::GetTopMostPopupModal();
            modal != nullptr && std::string_view(modal->Name).ends_with("file-dialog")) {
            ImGui::GetIO().ClearEventsQueue();
            ImGui::GetIO().ClearInputKeys();
            ImGui::GetIO().ClearInputMouse();
            ImGui::ClosePopupToLevel(0, true);
        }
        return events;
    }

private:
    std::string_view pick(std::string_view characters) {
        return characters.substr(dice_.below(static_cast<int>(characters.size())), 1);
    }
    static void point_at(ImVec2 point) { ImGui::GetIO().AddMousePosEvent(point.x, point.y); }

    ImVec2 anywhere() {
        const ImVec2 screen = ImGui::GetIO().DisplaySize;
        return {static_cast<float>(dice_.below(static_cast<int>(screen.x) + 40) - 20),
                static_cast<float>(dice_.below(static_cast<int>(screen.y) + 40) - 20)};
    }

    ImVec2 on_a_tab() {
        const std::vector<gui::dock::Pane>& panes = robot_.shell.arrangement().panes;
        if (panes.empty()) return anywhere();
        const gui::dock::Rect tab = panes[dice_.below(static_cast<int>(panes.size()))].tabs.back().rect;
        return {tab.x + (tab.width / 3), tab.y + (tab.height / 2)};
    }

    Robot& robot_;
    Dice dice_;
};

void check_nothing_is_lost(Robot& robot) {
    gui::AppState& app = robot.app();
    const Expected<gui::dock::SavedLayouts> layout =
        gui::dock::parse_layouts(gui::dock::write_layouts(app.own_workspace().layouts()));
    REQUIRE(layout);
    REQUIRE(layout->arranged.front().keys().size() == app.own_workspace().windows().size());
    const gui::Presenter& presenter = robot.documents().lesson;
    if (presenter.draft().lesson)
        REQUIRE(lessons::read_lesson(lessons::write_lesson(*presenter.draft().lesson), presenter.tutors()));
    for (const GameKind* kind : testing::both_games()) {
        const std::expected<Record, RecordError> record =
            read_record(app.workspace().game(*kind).record(), testing::both_games());
        REQUIRE(record);
        REQUIRE(record->timeline->moves() == app.workspace().game(*kind).timeline().moves());
    }
}

void run_monkey(Seed seed, int events, const platform::Host& host = {},
                const std::function<void(gui::Presenter&, gui::AppState&)>& now_and_then = {}) {
    Robot robot(ImVec2{1600, 900}, host);
    for (const char* record : {"game=roadster seed=1", "game=mastermind seed=1"}) robot.open_record(record);
    Monkey monkey(robot, seed);
    int moves_seen = 0;
    for (int sent = 0, actions = 0; sent < events; ++actions) {
        if (now_and_then && actions % 100 == 0) now_and_then(robot.documents().lesson, robot.app());
        monkey.act();
        do {
            sent += monkey.run_frame();
        } while (gui::has_waiting_input());
        if (actions % 200 == 0) check_nothing_is_lost(robot);
        moves_seen = std::max(moves_seen, robot.roadster().last());
    }
    check_nothing_is_lost(robot);
    CHECK(moves_seen > 0);
    Progress progress;
    CHECK(stats::load_history(robot.app().score.history_file(), testing::both_games(), progress)
              .value()
              .unreadable_lines() == 0);
}

TEST_CASE("100,000 random events break nothing") {
    run_monkey(1, 100'000);
}

// Dear ImGui's own assertions judge the widgets, in the builds that have them.
TEST_CASE("New game outlasts a screen that is squeezed to nothing") {
    Robot robot;
    robot.click("New game", "mastermind");
    for (int side = 1; side < 60; ++side) {
        ImGui::GetIO().DisplaySize = {static_cast<float>(side), static_cast<float>(side)};
        robot.catch_up();
    }
    ImGui::GetIO().DisplaySize = {1600, 900};
    robot.catch_up();
    robot.click("Super");
    robot.click("Start");
    CHECK(robot.mastermind().level().title == "Super");
}

TEST_CASE("Random events break nothing on a touch screen") {
    run_monkey(3, 30'000, phone_browser());
}

TEST_CASE("Random events break no lesson, and leave a draft that can be read") {
    Dice dice(4, Stream::Bot);
    run_monkey(4, 30'000, {}, [&](gui::Presenter& presenter, gui::AppState& app) {
        const lessons::BuiltIn& lesson =
            lessons::built_in()[dice.below(static_cast<int>(lessons::built_in().size()))];
        presenter.open(app, lesson.text, lesson.name);
        presenter.go_to_step(app, dice.below(static_cast<int>(presenter.lesson()->steps.size())));
        if (dice.below(2) == 0) presenter.edit(app);
    });
}

TEST_CASE("Random events and background work do not race", "[threads]") {
    run_monkey(2, 5000);
}

} // namespace
} // namespace glassbox::testing
