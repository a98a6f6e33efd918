#include "app/cli/third_game.hpp"

#include "cli/play.hpp"
#include "cli/replay.hpp"
#include "cli/seeds.hpp"
#include "cli/stats.hpp"
#include "helpers/run_command.hpp"
#include "records/record.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

using testing::run_command;

static_assert(GameDescription<higher_or_lower::Game>);

struct Unnarrated : higher_or_lower::Game {
    static void narrator();
};
static_assert(!GameDescription<Unnarrated>);

GameList three_games() {
    GameList games = testing::both_games();
    games.push_back(&kind_of<higher_or_lower::Game>());
    return games;
}

TEST_CASE("A third game is played on the console, recorded, replayed and counted") {
    const testing::ScratchFolder home;
    const std::string file = (home / "last.glassbox").string();
    const std::vector<std::string> words{"higher",   "--seed", "5",        "--highest", "20",
                                         "--number", "13",     "--record", file};
    CHECK(run_command(play_command(three_games()), words, "10\nten\n15\n13\n", home).out ==
          R"(Seed: 5 (set up by hand)
Rules: highest=20
I am thinking of a number.
Guess: 10
10 is too low
Guess: ten
A number must be a whole number from 1 to 20, not 'ten'.
Guess: 15
15 is too high
Guess: 13
won
It was 13
Games: 1   Guessed: 1   Left: 0   Attempts: last 3, best 3, mean 3.0
)"
          "Play again? (y/n): \n");
    CHECK(run_command(replay_command(three_games(), testing::both_tutors()), {file, "--json"})
              .out.starts_with(R"({"game":"higher","seed":5,"result":"won","turns":3,"number":13,)"));
    CHECK(run_command(stats_command(three_games()), {"--json"}, "", home)
              .out.contains(R"("higher":{"played":1,"guessed":1,"left":0,"best_turns":3,)"));
}

TEST_CASE("A third game has a timeline") {
    const std::unique_ptr<Timeline> game =
        read_record("game=higher number=7 moves=9,2,7", three_games()).value().timeline;
    CHECK(game->game_progress().result == Result::Won);
    CHECK((game->breaks_at(2, 0) && !game->breaks_at(1, 0)));
    game->seek(1);
    REQUIRE(game->play_written("8", IfRefused::Fail));
    CHECK(game->moves() == "9,8");
    REQUIRE(game->bring_back(0));
    CHECK(game->moves() == "9,2,7");
}

TEST_CASE("A third game brings its own flags, help and seed filters") {
    const std::string help = run_command(play_command(three_games()), {"--help"}).out;
    for (const char* part : {"mastermind, roadster or higher", "Higher or Lower: the highest number",
                             "glassbox play higher --highest 100"})
        CHECK(help.contains(part));
    CHECK(run_command(play_command(three_games()), {"roadster", "--highest", "5"})
              .err.contains("--highest is for Higher or Lower"));

    const std::string odd =
        run_command(seeds_command(three_games()), {"higher", "--highest", "2", "--odd"}).out;
    CHECK(std::ranges::count(odd, '\n') == 10);
    CHECK_FALSE(odd.contains("  2\n"));
}

} // namespace
} // namespace glassbox::cli
