#include "app/cli/third_game.hpp"
#include "cli/commands.hpp"
#include "helpers/run_command.hpp"
#include "records/record.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

namespace glassbox::cli {
namespace {

using testing::run_command;

static_assert(GameDescription<higher_or_lower::Game>);

struct Unlabelled : higher_or_lower::Game {
    static void label();
};
static_assert(!GameDescription<Unlabelled>);

/// The same game with some of the optional parts.
struct Elaborate : higher_or_lower::Game {
    static GameFacts facts() {
        GameFacts facts = Game::facts();
        facts.turn_noun = "attempt";
        facts.seed_filters = {{.flag = {"odd", "", "the number is odd"}, .label = "Odd"}};
        facts.breakpoints = {"a guess is too low"};
        facts.columns = {{"Guessed", Result::Won}, {"Left", Result::Quit}};
        return facts;
    }
    static bool breaks(const View& seen, std::size_t /*breakpoint*/) {
        return seen.turns > 0 && seen.too_low;
    }
    static void add_json(Json& json, std::span<const State> states) {
        json["number"] = states.front().number;
    }
    static Expected<SeedTest> seed_test(const Rules& rules, std::span<const text::Pair> filters) {
        return [rules, odd = text::find_pair(filters, "odd") != nullptr](Seed seed) {
            return !odd || deal(rules, seed)->setup % 2 == 1;
        };
    }
};

GameList three_games() {
    return GameTypes<mastermind::Game, roadster::Game, Elaborate>::kinds();
}

TEST_CASE("A game with no optional part has lessons, seeds and a class's results") {
    const Tutors tutors(GameTypes<higher_or_lower::Game>{});
    CHECK(run_command(class_command(tutors), {"-", "--json"}, "game=higher number=7 moves=9, 7")
              .out.contains(R"("result":"won","turns":2,"par":null,)"));
    CHECK(std::ranges::count(run_command(seeds_command(tutors.kinds()), {"higher"}).out, '\n') == 10);

    const Command replay = replay_command(tutors.kinds(), tutors);
    const std::string lesson = "lesson: 1\ntitle: T\nrecord: game=higher number=7 moves=9\nstep: end\n";
    CHECK(run_command(replay, {"-"}, lesson + "ask: Which?\nfield: number").out.contains("Answer: 7"));
    CHECK(run_command(replay, {"-"}, lesson + "move: Guess.").status == 0);
    CHECK(run_command(replay, {"-"}, lesson + "ask: How many?\nfield: possible").err.contains("no coach"));
}

TEST_CASE("A third game is played on the console, recorded, replayed and counted") {
    const testing::ScratchFolder home;
    const std::string file = (home / "last.glassbox").string();
    const std::vector<std::string> words{"higher",   "--seed", "5",        "--highest", "20",
                                         "--number", "13",     "--record", file};
    CHECK(run_command(play_command(three_games()), words, "10\nten\n15\n13\n", home).out ==
          R"(Seed: 5 (set up by hand)
Rules: highest=20
Higher or Lower
I am thinking of a number.
Move: 10
10 is too low
Move: ten
A number must be a whole number from 1 to 20, not 'ten'.
Move: 15
15 is too high
Move: 13
won
Set-up: 13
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
