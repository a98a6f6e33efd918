#include "coach_support.hpp"
#include "roadster/coach/advice.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

namespace glassbox::roadster::coach {
namespace {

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
    CHECK(advise(WatchedGame("H9,A1,A15,I9,H8").knowledge) ==
          Advice{Direction::South, "Go south: the Roadster is right there."});
}

TEST_CASE("The coach walks around a decoy") {
    CHECK(advise(WatchedGame("I7,H7,A15,A1,H8").knowledge) ==
          Advice{Direction::East, "Go east: the Roadster must be on I7, and this is a shortest way there."});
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
