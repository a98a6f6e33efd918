// Reading the command line, and the flags that several commands share.
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "game/seeds.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

using testing::both_games;
using testing::Outcome;
using testing::run_command;
using testing::ScratchFolder;

/// Prints its arguments back.
Command echo_command() {
    return {.name = "echo",
            .summary = "Repeats its arguments",
            .operand = {Arity::OneOrMore, "FILE", "Any words"},
            .options =
                joined({game_options(kind_of<mastermind::Game>(), {"colours"}), common_options({"json"})}),
            .examples = {"glassbox echo hello"},
            .run = [](const Arguments& arguments, const Terminal& terminal) {
                for (const std::string& word : arguments.operands) terminal.out << word << ';';
                for (const auto& [name, value] : arguments.options)
                    terminal.out << name << '=' << value << ';';
                return Exit::Done;
            }};
}

TEST_CASE("Operands and flags reach a command as typed") {
    CHECK(run_command(echo_command(), {"a b", "-", "[x,y]", "--colors", "08", "--json"}).out ==
          "a b;-;[x,y];colours=08;json=;");
}

TEST_CASE("A bad command line is refused with its control characters escaped") {
    const Outcome outcome = run_command(echo_command(), {"a", "--no\x1b[2J"});
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK(outcome.err.contains("--no\\x1b[2J"));
    CHECK(run_command(echo_command(), {}).status == 2);
    CHECK(run_command(echo_command(), {"a", "--colours", "3", "--colours", "4"}).status == 2);
}

TEST_CASE("A flag is never taken for another flag's value") {
    for (const std::string flag : {"--colours", "--colors"}) {
        const Outcome outcome = run_command(echo_command(), {"a", flag, "--json"});
        CHECK(outcome.status == 2);
        CHECK(outcome.err.contains(flag + " needs its N, but '--json' follows"));
    }
    CHECK(run_command(echo_command(), {"a", "--colours=--json"}).out == "a;colours=--json;");
}

TEST_CASE("Help shows the examples, and the version has its own flag") {
    const Outcome help = run_command(echo_command(), {"--help"});
    CHECK(help.status == 0);
    CHECK(help.out.contains("glassbox echo hello"));
    CHECK(run_command(echo_command(), {"--version"}).out.starts_with("glassbox 3."));
}

std::string played(const std::vector<std::string>& words) {
    return run_command(play_command(both_games()), words, "q\n", ScratchFolder()).out;
}

Json answer(const Command& command, const std::vector<std::string>& words, const ScratchFolder& home = {}) {
    return Json::parse(run_command(command, words, "", home).out);
}

TEST_CASE("Each level is found again from its rules, and other rules are custom") {
    for (const GameKind* kind : both_games())
        for (const Level& level : kind->levels) {
            const text::Pairs settings{{"level", std::string(level.name)}};
            CHECK(&kind->start(1, settings).value()->level() == &level);
        }
    const text::Pairs larger{{"level", "easy"}, {"pegs", "6"}};
    CHECK(both_games().front()->start(1, larger).value()->level().name == "custom");
}

TEST_CASE("A level stands for its rules, and a rule flag overrides it") {
    CHECK(played({"mastermind", "--level", "super"}).contains("Rules: pegs=5 colours=8 rounds=12\n"));
    CHECK(played({"roadster", "--level", "Restless"}).contains("Rules: hunt=50 wake=10\n"));
    CHECK(played({"roadster", "--hunt", "0", "--level", "nightmare"}).contains("Rules: wake=100\n"));
    CHECK(answer(solve_command(), {"--level", "easy", "--json"})["secrets"] == 125);
    CHECK(answer(simulate_command(), {"--level", "hunted", "--games", "1", "--json"})["wake"] == 25);
    CHECK(answer(seeds_command(both_games()),
                 {"mastermind", "--level", "easy", "--limit", "1", "--json"})["secret"]
              .get<std::string>()
              .size() == 3);
}

TEST_CASE("A level of another game, or of none, is refused with the choices") {
    const ScratchFolder home;
    CHECK(run_command(play_command(both_games()), {"mastermind", "--level", "hunted"}, "", home)
              .err.contains("level must be classic, easy, ten-rounds or super, not"));
    CHECK(run_command(stats_command(both_games()), {"--level", "hard"}, "", home)
              .err.contains("Roadster: classic, restless, hunted or nightmare"));
}

TEST_CASE("Today's game has the local date as its seed") {
    std::tm late_on_christmas{};
    late_on_christmas.tm_year = 2026 - 1900;
    late_on_christmas.tm_mon = 11;
    late_on_christmas.tm_mday = 25;
    late_on_christmas.tm_hour = 22;
    CHECK(seed_of_day(std::mktime(&late_on_christmas)) == 20261225);
    CHECK(played({"roadster", "--seed", "today"}).starts_with("Seed: 20"));
}

TEST_CASE("stats counts each level by itself, and an assisted win neither adds to a streak nor ends it") {
    const ScratchFolder home;
    home.write("data/history.txt", R"(game=mastermind seed=2930 rounds=10 moves=6332
game=mastermind seed=2930 rounds=10 moves=1111,q
game=mastermind seed=2930 rounds=10 moves=1111,6332
game=mastermind seed=2930 moves=1111,q
game=mastermind seed=2930 rounds=10 moves=6332 assisted=yes
game=mastermind seed=2930 rounds=10 moves=1111,2222,6332
game=mastermind seed=2930 rounds=9 moves=6332
)");
    const Command stats = stats_command(both_games());
    const Json levels = answer(stats, {"--json"}, home)["mastermind"]["levels"];
    CHECK(levels["ten-rounds"]["played"] == 5);
    CHECK(levels["ten-rounds"]["streak"] == 2);
    CHECK(levels["classic"]["streak"] == 0);
    CHECK(levels["custom"]["won"] == 1);
    CHECK(run_command(stats, {}, "", home).out.contains("  Ten rounds      Games: 5   Won: 4"));

    const Json chosen = answer(stats, {"--level", "ten-rounds", "--json"}, home);
    CHECK(chosen["mastermind"] == levels["ten-rounds"]);
    CHECK_FALSE(chosen.contains("roadster"));
}

} // namespace
} // namespace glassbox::cli
