// The coach's forecasts, against games that the engine plays, and the advice that it makes of them.
#include "core/roadster/coach/watched_game.hpp"
#include "roadster/coach/advice.hpp"
#include "roadster/coach/forecast.hpp"
#include "support/text.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <map>

namespace glassbox::roadster::coach {
namespace {

Prospect prospect_of(Direction move, const State& state) {
    const std::vector<Prospect> prospects = advise(Knowledge(view(state))).value().prospects;
    return *std::ranges::find(prospects, move, &Prospect::move);
}

TEST_CASE("The coach's forecast for a walk of several steps is the engine's") {
    constexpr int tries = 3000;
    constexpr std::string_view letters = "wddssa";
    for (const Rules rules : {Rules{}, Rules{.hunt = 60}, Rules{.hunt = 100, .wake = 40}}) {
        const WatchedGame game("O15,O14,N15,F6,E5", rules);
        std::array<int, letters.size()> wakings{};
        std::array<int, letters.size()> meetings{};
        for (Seed seed = 0; seed < tries; ++seed) {
            State state = start(rules, game.state.layout, seed).value();
            for (std::size_t turn = 0; turn < letters.size() && state.escapes_left > 0; ++turn) {
                state = step(state, direction_of(letters[turn]).value())->state;
                wakings[turn] += state.last->elon_woke ? 1 : 0;
                meetings[turn] += state.last->encounter ? 1 : 0;
            }
        }

        Forecaster forecaster(game.knowledge, 0);
        Forecast forecast;
        Cell player = game.state.layout.player;
        for (std::size_t turn = 0; turn < letters.size(); ++turn) {
            const Direction move = direction_of(letters[turn]).value();
            player = neighbour(player, move);
            forecast = turn == 0 ? forecaster.first_step(move) : forecaster.next_step(forecast.elon, player);
            CAPTURE(rules.hunt, turn, forecast.waking, wakings[turn], forecast.meeting, meetings[turn]);
            CHECK(agrees(forecast.waking * tries, wakings[turn]));
            CHECK(agrees(forecast.meeting * tries, meetings[turn]));
        }
    }
}

TEST_CASE("The coach's risks count a step into a wrong car") {
    State state = WatchedGame("O1,I8,A15,A1,H8").state;
    const auto check_risks = [&](std::string_view waking, std::string_view meeting) {
        const Prospect prospect = prospect_of(Direction::East, state);
        CHECK(text::percent(prospect.waking) == waking);
        CHECK(text::percent(prospect.meeting) == meeting);
    };
    SECTION("while Elon sleeps") {
        check_risks("100%", "0%");
    }
    SECTION("under the stricter rule") {
        state.rules.decoys = Decoys::Catch;
        check_risks("100%", "100%");
    }
    SECTION("once he is awake") {
        state.elon_awake = true;
        check_risks("0%", "100%");
    }
}

TEST_CASE("The coach's risks count a bump into Elon") {
    State state = WatchedGame("O1,A1,A15,I8,H8").state;
    CHECK(prospect_of(Direction::East, state).waking == 1);
    CHECK(prospect_of(Direction::East, state).meeting == 0);
    state.elon_awake = true;
    CHECK(prospect_of(Direction::East, state).meeting == 1);
}

TEST_CASE("The coach's plan sees a risk that lies several steps ahead") {
    // The Roadster is in the corner, and a hunter stands between it and the player.
    const WatchedGame game("A1,O15,N15,C3,D4", {.hunt = 100, .wake = 100});
    const Prospect away = prospect_of(Direction::East, game.state);
    CHECK(away.meeting == 0);
    CHECK(away.later > 0);
    CHECK(away.costs.detour > 0);
}

TEST_CASE("The coach gives the same advice in games that differ only in hidden state") {
    int turns_compared = 0;
    for (Seed seed = 0; seed < 300; ++seed) {
        WatchedGame game(new_game({}, seed).value());
        Layout other_layout = deal({}, seed + 1000)->setup;
        other_layout.player = game.state.layout.player;
        const Expected<State> other_start = start({}, other_layout, seed + 1000);
        if (!other_start) continue;

        WatchedGame other(*other_start);
        while (view(game.state) == view(other.state)) {
            REQUIRE(game.knowledge == other.knowledge);
            const std::optional<Advice> advice = advise(game.knowledge);
            REQUIRE(advice == advise(other.knowledge));
            game.play(advice->move);
            other.play(advice->move);
            ++turns_compared;
        }
    }
    CHECK(turns_compared > 300);
}

TEST_CASE("The coach's advice is one sentence that names a legal move, until the game is over") {
    for (const Bot bot : {Bot::Random, Bot::Coach})
        for (Seed seed = 0; seed < 25; ++seed)
            watch({.bot = bot, .rules = {.size = 9, .hunt = 30}}, seed, [](const WatchedGame& game) {
                const std::optional<Advice> advice = advise(game.knowledge);
                REQUIRE(advice.has_value() == (game.state.result == Result::Playing));
                if (!advice) return;
                REQUIRE(step(game.state, advice->move).has_value());
                REQUIRE(advice->reason.starts_with("Go " + std::string(to_string(advice->move)) + ": "));
                REQUIRE(advice->reason.find('.') == advice->reason.size() - 1);
            });
}

TEST_CASE("The coach heads for the most cells where the Roadster can be") {
    CHECK(advise(WatchedGame("O15,O1,N1,O3,A8").knowledge)->reason ==
          "Go east: it leads towards 207 of the 219 cells where the Roadster can still be.");
}

TEST_CASE("The coach takes a Roadster next door, even beside Elon") {
    CHECK(advise(WatchedGame("H9,A1,A15,I9,H8").knowledge)->reason ==
          "Go south: the Roadster is right there.");
}

TEST_CASE("The coach walks around a decoy") {
    CHECK(advise(WatchedGame("I7,H7,A15,A1,H8").knowledge)->reason ==
          "Go east: the Roadster must be on I7, and this step takes you nearer.");
}

TEST_CASE("The coach turns back after a colder step, however often the player has been there") {
    WatchedGame game("A8,O1,N1,O15,H8");
    game.play("adadad");
    CHECK(advise(game.knowledge)->reason ==
          "Go west: it leads towards all 99 cells where the Roadster can still be.");
}

TEST_CASE("The coach goes around a wrong car that blocks the direct way, and says so") {
    CHECK(advise(WatchedGame("O8,B8,A15,O1,A8").knowledge)
              ->reason.ends_with(": east is more direct, but a wrong car stands there."));
}

TEST_CASE("What the coach's reason claims is true of the moves") {
    std::map<std::string_view, int> times_claimed;
    for (Seed seed = 0; seed < 60; ++seed)
        watch({.rules = {.size = 9, .hunt = 50, .wake = 25}}, seed, [&](const WatchedGame& game) {
            const std::optional<Advice> advice = advise(game.knowledge);
            if (!advice) return;
            const auto claims = [&](std::string_view words) {
                return advice->reason.contains(words) && ++times_claimed[words] > 0;
            };
            const Prospect& best = best_of(advice->prospects);
            CAPTURE(seed, advice->reason);
            if (claims("takes you nearer"))
                CHECK(step(game.state, best.move)->state.last->hint == Hint::Warmer);
            for (const Prospect& other : advice->prospects) {
                if (!advice->reason.contains(std::string(to_string(other.move)) + " is more direct"))
                    continue;
                CHECK(other.nearer > best.nearer);
                if (claims("chance of meeting")) CHECK(other.meeting > best.meeting);
                if (claims("likelier to run into")) CHECK(other.costs.danger > best.costs.danger);
                if (claims("longer detour")) CHECK(other.costs.detour > best.costs.detour);
                if (claims("tells you more")) CHECK(other.costs.doubt > best.costs.doubt);
            }
        });
    CHECK(times_claimed.size() == 5);
}

TEST_CASE("The coach says so when it leaves the direct way because of Elon") {
    WatchedGame game("O8,A1,A15,C9,B8");
    game.state.elon_awake = true;
    game.state.escapes_left = 0;
    const Advice advice = advise(Knowledge(view(game.state))).value();
    CHECK((advice.move == Direction::North || advice.move == Direction::West));
    CHECK(advice.reason.contains("east is more direct, but the chance of meeting Elon is "));
}

TEST_CASE("The coach climbs through a wrong car when it is shut in") {
    const Advice advice = advise(WatchedGame("H8,B1,A2,O15,A1").knowledge).value();
    CHECK(advice.reason.contains("no way around"));
    CHECK(advise(WatchedGame("H8,B1,A2,O15,A1", {.decoys = Decoys::Catch}).knowledge)
              ->reason.contains("no move can save"));
}

TEST_CASE("The coach bumps into a sleeper sooner than get caught in a wrong car") {
    CHECK(advise(WatchedGame("H8,A2,O15,B1,A1", {.decoys = Decoys::Catch}).knowledge)->move ==
          Direction::East);
}

} // namespace
} // namespace glassbox::roadster::coach
