#include "helpers/recorded_game.hpp"
#include "mastermind/game.hpp"
#include "replay/play/resume.hpp"
#include "roadster/game.hpp"

#include <catch2/catch_test_macros.hpp>

#include <map>

namespace glassbox::replay {
namespace {

/// As version 1 stores a game. Later versions must go on reading it.
constexpr std::string_view stored = "resume=1 cursor=1 counted=yes played=yes\n"
                                    "glassbox=1 game=mastermind check=b1fc11f3 assisted=yes seed=2930 "
                                    "result=playing turns=2 moves=1234,1111\n"
                                    "fork=1 moves=1234,6332\n";

Controller control(std::string_view record) {
    return {testing::recorded_game(record), [](const Timeline&, bool) {}};
}

TEST_CASE("A stored game comes back with its cursor, status and replaced lines") {
    const PausedGame paused = parse_paused(stored, replay::kind_of<mastermind::Game>()).value();
    CHECK(paused.timeline->moves() == "1234,1111");
    CHECK(paused.timeline->cursor() == 1);
    CHECK((paused.status.assisted && paused.status.counted && paused.status.played_here));
    REQUIRE(paused.timeline->bring_back(0));
    CHECK(paused.timeline->standing().result == Result::Won);
}

TEST_CASE("A game put aside and taken up again is the same game") {
    Controller before = control("game=roadster seed=107 hunt=20");
    SECTION("at its start") {}
    SECTION("in mid-game") {
        REQUIRE(before.play<roadster::Game>(roadster::Direction::North));
    }
    SECTION("with replaced lines") {
        for (const roadster::Direction move : roadster::directions) {
            REQUIRE(before.play<roadster::Game>(move));
            before.undo();
        }
    }
    PausedGame paused = parse_paused(write_paused(before), replay::kind_of<roadster::Game>()).value();
    Controller after = control("game=roadster seed=1");
    after.resume(std::move(paused.timeline), paused.status);
    CHECK(write_paused(after) == write_paused(before));
    CHECK(roadster::Timeline::from(after.timeline()).state() ==
          roadster::Timeline::from(before.timeline()).state());
}

TEST_CASE("A damaged stored game is refused") {
    CHECK_FALSE(parse_paused(stored, replay::kind_of<roadster::Game>()));
    for (std::size_t length = 0; length + 1 < stored.find("fork"); ++length)
        CHECK_FALSE(parse_paused(stored.substr(0, length), replay::kind_of<mastermind::Game>()));
    for (const auto& [good, bad] : std::map<std::string, std::string>{{"resume=1", "resume=2"},
                                                                      {"cursor=1", "cursor=3"},
                                                                      {"counted=yes", "counted"},
                                                                      {"fork=1", "fork=x"},
                                                                      {"6332", "6337"}}) {
        std::string damaged(stored);
        damaged.replace(damaged.find(good), good.size(), bad);
        CHECK_FALSE(parse_paused(damaged, replay::kind_of<mastermind::Game>()));
    }
}

} // namespace
} // namespace glassbox::replay
