#include "roadster/coach/bot.hpp"
#include "roadster/notation.hpp"

#include <catch2/catch_test_macros.hpp>

#include <future>
#include <limits>
#include <numeric>
#include <thread>

namespace glassbox::roadster::coach {
namespace {

Expected<Summary> run(const Simulation& simulation) {
    Progress progress;
    return simulate(simulation, progress);
}

TEST_CASE("Game i of a simulation is the bot's game on seed N + i, wrapping around") {
    constexpr Seed first_seed = std::numeric_limits<Seed>::max() - 9;
    const Trial trial{.bot = Bot::Random, .rules = {.size = 9}};
    const Summary summary = run({.trial = trial, .first_seed = first_seed, .games = 40}).value();
    CHECK(summary.games() == 40);
    for (const auto& [tally, result] :
         {std::pair(summary.found, Result::Won), std::pair(summary.starman, Result::Starman)}) {
        REQUIRE(tally.count > 0);
        REQUIRE(std::ssize(tally.listed) == tally.count);
        double turns = 0;
        for (const ListedGame& listed : tally.listed) {
            const auto index = static_cast<Seed>(listed.index);
            CHECK(listed.seed == (index < 10 ? first_seed + index : index - 10));
            const BotGame game = play_game(trial, listed.seed).value();
            CHECK(game.result == result);
            CHECK(std::ssize(game.moves) == listed.turns);
            turns += listed.turns;
        }
        CHECK(tally.mean_turns() == turns / tally.count);
        CHECK(std::accumulate(tally.by_turns.begin(), tally.by_turns.end(), 0) == tally.count);
    }
    CHECK(!summary.unfinished.mean_turns());
}

TEST_CASE("A simulation gives the same summary on any number of threads", "[threads]") {
    for (const Bot bot : {Bot::Hints, Bot::Coach}) {
        Simulation simulation{.trial = {.bot = bot, .rules = {.size = 9}}, .games = max_listed_games + 300};
        const Summary alone = run(simulation).value();
        CHECK(alone.found.count > max_listed_games);
        CHECK(std::ssize(alone.found.listed) == max_listed_games);
        for (const int threads : {2, 7}) {
            simulation.threads = threads;
            CHECK(run(simulation).value() == alone);
        }
    }
}

TEST_CASE("A simulation reports its progress and stops when cancelled", "[threads]") {
    Progress progress;
    std::future<Expected<Summary>> endless = std::async(
        std::launch::async, [&] { return simulate({.games = max_games, .threads = 2}, progress); });
    while (progress.fraction() == 0) std::this_thread::yield();
    progress.cancel();
    CHECK(endless.get().error().message == "the simulation was cancelled");
    CHECK(progress.fraction() < 1);

    Progress finished;
    REQUIRE(simulate({.games = 3}, finished));
    CHECK(finished.fraction() == 1);
}

TEST_CASE("In a simulation the coach bot finds the Roadster more often and sooner than the hints bot") {
    constexpr int games = 2000;
    const Tally coach = run({.trial = {.bot = Bot::Coach}, .games = games})->found;
    const Tally hints = run({.trial = {.bot = Bot::Hints}, .games = games})->found;
    CHECK(coach.count > games * 0.993);
    CHECK(coach.mean_turns() < 13.0);
    CHECK(coach.count > hints.count);
    CHECK(coach.mean_turns() < hints.mean_turns());
}

TEST_CASE("The coach bot gets past a hunter in most games, and with no long stand-off") {
    constexpr int games = 300;
    const Summary summary = run({.trial = {.rules = {.hunt = 100, .wake = 100}}, .games = games}).value();
    CHECK(summary.found.count > games * 0.93);
    CHECK(summary.found.by_turns.size() < 100);
    CHECK(summary.starman.by_turns.size() < 100);
    CHECK(summary.unfinished.count == 0);
}

TEST_CASE("A simulated game that reaches the turn limit is neither found nor Starman") {
    // The decoys shut Elon in, and on this seed the bot comes across no car.
    const Rules rules{.size = 25};
    const Trial trial{
        .bot = Bot::Random, .rules = rules, .layout = parse_layout("Y25,B1,A2,A1,M13", rules).value()};
    const Summary summary = run({.trial = trial, .first_seed = 96}).value();
    CHECK(summary.found.count + summary.starman.count == 0);
    CHECK(summary.unfinished.count == 1);
    CHECK(summary.unfinished.mean_turns() == 10'000);
}

TEST_CASE("A simulation that cannot be run is refused with the cause") {
    CHECK(run({.games = 0}).error().message == "games must be from 1 to 100000000");
    CHECK(run({.threads = 0}).error().message == "threads must be from 1 to 64");
    CHECK(run({.trial = {.rules = {.hunt = 101}}}).error().message == "hunt must be from 0 to 100");
    CHECK(run({.trial = {.layout = Layout{}}}).error().message.contains("used twice"));
}

} // namespace
} // namespace glassbox::roadster::coach
