#include "helpers/recorded_game.hpp"
#include "roadster/coach/memory.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::roadster::coach {
namespace {

/// Elon is shut in a corner, so the game can be as long as wanted.
constexpr std::string_view endless = "game=roadster layout=O15,B1,A2,A1,B2 seed=3";

TEST_CASE("The coach reads each new move once") {
    const std::unique_ptr<Timeline> game = testing::recorded_game(endless);
    Memory memory;
    for (int move = 0; move < 300; ++move) {
        REQUIRE(game->play_written(move % 2 == 0 ? "s" : "w", IfRefused::Fail));
        REQUIRE(memory.recall(GameViews(*game)));
    }
    CHECK(memory.moves_read() == 300);
}

TEST_CASE("What the coach recalls is what a fresh reading gives, through seeks and new lines") {
    const std::unique_ptr<Timeline> game = testing::recorded_game(endless);
    const GameViews views(*game);
    Memory memory;
    Dice dice(3, Stream::Bot);
    for (int action = 0; action < 300; ++action) {
        if (dice.below(12) == 0 || game->game_progress().is_over()) {
            game->seek(game->last() - dice.below(20));
        } else {
            REQUIRE(
                game->play_written(std::string{letter_of(directions.at(dice.below(4)))}, IfRefused::Skip));
        }
        Knowledge fresh(views.at(0));
        for (Position position = 1; position <= views.cursor(); ++position) fresh.observe(views.at(position));
        REQUIRE(memory.recall(views) == fresh);
    }
}

} // namespace
} // namespace glassbox::roadster::coach
