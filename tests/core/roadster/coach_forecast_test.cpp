// What the coach expects of the steps ahead, against games that the engine plays.
#include "coach_support.hpp"
#include "roadster/coach/forecast.hpp"
#include "roadster/coach/prospects.hpp"
#include "support/text.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

namespace glassbox::roadster::coach {
namespace {

Prospect prospect_of(Direction move, const State& state) {
    const std::vector<Prospect> prospects = weigh_moves(Knowledge(view(state)));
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

} // namespace
} // namespace glassbox::roadster::coach
