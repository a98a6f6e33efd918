#include "core/roadster/random_games.hpp"
#include "roadster/game.hpp"
#include "roadster/story.hpp"

#include <catch2/catch_test_macros.hpp>

#include <set>

namespace glassbox::roadster {
namespace {

using testing::random_roadster_game;

void check_turn(const State& before, const State& after) {
    const Layout& room = after.layout;
    REQUIRE(after.turns == before.turns + 1);
    REQUIRE((room.roadster == before.layout.roadster && room.yugo == before.layout.yugo &&
             room.pinto == before.layout.pinto));
    REQUIRE((is_inside(room.player, after.rules.size) && is_inside(room.elon, after.rules.size)));
    REQUIRE((!room.has_car(room.elon) && room.elon != room.player));
    REQUIRE(walk(before.layout.elon, room.elon) <= (before.elon_awake ? 1 : 0));
    REQUIRE(after.elon_awake == (before.elon_awake || after.last->elon_woke));
    REQUIRE((after.result == Result::Won) == (room.player == room.roadster));
    REQUIRE(after.escapes_left == before.escapes_left - (after.last->bolted ? 1 : 0));
    REQUIRE(after.escapes_left >= 0);
    if (after.last->bolted) {
        REQUIRE((reach(room.player, room.elon) >= 4 && !room.has_car(room.player)));
    } else {
        REQUIRE(walk(before.layout.player, room.player) == (after.last->stepped_to ? 1 : 0));
    }
}

/// The same game as far as the player can tell: what is out of sight has moved, and the dice differ.
State with_other_secrets(State state, Dice& dice) {
    const Cell player = state.layout.player;
    const auto is_heard = [&](Cell cell) { return reach(player, cell) <= 3; };
    for (Cell* hidden :
         {&state.layout.roadster, &state.layout.yugo, &state.layout.pinto, &state.layout.elon}) {
        const Cell elsewhere{dice.below(state.rules.size), dice.below(state.rules.size)};
        const bool sounds_the_same = hidden != &state.layout.elon || is_heard(elsewhere) == is_heard(*hidden);
        if (reach(player, *hidden) > 1 && reach(player, elsewhere) > 1 && sounds_the_same)
            *hidden = elsewhere;
    }
    state.dice = dice;
    return state;
}

std::string all_that_is_shown(const State& state) {
    const View seen = view(state);
    std::string shown = Game::label(seen);
    for (const Field& field : Game::known_fields(seen)) shown += '\n' + field.value;
    for (const Message& message : narrate(seen)) shown += '\n' + message.text;
    return shown;
}

TEST_CASE("Every turn of random games keeps Roadster's invariants") {
    std::set<Result> endings;
    for (Seed seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        const std::vector<State> states = random_roadster_game(seed);
        for (std::size_t turn = 1; turn < states.size(); ++turn) check_turn(states[turn - 1], states[turn]);
        endings.insert(states.back().result);
    }
    CHECK(endings == std::set{Result::Won, Result::Starman});
}

TEST_CASE("A deal has five different cells and walls off no corner") {
    constexpr Rules rules{.size = 9};
    for (Seed seed = 0; seed < 10'000; ++seed) {
        const Layout room = deal(rules, seed).value().setup;
        REQUIRE(validate(room, rules));
        for (const Cell corner : {Cell{0, 0}, Cell{8, 0}, Cell{0, 8}, Cell{8, 8}})
            REQUIRE((walk(corner, room.yugo) != 1 || walk(corner, room.pinto) != 1));
    }
}

TEST_CASE("Games that differ only in hidden state look and read the same") {
    Dice dice(1, Stream::Bot);
    int compared = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        for (const State& state : random_roadster_game(seed)) {
            const State twin = with_other_secrets(state, dice);
            if (state.result != Result::Playing || twin.layout == state.layout) continue;
            REQUIRE(view(twin) == view(state));
            REQUIRE(all_that_is_shown(twin) == all_that_is_shown(state));
            ++compared;
        }
    }
    CHECK(compared > 1000);
}

TEST_CASE("The player sees to reach 1, hears to reach 3, and sees the whole room at the end") {
    for (Seed seed = 0; seed < 100; ++seed) {
        for (const State& state : random_roadster_game(seed)) {
            const View seen = view(state);
            const Layout& room = state.layout;
            const bool over = state.result != Result::Playing;
            for (const auto& [shown, cell] : {std::pair{seen.roadster, room.roadster},
                                              {seen.yugo, room.yugo},
                                              {seen.pinto, room.pinto},
                                              {seen.elon, room.elon}})
                REQUIRE(shown ==
                        (over || reach(room.player, cell) <= 1 ? std::optional(cell) : std::nullopt));
            const Sound noise = state.elon_awake ? Sound::Footsteps : Sound::Snoring;
            REQUIRE(seen.sound == (reach(room.player, room.elon) <= 3 ? noise : Sound::Silence));
        }
    }
}

} // namespace
} // namespace glassbox::roadster
