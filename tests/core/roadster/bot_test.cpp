#include "coach_support.hpp"
#include "roadster/coach/advice.hpp"
#include "roadster/coach/bot.hpp"

#include <catch2/catch_test_macros.hpp>

#include <cstdint>
#include <set>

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
            const Trial trial{.bot = bot, .rules = {.hunt = 25}};
            const BotGame game = play_game(trial, seed).value();
            State state = new_game(trial.rules, seed).value();
            for (const Direction move : game.moves) state = step(state, move).value().state;
            CHECK(state.result != Result::Playing);
            CHECK(state.result == game.result);
            CHECK(state.turns == std::ssize(game.moves));
        }
}

TEST_CASE("The random bot draws its moves from the bot stream") {
    const Trial trial{.bot = Bot::Random, .layout = parse_layout("A1,O1,A15,O15,H8", {}).value()};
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

} // namespace
} // namespace glassbox::roadster::coach
