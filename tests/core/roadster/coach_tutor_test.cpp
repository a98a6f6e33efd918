#include "game/tutor.hpp"
#include "helpers/recorded_game.hpp"
#include "roadster/game.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::roadster::coach {
namespace {

TEST_CASE("Roadster's par does not depend on the games that were asked about before") {
    const glassbox::Tutor& tutor = tutor_of<Game>();
    const ParFinder remembering = tutor.par_finder();
    Progress cancelled;
    cancelled.cancel();
    REQUIRE(remembering(*testing::recorded_game("game=roadster seed=5"), cancelled));

    for (const char* record : {"game=roadster seed=5", "game=roadster seed=5", "game=roadster seed=5 size=25",
                               "game=roadster seed=5 layout=A1,O1,A15,O15,B1", "game=roadster seed=5"}) {
        const std::unique_ptr<Timeline> game = testing::recorded_game(record);
        Progress progress;
        CAPTURE(record);
        CHECK(remembering(*game, progress)->turns == tutor.par_finder()(*game, progress)->turns);
    }
}

TEST_CASE("The Roadster coach praises its own move and its mirror image, and no step away") {
    const auto verdict_on = [](const std::string& move) {
        Progress progress;
        return tutor_of<Game>()
            .judge_move(*testing::recorded_game("game=roadster layout=C3,O1,A15,O15,D4 moves=" + move),
                        progress)
            .value();
    };
    CHECK(verdict_on("w").text.starts_with("The coach agrees. Go north: "));
    CHECK(verdict_on("a").text.starts_with("As good as the coach's move. Go north: "));
    CHECK(verdict_on("a").is_praise);
    CHECK(verdict_on("s").text.starts_with("The coach would move otherwise. Go north: "));
    CHECK(!verdict_on("s").is_praise);
}

} // namespace
} // namespace glassbox::roadster::coach
