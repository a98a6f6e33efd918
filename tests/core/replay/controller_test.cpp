#include "helpers/recorded_game.hpp"
#include "mastermind/game.hpp"
#include "replay/play/controller.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::replay {
namespace {

using Log = std::vector<std::string>;

constexpr mastermind::Code secret{6, 3, 3, 2};
constexpr mastermind::Code wrong_guess{1, 2, 3, 4};

/// A controller on a game whose secret is `secret`, and the games that it has counted.
struct Table {
    explicit Table(std::string_view record = "game=mastermind seed=2930")
        : controller(testing::recorded_game(record), [this](const Timeline& ended, bool assisted) {
              counted.push_back(ended.moves() + (assisted ? " assisted" : ""));
          }) {}

    void guess(const mastermind::Code& code) { REQUIRE(controller.play<mastermind::Game>(code)); }
    void open(std::string_view record) {
        controller.open(read_record(record, testing::both_games()).value());
    }

    Log counted;
    Controller controller;
};

TEST_CASE_METHOD(Table, "A game counts once, though it is watched and finished again") {
    guess(wrong_guess);
    guess(secret);
    controller.seek(0);
    controller.redo();
    controller.redo();
    controller.undo();
    controller.undo();
    guess(secret);
    REQUIRE(controller.bring_back(0));
    controller.play_again();
    CHECK(counted == Log{"1234,6332"});
}

TEST_CASE_METHOD(Table, "A game left before its first move is not counted") {
    CHECK_FALSE(controller.play<mastermind::Game>({1, 2}));
    controller.start(7);
    REQUIRE(controller.quit());
    controller.play_again();
    CHECK(counted.empty());
}

TEST_CASE_METHOD(Table, "A game left half-way counts as quit, wherever its cursor was") {
    guess(wrong_guess);
    guess(wrong_guess);
    controller.seek(1);
    controller.start(7);
    CHECK(counted == Log{"1234,1234,q"});
}

TEST_CASE_METHOD(Table, "Looking back is no help, and neither is an undo with nothing to undo") {
    controller.undo();
    guess(wrong_guess);
    controller.seek(0);
    controller.seek(1);
    guess(secret);
    CHECK(counted == Log{"1234,6332"});
}

TEST_CASE_METHOD(Table, "Help marks the game for good, but not the next one") {
    guess(wrong_guess);
    SECTION("reveal or the coach") {
        controller.mark_assisted();
    }
    SECTION("undo") {
        controller.undo();
        controller.redo();
    }
    SECTION("a move in the past") {
        controller.seek(0);
        guess(wrong_guess);
    }
    guess(secret);
    CHECK(counted == Log{"1234,6332 assisted"});
    CHECK(controller.record().contains("assisted=yes"));
    controller.play_again();
    CHECK(controller.timeline().seed() == 2709997911);
    CHECK_FALSE(controller.status().assisted);
}

TEST_CASE_METHOD(Table, "A seed that was already seen into is assisted, however it comes back") {
    REQUIRE(controller.quit());
    SECTION("restart") {
        controller.restart();
    }
    SECTION("by way of another game") {
        controller.start(7);
        controller.start(2930);
    }
    SECTION("as a record") {
        open("game=mastermind seed=2930");
    }
    guess(secret);
    CHECK(counted == Log{"6332 assisted"});
}

TEST_CASE("A set-up by hand is assisted; restart keeps it, and play again keeps only the rules") {
    Table table("game=mastermind rounds=9 secret=6332");
    table.guess(secret);
    table.controller.restart();
    table.guess(secret);
    CHECK(table.counted == Log{"6332 assisted", "6332 assisted"});
    table.controller.play_again();
    CHECK(text::write_pairs(table.controller.timeline().settings()) == "rounds=9");
}

TEST_CASE_METHOD(Table, "An opened record counts only if it is played on to its first ending") {
    open("game=mastermind seed=1 moves=1234");
    open("game=mastermind seed=4358 moves=1234,6332");
    controller.undo();
    guess(secret);
    CHECK(counted.empty());
    open("game=mastermind seed=6147 assisted=yes moves=1111");
    guess(secret);
    CHECK(counted == Log{"1111,6332 assisted"});
}

TEST_CASE("A controller that begins on a finished game does not count it again") {
    Table table("game=mastermind seed=2930 moves=6332");
    table.controller.undo();
    table.guess(secret);
    CHECK(table.counted.empty());
}

TEST_CASE_METHOD(Table, "Refused settings leave the game untouched") {
    guess(wrong_guess);
    CHECK_FALSE(controller.start(7, text::Pairs{{"pegs", "9"}}));
    CHECK(controller.timeline().moves() == "1234");
    CHECK(counted.empty());
}

TEST_CASE("The longest game that can be played still fits in a record") {
    Table table("game=mastermind pegs=6 secret=111111");
    while (table.controller.play<mastermind::Game>({2, 2, 2, 2, 2, 2})) {
    }
    REQUIRE(table.controller.quit());
    CHECK(testing::recorded_game(table.controller.record())->standing().turns == max_turns);
}

} // namespace
} // namespace glassbox::replay
