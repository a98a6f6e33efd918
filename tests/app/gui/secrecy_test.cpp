// With reveal off, nothing on the screen may depend on hidden state.
#include "app/gui/robot.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::testing {
namespace {

std::vector<std::size_t> pictures_of(const std::string& record, bool revealed) {
    const ScratchFolder home;
    Robot robot(home);
    robot.open_record("game=mastermind seed=1");
    robot.open_record("game=roadster seed=1");
    robot.open_record(record);
    robot.bench().desk.set_revealed(revealed);
    const std::string game(robot.bench().desk.active_game().name);
    std::vector<std::size_t> pictures;
    for (const std::string& key : {std::string("coach"), std::string("seed"), std::string("timeline"),
                                   std::string("state"), std::string("dice")}) {
        robot.show(key);
        robot.move_to(robot.pane(game).centre() - ImVec2{0, 90});
        robot.rest();
        pictures.push_back(robot.picture());
    }
    return pictures;
}

TEST_CASE("Games that differ only in hidden state look the same until revealed") {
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
        robot.shell.save();
    }
    Robot robot(home);
    robot.catch_up();
    CHECK(robot.mastermind().cursor() == 1);
    CHECK(robot.read().contains("1 2 3 4   O #"));
    CHECK_FALSE(robot.read().contains("6 3 3 2"));
    robot.press(ctrl | ImGuiKey_C);
    CHECK(robot.platform.clipboard.ends_with("turns=1 moves=1234"));
    robot.press(ImGuiKey_F2);
    CHECK(robot.read().contains("6 3 3 2   O O O O"));
}

TEST_CASE("One key shows and hides the developer panels, and marks both games assisted") {
    const ScratchFolder home;
    Robot robot(home);
    robot.open_record("game=roadster seed=42");
    CHECK_FALSE(robot.bench().active().status().assisted);
    robot.press(ImGuiKey_F2);
    CHECK(robot.shell.arrangement().panes.size() == 5);
    CHECK(robot.read().contains("Elon: asleep at O2, reach 11"));
    CHECK(robot.read().contains("Chance to wake: north 3%"));
    robot.choose("View", "Reveal hidden state");
    CHECK(robot.shell.arrangement().panes.size() == 2);
    for (const GameKind* kind : testing::both_games())
        CHECK(robot.bench().games.controller(*kind).status().assisted);
}

TEST_CASE("Reveal is never remembered") {
    const ScratchFolder home;
    {
        Robot robot(home);
        robot.press(ImGuiKey_F2);
        robot.shell.save();
    }
    Robot robot(home);
    CHECK(robot.shell.arrangement().pane_of("code") == nullptr);
    CHECK(robot.shell.arrangement().pane_of("room") == nullptr);
}

} // namespace
} // namespace glassbox::testing
