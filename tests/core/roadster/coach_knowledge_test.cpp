#include "coach_support.hpp"

#include <catch2/catch_test_macros.hpp>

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

void check_truth_is_allowed(const Trial& trial, Seed games) {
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

} // namespace
} // namespace glassbox::roadster::coach
