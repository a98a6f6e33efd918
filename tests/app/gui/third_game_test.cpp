// A third game in the window. It brings only a board: no coach, strategies, secret window or rules editor.
#include "app/cli/third_game.hpp"

#include "app/gui/robot.hpp"
#include "gui/widgets/widgets.hpp"
#include "gui/window/play_frame.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::gui {
namespace {

using ThirdContext = GameContext<higher_or_lower::Game>;

class ThirdBoard final : public GameWindow<higher_or_lower::Game> {
public:
    ThirdBoard() : GameWindow(Role::Play, {20, 20}) {}

private:
    void draw(const ThirdContext& context) override {
        const PlayArea area = draw_play_frame(context, "Guess the number", 1);
        draw_in("board", area.board, [&] { heading(higher_or_lower::Game::label(context.views.now())); });
        if (context.game_progress.is_over())
            draw_in("result", area.panel, [&] { card_.draw(context, {.title = "That was it."}); });
    }

    void press(Keystroke stroke, const ThirdContext& context) override {
        if (context.game_progress.is_over()) return card_.press(stroke, context);
        if (stroke.character >= '1' && stroke.character <= '9')
            context.play(static_cast<int>(stroke.character - '0'));
    }

    ResultCard card_;
};

} // namespace

template <>
GameWindows windows_of<higher_or_lower::Game>() {
    return {.board = std::make_unique<ThirdBoard>()};
}

} // namespace glassbox::gui

namespace glassbox::testing {
namespace {

using ThreeGames = GameTypes<mastermind::Game, roadster::Game, higher_or_lower::Game>;

TEST_CASE("A third game with only a board is played in the window, and every shared window serves it",
          "[threads]") {
    Robot robot(ImVec2{1600, 900}, {}, shell_parts<ThreeGames>());
    robot.press(ctrl | ImGuiKey_3);
    REQUIRE(robot.workspace().focus() == "higher");
    robot.type("5");
    CHECK(robot.app().timeline().moves() == "5");

    robot.open_record("game=higher seed=1");
    for (const auto& [window, text] : {std::pair{"coach", "Higher or Lower has no coach."},
                                       {"strategies", "has no strategies"},
                                       {"help", "Classic"}}) {
        robot.show(window);
        CHECK(robot.read().contains(text));
    }
    robot.show("coach");
    CHECK_FALSE(robot.app().game().status().assisted);
    robot.press(ImGuiKey_F2);
    CHECK(robot.app().game().status().assisted);

    robot.open_record("game=higher number=7");
    robot.type("3");
    CHECK(robot.read().contains("3 is too low"));
    robot.type("7");
    robot.rest();
    CHECK(robot.read().contains("That was it."));
    for (const char* window : {"seed", "timeline", "state", "dice", "statistics"}) robot.show(window);
    CHECK(robot.app().score.sitting().games().back().end.result == Result::Won);

    robot.press(ctrl | ImGuiKey_N);
    CHECK_FALSE(robot.read().contains("Custom"));
    robot.click("Start");
    CHECK(robot.app().timeline().last() == 0);
    robot.choose("Lessons", "Write a lesson");
    CHECK(robot.workspace().is_shown("higher"));
}

} // namespace
} // namespace glassbox::testing
