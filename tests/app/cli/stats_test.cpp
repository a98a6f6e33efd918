#include "cli/commands.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

using testing::Outcome;
using testing::run_command;
using testing::ScratchFolder;

constexpr std::string_view history =
    R"(game=mastermind seed=2930 moves=6332 assisted=yes ended=2026-01-01T09:00
game=roadster layout=B1,H8,H9,H10,A1 moves=d ended=2026-01-01T09:10
game=roadster seed=107 moves=wdwwwwwasawwa ended=2026-01-01T09:20
game=mastermind seed=2930 moves=1234,1111,6332 ended=2026-01-02T09:00
game=mastermind seed=1 moves=1234,q ended=2026-01-02T09:50
game=roadster seed=101 moves=saaaaaaawsss ended=2026-01-02T10:40
)";

TEST_CASE("stats shows all time and the latest sitting, with and without assisted games") {
    const ScratchFolder home;
    home.write("data/history.txt", history);
    CHECK(run_command(stats_command(testing::both_games()), {}, "", home).out == R"(Mastermind
  All time        Games: 3   Won: 2   Steps: last 3, best 1, mean 2.0
    unaided       Games: 2   Won: 1   Steps: last 3, best 3, mean 3.0
  Latest sitting  Games: 2   Won: 1   Steps: last 3, best 3, mean 3.0
    unaided       Games: 2   Won: 1   Steps: last 3, best 3, mean 3.0
Roadster
  All time        Games: 3   Found: 2   Starman: 1   Turns: last 12, best 1, mean 6.5
    unaided       Games: 2   Found: 1   Starman: 1   Turns: last 12, best 12, mean 12.0
  Latest sitting  Games: 1   Found: 1   Starman: 0   Turns: last 12, best 12, mean 12.0
    unaided       Games: 1   Found: 1   Starman: 0   Turns: last 12, best 12, mean 12.0
)");
}

TEST_CASE("stats --json covers all games, and an unreadable line is reported beside it") {
    const ScratchFolder home;
    home.write("data/history.txt", "junk\n" + std::string(history));
    const Outcome outcome = run_command(stats_command(testing::both_games()), {"--json"}, "", home);
    CHECK(outcome.status == 0);
    CHECK(outcome.out.starts_with(R"({"mastermind":{"played":3,"won":2,)"));
    CHECK(outcome.out.contains(
        R"("roadster":{"played":3,"found":2,"starman":1,"best_turns":1,"mean_turns":6.5,)"));
    CHECK(outcome.err.contains("1 line of the history could not be read"));
}

TEST_CASE("With no history, stats has no best or mean and writes nothing") {
    const ScratchFolder home;
    CHECK(run_command(stats_command(testing::both_games()), {"--json"}, "", home)
              .out.contains(
                  R"("roadster":{"played":0,"found":0,"starman":0,"best_turns":null,"mean_turns":null,)"));
    CHECK(std::filesystem::is_empty(home.path()));
}

TEST_CASE("Console games reach stats, a revealed one as assisted, and a replay adds nothing") {
    const ScratchFolder home;
    CHECK(run_command(play_command(testing::both_games()), {"mastermind", "--seed", "2930"}, "1234\n6332\n",
                      home)
              .status == 0);
    CHECK(run_command(play_command(testing::both_games()), {"mastermind", "--seed", "2930", "--reveal"},
                      "6332\n", home)
              .status == 0);
    CHECK(run_command(replay_command(testing::both_games(), testing::both_tutors()), {"-"},
                      "game=mastermind seed=2930 moves=6332", home)
              .status == 0);
    const std::string out = run_command(stats_command(testing::both_games()), {}, "", home).out;
    CHECK(out.contains("Latest sitting  Games: 2   Won: 2   Steps: last 1, best 1, mean 1.5\n"
                       "    unaided       Games: 1   Won: 1   Steps: last 2, best 2, mean 2.0\n"));
}

} // namespace
} // namespace glassbox::cli
