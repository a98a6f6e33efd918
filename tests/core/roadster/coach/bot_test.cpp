#include "core/roadster/coach/watched_game.hpp"
#include "roadster/coach/advice.hpp"
#include "roadster/coach/bot.hpp"
#include "roadster/notation.hpp"

#include <catch2/catch_test_macros.hpp>

#include <cstdint>
#include <future>
#include <limits>
#include <numeric>
#include <set>
#include <thread>

namespace glassbox::roadster::coach {
namespace {

TEST_CASE("Par is what following the coach's advice comes to, won or lost") {
    std::set<Result> results;
    for (Seed seed = 0; seed < 40; ++seed) {
        const Rules rules{.hunt = 100, .wake = 100};
        const BotGame played = play_game({.bot = Bot::Coach, .rules = rules}, seed).value();
        const GameProgress found = par(new_game(rules, seed).value(), seed, {}).value();
        CHECK(found.result == played.result);
        CHECK(found.turns == std::ssize(played.moves));
        results.insert(found.result);
    }
    CHECK(results == std::set{Result::Won, Result::Starman});
}

TEST_CASE("A bot's moves replay to its result, so it draws nothing from the game's streams") {
    for (const Bot bot : {Bot::Random, Bot::Hints, Bot::Coach})
        for (Seed seed = 0; seed < 20; ++seed) {
            const BotSetup trial{.bot = bot, .rules = {.hunt = 25}};
            const BotGame game = play_game(trial, seed).value();
            State state = new_game(trial.rules, seed).value();
            for (const Direction move : game.moves) state = step(state, move).value().state;
            CHECK(state.result != Result::Playing);
            CHECK(state.result == game.result);
            CHECK(state.turns == std::ssize(game.moves));
        }
}

TEST_CASE("The random bot draws its moves from the bot stream") {
    const BotSetup trial{.bot = Bot::Random, .layout = parse_layout("A1,O1,A15,O15,H8", {}).value()};
    const BotGame game = play_game(trial, 7).value();
    Dice dice(7, Stream::Bot);
    // No wall is within seven steps of the centre.
    for (std::size_t turn = 0; turn < 7; ++turn) CHECK(game.moves.at(turn) == directions[dice.below(4)]);
}

TEST_CASE("The hints bot keeps going while it gets warmer, and no further") {
    int turns_checked = 0;
    for (Seed seed = 0; seed < 50; ++seed) {
        std::optional<View> before;
        watch({.bot = Bot::Hints}, seed, [&](const WatchedGame& game) {
            const bool in_the_open = before && before->last && before->last->hint && !before->last->bolted &&
                                     !before->roadster && !before->yugo && !before->pinto && !before->elon;
            if (in_the_open) {
                const bool went_on = game.state.last->move == before->last->move;
                CHECK(went_on == (before->last->hint == Hint::Warmer &&
                                  is_inside(neighbour(before->player, before->last->move), 15)));
                ++turns_checked;
            }
            before = game.knowledge.view();
        });
    }
    CHECK(turns_checked > 300);
}

TEST_CASE("The coach bot makes the moves that the coach advises") {
    for (Seed seed = 0; seed < 30; ++seed) {
        std::optional<Advice> advice;
        const Rules rules = seed % 2 == 0 ? Rules{} : Rules{.hunt = 100, .wake = 25};
        watch({.bot = Bot::Coach, .rules = rules}, seed, [&](const WatchedGame& game) {
            if (advice) CHECK(game.state.last->move == advice->move);
            advice = advise(game.knowledge);
        });
    }
}

TEST_CASE("The coach makes the same moves on every platform") {
    // Par rests on this. A change to the coach may change these sums; a change of compiler must not.
    const auto checksum = [](const Rules& rules, Seed games) {
        std::uint32_t sum = 0;
        for (Seed seed = 0; seed < games; ++seed) {
            const BotGame game = play_game({.rules = rules}, seed).value();
            for (const Direction move : game.moves) sum = (sum * 31) + std::to_underlying(move);
        }
        return sum;
    };
    CHECK(checksum({}, 500) == 4108386723U);
    CHECK(checksum({.hunt = 50, .wake = 10}, 100) == 1651007261U);
    CHECK(checksum({.hunt = 100, .wake = 100}, 100) == 2170843898U);
    CHECK(checksum({.size = 9, .hunt = 30, .decoys = Decoys::Catch}, 100) == 1911985540U);
    CHECK(checksum({.size = 25, .hunt = 100, .wake = 25}, 20) == 1522005147U);
}

TEST_CASE("A bot is refused bad rules and a bad layout") {
    CHECK(play_game({.rules = {.size = 3}}, 0).error().message == "size must be from 9 to 25");
    CHECK(play_game({.layout = Layout{}}, 0).error().message.contains("A1 is used twice"));
}

TEST_CASE("A bot stops in mid-game when it is cancelled") {
    Progress progress;
    progress.cancel();
    CHECK(play_game({}, 1, progress).value().result == Result::Playing);
}

Expected<SimulationResult> run(const Simulation& simulation) {
    Progress progress;
    return simulate(simulation, progress);
}

TEST_CASE("Game i of a simulation is the bot's game on seed N + i, wrapping around") {
    constexpr Seed first_seed = std::numeric_limits<Seed>::max() - 9;
    const BotSetup trial{.bot = Bot::Random, .rules = {.size = 9}};
    const SimulationResult summary = run({.trial = trial, .first_seed = first_seed, .games = 40}).value();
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
        const SimulationResult alone = run(simulation).value();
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
    std::future<Expected<SimulationResult>> endless = std::async(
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
    const EndingCount coach = run({.trial = {.bot = Bot::Coach}, .games = games})->found;
    const EndingCount hints = run({.trial = {.bot = Bot::Hints}, .games = games})->found;
    CHECK(coach.count > games * 0.993);
    CHECK(coach.mean_turns() < 13.0);
    CHECK(coach.count > hints.count);
    CHECK(coach.mean_turns() < hints.mean_turns());
}

TEST_CASE("The coach bot gets past a hunter in most games, and with no long stand-off") {
    constexpr int games = 300;
    const SimulationResult summary =
        run({.trial = {.rules = {.hunt = 100, .wake = 100}}, .games = games}).value();
    CHECK(summary.found.count > games * 0.93);
    CHECK(summary.found.by_turns.size() < 100);
    CHECK(summary.starman.by_turns.size() < 100);
    CHECK(summary.unfinished.count == 0);
}

TEST_CASE("A simulated game that reaches the turn limit is neither found nor Starman") {
    // The decoys shut Elon in, and on this seed the bot comes across no car.
    const Rules rules{.size = 25};
    const BotSetup trial{
        .bot = Bot::Random, .rules = rules, .layout = parse_layout("Y25,B1,A2,A1,M13", rules).value()};
    const SimulationResult summary = run({.trial = trial, .first_seed = 96}).value();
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
