// The map of Elon's chances, against games that the engine plays.
#include "coach_support.hpp"
#include "roadster/coach/knowledge.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>
#include <cmath>

namespace glassbox::roadster::coach {
namespace {

/// The views of a game along `letters`, which ends early with the game or at a wall.
std::vector<View> views_along(State& state, std::string_view letters) {
    std::vector<View> views{view(state)};
    for (const char letter : letters) {
        const Expected<Step<State>> next = step(state, direction_of(letter).value());
        if (!next) break;
        state = next->state;
        views.push_back(view(state));
    }
    return views;
}

TEST_CASE("The coach's chances for one move of Elon's are the engine's") {
    constexpr int tries = 2000;
    for (const char* layout :
         {"I9,I8,I7,E5,B2", "I9,D5,I7,E5,A5", "I9,B1,A2,A1,D4", "I9,I8,I7,C5,A5", "I9,I8,I7,A4,C1"})
        for (const int hunt : {0, 40, 100}) {
            State state = WatchedGame(layout, {.size = 9, .hunt = hunt}).state;
            state.elon_awake = true;
            Grid<int> landings(9);
            for (Seed seed = 0; seed < tries; ++seed) {
                state.dice = Dice(seed, Stream::Play);
                ++landings[step(state, Direction::East)->state.layout.elon];
            }

            const Layout& room = state.layout;
            Grid<double> cars(9);
            cars[room.roadster] = cars[room.yugo] = cars[room.pinto] = 1;
            const ElonMoves moves =
                elon_moves(room.elon, neighbour(room.player, Direction::East), hunt, cars);
            CAPTURE(layout, hunt);
            CHECK(agrees(moves.stay * tries, landings[room.elon]));
            for (std::size_t way = 0; way < directions.size(); ++way) {
                const Cell cell = neighbour(room.elon, directions[way]);
                CHECK(agrees(moves.step[way] * tries, is_inside(cell, 9) ? landings[cell] : 0));
            }
        }
}

TEST_CASE("The coach's danger map matches the games that look the same to the player") {
    const std::string_view letters = GENERATE("d", "dad");
    constexpr Seed tries = 20'000;
    for (const int hunt : {0, 60}) {
        // Hides Elon on a random cell. The cars stand in a corner that he seldom gets to.
        const Rules rules{.size = 11, .hunt = hunt};
        const auto hide_elon = [&](Seed seed) {
            Layout layout = parse_layout("K11,K10,J11,A1,E5", rules).value();
            Dice dice(seed, Stream::Setup);
            layout.elon = {dice.below(rules.size), dice.below(rules.size)};
            return start(rules, layout, seed);
        };

        // The story to match: he wakes on the first step, and is heard but never seen.
        const auto fits = [&](const std::vector<View>& views) {
            return views.back().turns == std::ssize(letters) && views[1].elon_awake &&
                   std::ranges::all_of(views, [](const View& seen) {
                       return !seen.elon && seen.sound != Sound::Silence && seen.escapes_left == 1;
                   });
        };
        std::vector<View> story;
        Grid<int> elon_counts(rules.size);
        int matches = 0;
        for (Seed seed = 0; seed < tries; ++seed) {
            Expected<State> state = hide_elon(seed);
            if (!state || reach(state->layout.elon, state->layout.player) > hearing_reach) continue;
            std::vector<View> views = views_along(*state, letters);
            if (!fits(views)) continue;
            story = std::move(views);
            ++elon_counts[state->layout.elon];
            ++matches;
        }
        REQUIRE(matches > 150);

        Knowledge knowledge(story.front());
        for (const View& seen : story) knowledge.observe(seen);
        for_each_cell(rules.size, [&](Cell cell) {
            const double expected = knowledge.elon_chances()[cell] * matches;
            CAPTURE(letters, hunt, to_string(cell), expected, elon_counts[cell]);
            CHECK(agrees(expected + 1, elon_counts[cell] + 1));
        });
    }
}

TEST_CASE("Elon is on a cell about as often as the coach says") {
    constexpr std::array<double, 6> band_tops{0.01, 0.02, 0.05, 0.1, 0.3, 1.1};
    for (const Rules rules :
         {Rules{.size = 11}, Rules{.size = 11, .hunt = 75}, Rules{.size = 11, .hunt = 100, .wake = 25}}) {
        std::array<double, band_tops.size()> expected{};
        std::array<int, band_tops.size()> observed{};
        for (Seed seed = 0; seed < 2500; ++seed) {
            // One moment of each game, so that the samples are independent.
            const auto moment = static_cast<int>(2 + (seed % 8));
            watch({.bot = Bot::Hints, .rules = rules}, seed, [&](const WatchedGame& game) {
                if (game.state.turns != moment || game.knowledge.view().elon) return;
                const auto band_of = [&](double chance) {
                    std::size_t band = 0;
                    while (chance > band_tops[band]) ++band;
                    return band;
                };
                for (const double chance : game.knowledge.elon_chances().values())
                    expected[band_of(chance)] += chance;
                ++observed[band_of(game.knowledge.elon_chances()[game.state.layout.elon])];
            });
        }
        for (std::size_t band = 0; band < band_tops.size(); ++band) {
            CAPTURE(rules.hunt, rules.wake, band_tops[band], expected[band], observed[band]);
            CHECK(observed[band] > 10);
            CHECK(agrees(expected[band], observed[band]));
        }
    }
}

TEST_CASE("The coach spreads a snorer evenly over the cells in earshot but out of sight") {
    const Knowledge knowledge = WatchedGame("O1,A1,A15,K8,H8").knowledge;
    for_each_cell(15, [&](Cell cell) {
        const int distance = reach(cell, {7, 7});
        CHECK(knowledge.elon_chances()[cell] == (distance == 2 || distance == 3 ? 1.0 / 40 : 0));
    });
}

TEST_CASE("After an encounter the coach places Elon beside the cell that the player bolted from") {
    int bolts = 0;
    for (Seed seed = 0; seed < 200; ++seed)
        watch({.bot = Bot::Hints, .rules = {.size = 9}}, seed, [&](const WatchedGame& game) {
            const std::optional<Events>& last = game.state.last;
            if (!last || !last->bolted || !last->stepped_to) return;
            double beside = 0;
            for_each_cell_near(*last->stepped_to, 1, 9,
                               [&](Cell cell) { beside += game.knowledge.elon_chances()[cell]; });
            CHECK(std::abs(beside - 1) < 1e-9);
            ++bolts;
        });
    CHECK(bolts > 10);
}

TEST_CASE("The coach remembers whom the player bolted from") {
    WatchedGame game("O1,A1,A15,I8,H8");
    game.play("dd");
    REQUIRE(game.state.last->bolted);
    CHECK(game.knowledge.elon_chances()[game.state.layout.elon] == 1);
}

} // namespace
} // namespace glassbox::roadster::coach
