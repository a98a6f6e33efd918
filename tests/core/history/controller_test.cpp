#include "helpers/recorded_game.hpp"
#include "history/controller.hpp"
#include "mastermind/game.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox {
namespace {

using Log = std::vector<std::string>;

constexpr mastermind::Code secret{6, 3, 3, 2};
constexpr mastermind::Code wrong_guess{1, 2, 3, 4};

/// A controller on a game whose secret is `secret`, and the games that it has counted.
struct Table {
    explicit Table(std::string_view record = "game=mastermind seed=2930")
        : controller(testing::recorded_game(record),
                     {.count = std::bind_front(&Table::count, this),
                      .take_back = std::bind_front(&Table::take_back, this)}) {}

    void count(const OpenGame& ended) {
        counted.push_back(ended.timeline->moves() + (ended.status.assisted ? " assisted" : ""));
        ids.push_back(ended.status.id);
    }

    void take_back(GameId id) {
        const auto found = std::ranges::find(ids, id);
        REQUIRE(found != ids.end());
        counted.erase(counted.begin() + (found - ids.begin()));
        ids.erase(found);
    }

    void guess(const mastermind::Code& code) { REQUIRE(controller.play<mastermind::Game>(code)); }
    void open(std::string_view record) {
        controller.open(read_record(record, testing::both_games()).value());
    }

    Log counted;
    std::vector<GameId> ids;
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
    controller.seek(1);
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

TEST_CASE_METHOD(Table, "A game counts even when it is quit with every move undone") {
    guess(wrong_guess);
    controller.undo();
    SECTION("by giving up") {
        REQUIRE(controller.quit());
        CHECK(counted == Log{"q assisted"});
    }
    SECTION("by leaving") {
        controller.start(7);
        CHECK(counted == Log{"1234,q assisted"});
    }
}

TEST_CASE_METHOD(Table, "Starting another game can be undone, and that takes back its quit") {
    guess(wrong_guess);
    controller.undo();
    guess({1, 1, 1, 1});
    guess({2, 2, 2, 2});
    controller.seek(1);
    const Moment left = controller.timeline().moment();
    SECTION("a new seed") {
        controller.start(7);
    }
    SECTION("play again") {
        controller.play_again();
    }
    SECTION("a restart") {
        controller.restart();
    }
    SECTION("a set-up by hand") {
        REQUIRE(controller.start(2930, text::Pairs{{"secret", "1111"}}));
    }
    CHECK(counted == Log{"1111,2222,q assisted"});

    controller.undo();
    CHECK(counted.empty());
    CHECK(controller.timeline().moment() == left);
    CHECK(controller.timeline().moves() == "1111,2222");
    CHECK(controller.timeline().replaced_lines().at(0).moves == "1234");
    guess(secret);
    CHECK(counted == Log{"1111,6332 assisted"});
}

TEST_CASE_METHOD(Table, "Opening a record, undo and redo go through several games, and give none up") {
    guess(wrong_guess);
    open("game=mastermind seed=7 moves=2222");
    guess({1, 1, 1, 1});
    open("game=mastermind seed=8");
    for (int step = 0; step < 4; ++step) controller.undo();
    CHECK(controller.timeline().moves() == "1234");
    for (int step = 0; step < 4; ++step) controller.redo();
    CHECK(controller.timeline().seed() == 8);
    CHECK_FALSE(controller.can_redo());
    CHECK(counted.empty());
}

TEST_CASE_METHOD(Table, "A game that undo brings back is assisted only if its seed was looked into") {
    guess(wrong_guess);
    controller.restart();
    SECTION("a slip of the finger") {
        controller.undo();
        guess(secret);
        CHECK(counted == Log{"1234,6332"});
    }
    SECTION("giving up to see the code") {
        REQUIRE(controller.quit());
        controller.undo();
        controller.undo();
        guess(secret);
        CHECK(counted == Log{"1234,6332 assisted"});
    }
}

TEST_CASE_METHOD(Table, "A finished game's mark is final, and another line through it is assisted") {
    guess(wrong_guess);
    guess(secret);
    const std::string finished = controller.record();
    controller.mark_assisted();
    controller.undo();
    controller.undo();
    guess(wrong_guess);
    CHECK(controller.record() == finished);

    controller.undo();
    guess(secret);
    CHECK(controller.record().contains("assisted=yes"));
    REQUIRE(controller.bring_back(0));
    CHECK(controller.record() == finished);
    open(finished);
    CHECK(controller.record() == finished);
}

TEST_CASE("The longest game that can be played still fits in a record") {
    Table table("game=mastermind pegs=6 secret=111111");
    while (table.controller.play<mastermind::Game>({2, 2, 2, 2, 2, 2})) {
    }
    REQUIRE(table.controller.quit());
    CHECK(testing::recorded_game(table.controller.record())->game_progress().turns == max_turns);
}

} // namespace
} // namespace glassbox
