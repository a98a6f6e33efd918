#include "roadster/notation.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::roadster {
namespace {

constexpr Seed seeds_tried = 300;

/// `cells` is Roadster, Yugo, Pinto, Elon, player.
State asleep(std::string_view cells, Seed seed = 0, const Rules& rules = {}) {
    return start(rules, parse_layout(cells, rules).value(), seed).value();
}

State awake(std::string_view cells, Seed seed = 0, const Rules& rules = {}) {
    State state = asleep(cells, seed, rules);
    state.elon_awake = true;
    return state;
}

Step<State> go_east(const State& state) {
    return step(state, Direction::East).value();
}

State after(State state, std::string_view moves) {
    for (const char letter : moves) state = step(state, direction_of(letter).value()).value().state;
    return state;
}

TEST_CASE("A move into any wall is refused") {
    CHECK_FALSE(step(asleep("H8,H9,H10,H11,A1"), Direction::North));
    CHECK_FALSE(step(asleep("H8,H9,H10,H11,A1"), Direction::West));
    CHECK_FALSE(step(asleep("H8,H9,H10,H11,O15"), Direction::South));
    CHECK_FALSE(step(asleep("H8,H9,H10,H11,O15"), Direction::East));
}

TEST_CASE("Line 1: bumping into a sleeping Elon wakes him, and is a turn but no step") {
    const State before = asleep("O15,O14,O13,B1,A1");
    const auto [state, draws] = go_east(before);
    CHECK(state.layout == before.layout);
    CHECK(state.elon_awake);
    CHECK(state.turns == 1);
    CHECK(state.last == Events{.move = Direction::East, .elon_woke = true});
    CHECK(draws.empty());
}

TEST_CASE("Line 1: bumping into him awake is an encounter, and the second one makes the Starman") {
    State before = awake("O15,O14,O13,B1,A1");
    const State first = go_east(before).state;
    CHECK(first.last == Events{.move = Direction::East, .encounter = true, .bolted = true});
    CHECK(first.escapes_left == 0);
    CHECK(first.result == Result::Playing);

    before.escapes_left = 0;
    const auto [second, draws] = go_east(before);
    CHECK(second.result == Result::Starman);
    CHECK(second.layout == before.layout);
    CHECK(draws.empty());
}

TEST_CASE("Line 2: the Roadster wins, whether he is asleep or awake") {
    for (const State& before : {asleep("B1,O14,O13,B2,A1"), awake("B1,O14,O13,B2,A1")}) {
        const auto [state, draws] = go_east(before);
        CHECK(state.result == Result::Won);
        CHECK(state.layout.player == state.layout.roadster);
        CHECK(state.elon_awake == before.elon_awake);
        CHECK(draws.empty());
        CHECK_FALSE(step(state, Direction::East));
        CHECK_FALSE(quit(state));
    }
}

TEST_CASE("The rule wake is a floor under the three chances of waking him") {
    // After the step east he is at reach 1, 2 and 13.
    for (const auto& [cells, chance] :
         {std::pair{"O15,O14,O13,C2,A1", 50}, std::pair{"O15,O14,O13,D1,A1", 25},
          std::pair{"O15,O14,O13,O1,A1", 25}})
        for (Seed seed = 0; seed < seeds_tried; ++seed) {
            const auto [state, draws] = go_east(asleep(cells, seed, {.wake = 25}));
            REQUIRE(draws.size() == 1);
            CHECK(state.elon_awake == (draws.front().result < chance));
            CHECK(go_east(asleep(cells, seed, {.wake = 100})).state.elon_awake);
        }
    CHECK(validate(Rules{.wake = 2}).error().message == "wake must be from 3 to 100");
    CHECK_FALSE(validate(Rules{.wake = 101}));
}

TEST_CASE("Line 3: a wrong car wakes him, or gets you caught") {
    for (const auto& [cells, car] :
         {std::pair{"O15,B1,O13,H8,A1", Decoy::Yugo}, std::pair{"O15,O13,B1,H8,A1", Decoy::Pinto}}) {
        const auto [woken, draws] = go_east(asleep(cells));
        CHECK(woken.result == Result::Playing);
        CHECK(woken.elon_awake);
        CHECK(woken.last->wrong_car == car);
        CHECK(woken.layout.player == Cell{1, 0});
        CHECK(draws.empty());

        CHECK(go_east(awake(cells)).state.result == Result::Starman);
        const State strict = go_east(asleep(cells, 0, {.decoys = Decoys::Catch})).state;
        CHECK(strict.result == Result::Starman);
        CHECK(strict.elon_awake);
    }
}

TEST_CASE("Line 4: he wakes by his reach after the step, and does not move on that turn") {
    for (const auto& [cells, chance] :
         {std::pair{"O15,O14,O13,C2,A1", 50}, std::pair{"O15,O14,O13,D3,A1", 20},
          std::pair{"O15,O14,O13,E1,A1", 3}}) {
        for (Seed seed = 0; seed < seeds_tried; ++seed) {
            const State before = asleep(cells, seed);
            const auto [state, draws] = go_east(before);
            REQUIRE(state.elon_awake == (Dice(seed, Stream::Play).below(100) < chance));
            REQUIRE(state.layout.elon == before.layout.elon);
            REQUIRE(draws.size() == 1);
        }
    }
}

TEST_CASE("Line 5: he picks among north, west, south and east, and reach 1 is an encounter") {
    constexpr std::array<Cell, 4> neighbours{{{3, 1}, {2, 2}, {3, 3}, {4, 2}}};
    for (Seed seed = 0; seed < seeds_tried; ++seed) {
        const State state = go_east(awake("O15,O14,O13,D3,A2", seed)).state;
        const int entry = Dice(seed, Stream::Play).below(4);
        REQUIRE(state.layout.elon == neighbours[entry]);
        REQUIRE(state.last->encounter == (entry == 1));
        REQUIRE(state.last->hint == Hint::Warmer);
    }
}

TEST_CASE("Boxed in by walls, cars and you, he stays, draws nothing and meets nobody") {
    const auto [state, draws] = go_east(awake("O15,O2,H8,O1,M1", 0, {.hunt = 100}));
    CHECK(state.layout.elon == Cell{14, 0});
    CHECK_FALSE(state.last->encounter);
    CHECK(draws.empty());
}

TEST_CASE("When he hunts, he keeps only the cells with the shortest walk to you") {
    constexpr std::array<Cell, 4> neighbours{{{7, 6}, {6, 7}, {7, 8}, {8, 7}}}; // The first two are nearest.
    for (Seed seed = 0; seed < seeds_tried; ++seed) {
        Dice dice(seed, Stream::Play);
        const int choices = dice.below(100) < 40 ? 2 : 4;
        REQUIRE(go_east(awake("O15,O14,O13,H8,A1", seed, {.hunt = 40})).state.layout.elon ==
                neighbours[dice.below(choices)]);
    }
}

TEST_CASE("A bolt picks among the free cells at reach 4 or more, row by row") {
    // With Elon in the middle of the smallest room they are its rim, and the cars stand on the first three.
    std::vector<Cell> rim;
    for (int x = 3; x < 9; ++x) rim.push_back({x, 0});
    for (int y = 1; y < 8; ++y) rim.insert(rim.end(), {{0, y}, {8, y}});
    for (int x = 0; x < 9; ++x) rim.push_back({x, 8});
    for (Seed seed = 0; seed < seeds_tried; ++seed)
        REQUIRE(go_east(awake("A1,B1,C1,E5,D5", seed, {.size = 9})).state.layout.player ==
                rim[Dice(seed, Stream::Play).below(29)]);
}

TEST_CASE("A second colder in a row suggests turning around, unless a bolt came between") {
    const State far_from_elon = asleep("A1,O14,O13,H14,C1");
    CHECK_FALSE(after(far_from_elon, "d").last->turn_around);
    CHECK(after(far_from_elon, "dd").last->turn_around);
    CHECK(after(far_from_elon, "ddd").last->turn_around);
    CHECK_FALSE(after(far_from_elon, "dad").last->turn_around);

    State beside_elon = asleep("A1,O14,O13,D1,C1");
    beside_elon.colder_streak = 1;
    CHECK(after(beside_elon, "ds").last->turn_around);
    CHECK(after(beside_elon, "dd").colder_streak == 0);
}

TEST_CASE("Roadster refuses rules and layouts that are out of range") {
    for (const Rules& rules : {Rules{.size = 8}, Rules{.size = 26}, Rules{.hunt = -1}, Rules{.hunt = 101}})
        CHECK_FALSE(new_game(rules, 1));
    for (const Cell player : {Cell{0, 0}, Cell{-1, 0}, Cell{0, 15}, Cell{1000, 0}})
        CHECK_FALSE(start({}, {{0, 0}, {1, 1}, {2, 2}, {3, 3}, player}, 1));
}

} // namespace
} // namespace glassbox::roadster
