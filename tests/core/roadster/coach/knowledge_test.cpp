// What the coach knows of the cars and of Elon, against games that the engine plays.
#include "core/roadster/coach/watched_game.hpp"
#include "helpers/recorded_game.hpp"
#include "roadster/coach/knowledge.hpp"
#include "roadster/coach/memory.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace glassbox::roadster::coach {
namespace {

bool allows_the_truth(const WatchedGame& game) {
    const Layout& room = game.state.layout;
    const CarMap& cars = game.knowledge.cars();
    const std::span<const double> elon = game.knowledge.elon_chances().values();
    return cars.may_hold_roadster(room.roadster) &&
           std::ranges::contains(cars.roadster_cells(), room.roadster) && cars.car_chances()[room.yugo] > 0 &&
           cars.car_chances()[room.pinto] > 0 && game.knowledge.elon_chances()[room.elon] > 0 &&
           std::abs(std::accumulate(elon.begin(), elon.end(), 0.0) - 1) < 1e-9;
}

void check_truth_is_allowed(const BotSetup& trial, Seed games) {
    for (Seed seed = 0; seed < games; ++seed) {
        bool allowed = true;
        watch(trial, seed, [&](const WatchedGame& game) { allowed = allowed && allows_the_truth(game); });
        CAPTURE(to_string(trial.bot), trial.rules.size, trial.rules.hunt, seed);
        REQUIRE(allowed);
    }
}

TEST_CASE("The coach never rules out the true cell of the Roadster or of Elon") {
    for (const Rules& rules : {Rules{}, Rules{.size = 9}, Rules{.size = 9, .hunt = 100},
                               Rules{.size = 25, .hunt = 50, .decoys = Decoys::Catch}})
        for (const Bot bot : {Bot::Random, Bot::Hints, Bot::Coach})
            check_truth_is_allowed({.bot = bot, .rules = rules}, bot == Bot::Random ? 30 : 150);
}

TEST_CASE("The coach allows for an Elon whom unseen cars box in or turn aside") {
    for (const char* layout : {"I9,B1,A2,A1,D4", "B2,A1,C1,B1,E4", "I9,C1,B2,A1,E3", "A1,B1,A2,B2,E5"})
        for (const int hunt : {0, 100}) {
            const Rules rules{.size = 9, .hunt = hunt};
            CAPTURE(layout);
            check_truth_is_allowed(
                {.bot = Bot::Random, .rules = rules, .layout = parse_layout(layout, rules).value()}, 15);
        }
}

TEST_CASE("The coach keeps exactly the cells that would have given the same hints and sightings") {
    for (Seed seed = 0; seed < 20; ++seed) {
        std::vector<View> views;
        watch({.bot = Bot::Hints, .rules = {.size = 9}}, seed, [&](const WatchedGame& game) {
            views.push_back(view(game.state));
            if (game.state.result != Result::Playing) return;
            std::vector<Cell> expected;
            for_each_cell(9, [&](Cell cell) {
                for (std::size_t turn = 0; turn < views.size(); ++turn) {
                    const View& seen = views[turn];
                    if (seen.roadster ? cell != seen.roadster : reach(cell, seen.player) <= 1) return;
                    if (!seen.last || !seen.last->hint) continue;
                    const bool nearer =
                        walk(*seen.last->stepped_to, cell) < walk(views[turn - 1].player, cell);
                    if (nearer != (seen.last->hint == Hint::Warmer)) return;
                }
                expected.push_back(cell);
            });
            CAPTURE(seed, game.state.turns);
            REQUIRE(std::ranges::equal(game.knowledge.cars().roadster_cells(), expected));
        });
    }
}

TEST_CASE("A first warmer step east leaves the coach the unseen cells to the east") {
    WatchedGame game("O1,A1,A15,O15,H8");
    CHECK(game.knowledge.cars().roadster_cells().size() == (15 * 15) - 9);
    const Knowledge at_start = game.knowledge;
    game.play("d");
    CHECK(game.knowledge.cars().roadster_cells().size() == (7 * 15) - 6);
    CHECK(at_start.cars().roadster_cells().size() == (15 * 15) - 9);
}

TEST_CASE("The coach takes in the last view of a game, which shows the whole room") {
    WatchedGame game("C1,A15,B15,O15,A1");
    SECTION("after a win") {
        game.play("dd");
    }
    SECTION("after quitting at once") {
        game.knowledge.observe(view(quit(game.state).value()));
    }
    SECTION("after quitting later") {
        game.play("s");
        game.knowledge.observe(view(quit(game.state).value()));
    }
    const Layout& room = game.state.layout;
    CHECK(std::ranges::equal(game.knowledge.cars().roadster_cells(), std::array{room.roadster}));
    CHECK(game.knowledge.cars().has_decoy(room.pinto));
    CHECK(game.knowledge.elon_chances()[room.elon] == 1);
}

TEST_CASE("The coach learns nothing from seeing one view twice") {
    WatchedGame game("O1,A1,A15,K8,H8");
    game.play("w");
    const Knowledge before = game.knowledge;
    game.knowledge.observe(view(game.state));
    CHECK(game.knowledge == before);
}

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

/// Elon is shut in a corner, so the game can be as long as wanted.
constexpr std::string_view endless = "game=roadster layout=O15,B1,A2,A1,B2 seed=3";

TEST_CASE("The coach keeps up with a game that is too long to read again in one call") {
    const std::unique_ptr<Timeline> game = testing::recorded_game(endless);
    Memory memory;
    for (int move = 0; move < 1500; ++move) {
        REQUIRE(game->play_written(move % 2 == 0 ? "s" : "w", IfRefused::Fail));
        REQUIRE(memory.recall(GameViews(*game)));
    }
    CHECK_FALSE(Memory().recall(GameViews(*game)));
}

TEST_CASE("What the coach recalls is what a fresh reading gives, through seeks and new lines") {
    const std::unique_ptr<Timeline> game = testing::recorded_game(endless);
    const GameViews views(*game);
    Memory memory;
    Dice dice(3, Stream::Bot);
    for (int action = 0; action < 300; ++action) {
        if (dice.below(12) == 0 || game->game_progress().is_over()) {
            game->seek(game->last() - dice.below(20));
        } else {
            REQUIRE(
                game->play_written(std::string{letter_of(directions.at(dice.below(4)))}, IfRefused::Skip));
        }
        Knowledge fresh(views.at(0));
        for (Position position = 1; position <= views.cursor(); ++position) fresh.observe(views.at(position));
        REQUIRE(memory.recall(views) == fresh);
    }
}

} // namespace
} // namespace glassbox::roadster::coach
