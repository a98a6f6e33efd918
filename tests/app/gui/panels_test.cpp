// The Timeline, State, Dice and Seed windows, set-ups placed by hand, and what reveal keeps hidden.
#include "app/gui/robot.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::testing {
namespace {

TEST_CASE("Undo, redo and a move in the past, whose old line can be brought back") {
    Robot robot;
    robot.open_record("game=mastermind seed=2930");
    robot.type("1111\n2222\n");
    robot.press(ImGuiKey_PageUp);
    robot.press(ImGuiKey_PageDown);
    CHECK_FALSE(robot.app().game().status().assisted);
    robot.press(ctrl | ImGuiKey_Z);
    robot.press(ctrl | ImGuiKey_Z);
    robot.press(ctrl | ImGuiKey_Y);
    CHECK(robot.read().contains("Turn 1"));
    CHECK(robot.app().game().status().assisted);

    robot.type("3333\n");
    CHECK(robot.mastermind().moves() == "1111,3333");
    robot.show("timeline");
    robot.click("Bring back…", "timeline");
    robot.click("1. After turn 1: 2222");
    CHECK(robot.mastermind().moves() == "1111,2222");
}

TEST_CASE("A replay breaks when Elon wakes, and every window shows that turn") {
    Robot robot(ImVec2{1920, 1080});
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
    CHECK(robot.app().score.sitting().games().empty());
}

TEST_CASE("Pointing at a clue explains it, but only with the code revealed") {
    Robot robot;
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
    Robot robot(ImVec2{1920, 1080});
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
    Robot robot(ImVec2{1920, 1400});
    robot.press(ImGuiKey_F2);
    robot.click("Find a seed for a lesson", "seed");
    robot.click("##wanted-secret", "seed");
    robot.type("6332\n");
    robot.rest();
    robot.click("2930", "seed");
    CHECK(robot.mastermind().seed() == 2930);
}

// With reveal off, nothing on the screen may depend on hidden state.

/// A command is given the whole state, so a game's window must have no way to queue one.
template <class Asker>
constexpr bool can_queue_commands = requires(Asker& asker) { asker.ask(gui::Command{}); };
template <class Asker>
constexpr bool can_be_cast_to_requests = requires(Asker& asker) { static_cast<gui::Requests&>(asker); };
static_assert(can_queue_commands<gui::Requests> && !can_be_cast_to_requests<gui::Frame>);
static_assert(!can_queue_commands<decltype(gui::AnyGameContext::requests)> &&
              !can_queue_commands<decltype(gui::AnyGameContext::frame)>);

/// With each picture goes all that a screen reader has been told.
using Picture = std::tuple<std::size_t, std::vector<gui::accessibility::Region>, std::string>;

std::vector<Picture> pictures_of(const std::string& record, bool revealed) {
    Robot robot(ImVec2{1600, 900}, laptop_browser());
    robot.shell.accessible()->speech.clear();
    robot.open_record("game=mastermind seed=1");
    robot.open_record("game=roadster seed=1");
    robot.open_record(record);
    robot.workspace().set_revealed(revealed);
    const std::string game(robot.workspace().active_game().name);
    std::vector<Picture> pictures;
    for (const char* key : {"coach", "seed", "timeline", "state", "dice"}) {
        robot.show(key);
        robot.move_to(robot.pane(game).centre() - ImVec2{0, 90});
        robot.rest();
        pictures.emplace_back(robot.picture(), robot.shell.accessible()->regions,
                              robot.shell.accessible()->speech);
    }
    return pictures;
}

TEST_CASE("Games that differ only in hidden state look and sound the same until revealed") {
    const std::array<std::array<std::string, 2>, 2> twins{{
        {"game=mastermind secret=3456 moves=1122,1112", "game=mastermind secret=6543 moves=1122,1112"},
        {"game=roadster layout=A1,O1,O15,A15,H8 moves=wa", "game=roadster layout=B2,N1,O14,B15,H8 moves=wa"},
    }};
    for (const auto& [first, second] : twins) {
        CAPTURE(first);
        CHECK(pictures_of(first, false) == pictures_of(second, false));
        CHECK(pictures_of(first, true) != pictures_of(second, true));
    }
}

TEST_CASE("A watched game shows nothing of the turns to come, until revealed") {
    const ScratchFolder home;
    {
        Robot robot(home);
        robot.open_record("game=mastermind seed=2930 moves=1234,3333,2226,6332");
        robot.show("timeline");
        for (int press = 0; press < 3; ++press) robot.press(ImGuiKey_PageUp);
        robot.shell.sync();
    }
    Robot robot(home);
    robot.catch_up();
    CHECK(robot.mastermind().cursor() == 1);
    CHECK(robot.read().contains("1 2 3 4   O #"));
    CHECK_FALSE(robot.read().contains("6 3 3 2"));
    robot.press(ctrl | ImGuiKey_C);
    CHECK(robot.platform.clipboard.ends_with("turns=1 moves=1234"));

    robot.show("mastermind");
    robot.type("5555\n");
    robot.press(ImGuiKey_PageUp);
    CHECK(robot.read().contains("5 5 5 5"));
    robot.click("Bring back…", "timeline");
    robot.click("1. After turn 1: …");
    CHECK_FALSE(robot.read().contains("6 3 3 2"));
    robot.press(ImGuiKey_F2);
    CHECK(robot.read().contains("6 3 3 2   O O O O"));
}

TEST_CASE("A typed seed deals its own game after a set-up by hand, and a refused one keeps the keyboard") {
    Robot robot;
    robot.open_record("game=mastermind seed=2930 secret=1111");
    robot.show("seed");
    robot.click("##seed", "seed");
    robot.type("x\n");
    robot.wait(1);
    CHECK(robot.read().contains("A seed must be"));
    CHECK_FALSE(robot.read().contains("The same seed always"));
    robot.type("2930\n");
    CHECK(robot.mastermind().describe_setup() == "secret 6332");
}

TEST_CASE("Reveal brings Room in front of Statistics, where a figure can be dragged after a win",
          "[threads]") {
    Robot robot;
    robot.open_record("game=roadster layout=B1,A9,B9,H8,A1 moves=d");
    robot.show("statistics");
    robot.press(ImGuiKey_F2);
    REQUIRE(robot.read().contains("Elon: asleep at H8"));
    const ImVec2 middle = robot.extent("room", "room").centre();
    robot.drag(middle, middle + ImVec2{90, 0});
    CHECK(robot.roadster().last() == 0);
    robot.show("dice");
    CHECK(robot.read().contains("The set-up needed no draw."));
}

TEST_CASE("One key shows and hides the developer panels, and marks both games assisted") {
    Robot robot(ImVec2{1920, 1080});
    robot.open_record("game=roadster seed=42");
    CHECK_FALSE(robot.app().game().status().assisted);
    robot.press(ImGuiKey_F2);
    CHECK(robot.shell.arrangement().panes.size() == 5);
    CHECK(robot.read().contains("Elon: asleep at O2, reach 11"));
    CHECK(robot.read().contains("Chance to wake: north 3%"));
    robot.choose("View", "Reveal hidden state");
    CHECK(robot.shell.arrangement().panes.size() == 2);
    for (const GameKind* kind : testing::both_games()) CHECK(robot.workspace().game(*kind).status().assisted);
}

TEST_CASE("Reveal is never remembered") {
    const ScratchFolder home;
    {
        Robot robot(home);
        robot.press(ImGuiKey_F2);
        robot.shell.sync();
    }
    Robot robot(home);
    CHECK(robot.shell.arrangement().pane_of("code") == nullptr);
    CHECK(robot.shell.arrangement().pane_of("room") == nullptr);
}

} // namespace
} // namespace glassbox::testing
