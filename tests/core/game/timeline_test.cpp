#include "helpers/recorded_game.hpp"
#include "roadster/game.hpp"
#include "roadster/trail.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>

namespace glassbox {
namespace {

using testing::recorded_game;

TEST_CASE("Moving the cursor changes nothing else, and stops at either end") {
    const auto game = recorded_game("game=mastermind seed=2930 moves=1234,6531,6332");
    const std::uint64_t revision = game->revision();
    game->seek(-5);
    CHECK(game->cursor() == 0);
    CHECK(game->game_progress().result == Result::Playing);
    game->seek(99);
    CHECK(game->cursor() == 3);
    CHECK(game->game_progress().result == Result::Won);
    CHECK(game->revision() == revision);
    CHECK(game->label_at(1) == "1 2 3 4   O #");
}

TEST_CASE("A move in the past starts a new line, and the old one can be brought back") {
    const std::string record = "game=roadster seed=107 moves=wdwwwwwasawwa";
    const auto game = recorded_game(record);
    const std::uint64_t revision = game->revision();
    const auto plays_as = [&](const std::string& expected) {
        const auto fresh = recorded_game(expected);
        CHECK(game->moves() == fresh->moves());
        CHECK(roadster::GameTimeline::from(*game).state() == roadster::GameTimeline::from(*fresh).state());
        CHECK(game->draws_until(game->last()) == fresh->draws_until(fresh->last()));
    };

    game->seek(2);
    REQUIRE(game->play_written("s", IfRefused::Skip));
    plays_as("game=roadster seed=107 moves=wds");
    CHECK(game->revision() != revision);
    REQUIRE(game->replaced_lines().size() == 1);
    CHECK(game->fork_of(game->replaced_lines()[0].moves) == 2);

    CHECK_FALSE(game->bring_back(1));
    REQUIRE(game->bring_back(0));
    plays_as(record);
    REQUIRE(game->bring_back(0));
    plays_as("game=roadster seed=107 moves=wds");
}

TEST_CASE("A position keeps its revision until a move before it changes") {
    const auto game = recorded_game("game=roadster seed=107 moves=wd");
    const roadster::GameViews views(*game);
    const std::uint64_t revision = views.revision();
    REQUIRE(game->play_written("w", IfRefused::Skip));
    CHECK(views.revision_at(2) == revision);
    game->seek(1);
    REQUIRE(game->play_written("a", IfRefused::Skip));
    CHECK(views.revision_at(2) != revision);
}

TEST_CASE("In the past, the line's own move and a refused move both keep the line") {
    const auto game = recorded_game("game=mastermind seed=2930 moves=1234,6531,6332");
    game->seek(1);
    CHECK_FALSE(game->play_written("12", IfRefused::Skip));
    CHECK(game->play_written("6531", IfRefused::Skip));
    CHECK(game->cursor() == 2);
    CHECK(game->moves() == "1234,6531,6332");
    CHECK(game->replaced_lines().empty());
}

TEST_CASE("No number of small take-backs drops the long line that they left") {
    const auto game = recorded_game("game=mastermind secret=9999 colours=9 moves=2222,3333,4444");
    for (int guess = 0; guess < 200; ++guess) {
        game->seek(0);
        REQUIRE(game->play_written(
            text::format("1{}{}{}", (guess / 81) + 1, (guess / 9 % 9) + 1, (guess % 9) + 1),
            IfRefused::Skip));
    }
    REQUIRE(game->replaced_lines().size() == Timeline::max_replaced_lines);
    CHECK(game->replaced_lines().front().moves == "1351");
    CHECK(game->replaced_lines().back().moves == "2222,3333,4444");
}

TEST_CASE("Each replaced line forks where it leaves the current one") {
    const auto game = recorded_game("game=roadster seed=2930 moves=wwaassddss");
    for (const auto& [turn, moves] : {std::pair(2, "ds"), std::pair(0, "ss")}) {
        game->seek(turn);
        for (const std::string_view move : game->split_moves(moves))
            REQUIRE(game->play_written(move, IfRefused::Fail));
    }
    REQUIRE(game->bring_back(1));
    REQUIRE(game->replaced_lines() == std::vector<ReplacedLine>{{"ss"}, {"wwds"}});
    CHECK(game->fork_of("ss") == 0);
    CHECK(game->fork_of("wwds") == 2);
}

TEST_CASE("A replay breaks where Elon wakes and at an encounter") {
    const auto game = recorded_game("game=roadster layout=O15,O14,O13,B1,A1 moves=dd");
    for (Position position = 0; position <= 2; ++position) {
        CHECK(game->breaks_at(position, 0) == (position == 1));
        CHECK(game->breaks_at(position, 1) == (position == 2));
    }
}

TEST_CASE("Mastermind's labels and known fields do not give the secret away") {
    const auto one = recorded_game("game=mastermind secret=1555 moves=1234");
    const auto other = recorded_game("game=mastermind secret=6664 moves=1234");
    for (const Position position : {0, 1}) {
        CHECK(one->label_at(position) == other->label_at(position));
        CHECK(std::ranges::equal(one->known_fields_at(position), other->known_fields_at(position), {},
                                 &Field::value, &Field::value));
    }
    CHECK(one->hidden_fields_at(0).at(0).value == "1 5 5 5");
}

TEST_CASE("The trail holds the cells visited up to a position, on the current line") {
    const auto game = recorded_game("game=roadster layout=O15,O14,O13,H14,A1 moves=dd");
    roadster::Trail trail;
    trail.follow(roadster::GameViews(*game));
    CHECK(trail.has_visited({0, 0}, 0));
    CHECK_FALSE(trail.has_visited({2, 0}, 1));
    CHECK(trail.has_visited({2, 0}, 2));

    game->seek(1);
    REQUIRE(game->play_written("s", IfRefused::Skip));
    trail.follow(roadster::GameViews(*game));
    CHECK_FALSE(trail.has_visited({2, 0}, 2));
    CHECK(trail.has_visited({1, 1}, 2));

    for (const char* move : {"a", "w"}) REQUIRE(game->play_written(move, IfRefused::Skip));
    trail.follow(roadster::GameViews(*game));
    CHECK(trail.has_visited({0, 1}, 3));
    CHECK(trail.has_visited({0, 0}, 0)); // Coming back does not undo the first visit.

    trail.follow(roadster::GameViews(*recorded_game("game=roadster layout=O15,O14,O13,H14,E5")));
    CHECK_FALSE(trail.has_visited({0, 0}, 0));
    CHECK(trail.has_visited({4, 4}, 0));
}

TEST_CASE("The trail remembers what was seen and heard, but never ahead of the cursor") {
    const auto game = recorded_game("game=roadster seed=1 layout=O15,C2,O13,F4,A1 moves=ddaa");
    const roadster::GameViews views(*game);
    roadster::Trail trail;
    trail.follow(views);
    REQUIRE_FALSE(views.now().yugo);
    CHECK(trail.with_remembered_cars(views).yugo == roadster::Cell{2, 1});
    CHECK_FALSE(trail.with_remembered_cars(views).roadster);
    CHECK(trail.heard_snoring_at({2, 0}, 4));
    CHECK_FALSE(trail.heard_snoring_at({1, 0}, 4));
    CHECK(trail.has_lit({3, 1}, 2));
    CHECK_FALSE(trail.has_lit({4, 0}, 4));

    game->seek(0);
    CHECK_FALSE(trail.with_remembered_cars(views).yugo);
    CHECK_FALSE(trail.heard_snoring_at({2, 0}, 1));
    CHECK_FALSE(trail.has_lit({3, 1}, 1));
}

std::string all_meanings(const Timeline& game) {
    std::string meanings;
    for (int index = 0; index < game.draws_until(game.last()); ++index)
        meanings += game.draw(index).meaning + '\n';
    return meanings;
}

TEST_CASE("The draws of a secret are explained digit by digit") {
    CHECK(all_meanings(*recorded_game("game=mastermind seed=2930 moves=1234")) ==
          "5 + 1 puts 6 in place 1\n2 + 1 puts 3 in place 2\n"
          "2 + 1 puts 3 in place 3\n1 + 1 puts 2 in place 4\n");
    CHECK(recorded_game("game=mastermind seed=1 rng=msvc")->draw(1).draw.raw == 18467);
    CHECK(recorded_game("game=mastermind secret=1234")->draws_until(0) == 0);
}

TEST_CASE("The draws of a room name each cell, and why one was drawn again") {
    CHECK(recorded_game("game=roadster seed=42")->draw(0).meaning == "156 mod 15 and 156 div 15 make G11");
    CHECK(all_meanings(*recorded_game("game=roadster seed=11825")).contains("wall off a corner: deal again"));
    int redrawn = 0;
    for (Seed seed = 0; seed < 50; ++seed) {
        const auto game = recorded_game("game=roadster size=9 seed=" + std::to_string(seed));
        const bool drew_again = game->draws_until(0) > 5;
        CHECK(all_meanings(*game).contains(" again") == drew_again);
        redrawn += drew_again ? 1 : 0;
    }
    CHECK(redrawn > 0);
}

TEST_CASE("The draws of play are stream 2 in order, each on its turn and with what it meant") {
    const auto game = recorded_game("game=roadster seed=4 size=9 hunt=75 moves=wdwwawasswdd");
    Pcg32 stream(4, 2);
    for (Position turn = 1; turn <= game->last(); ++turn) {
        const roadster::State& after = roadster::GameTimeline::from(*game).state_at(turn);
        for (int index = game->draws_until(turn - 1); index < game->draws_until(turn); ++index) {
            const auto [position, draw, meaning] = game->draw(index);
            CAPTURE(turn, meaning);
            CHECK(position == turn);
            CHECK(draw.stream == Stream::Play);
            CHECK(draw.raw == stream.next());
            if (draw.purpose == "wake")
                CHECK(meaning.ends_with(after.elon_awake ? "Elon wakes" : "sleeps on"));
            if (draw.purpose == "hunt") CHECK(meaning.ends_with("heads for you") == (draw.result < 75));
            if (draw.purpose == "Elon's move") CHECK(meaning.ends_with(to_string(after.layout.elon)));
            if (draw.purpose == "bolt") CHECK(meaning.ends_with(to_string(after.layout.player)));
        }
    }
    for (const char* part : {"Elon wakes", "heads for you", "Elon goes from", "you bolt to"})
        CHECK(all_meanings(*game).contains(part));
}

TEST_CASE("A waking draw is set against the chance at that reach") {
    const auto game = recorded_game("game=roadster layout=O15,O14,O13,D3,A1 moves=d");
    const roadster::State& state = roadster::GameTimeline::from(*game).state();
    const auto meaning_of = [&](int result) {
        return roadster::Game::explain_turn(state, state, {.purpose = "wake", .result = result});
    };
    CHECK(meaning_of(17) == "17 is under 20: Elon wakes");
    CHECK(meaning_of(20) == "20 is not under 20: Elon sleeps on");
}

} // namespace
} // namespace glassbox
