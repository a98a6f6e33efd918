#include "helpers/recorded_game.hpp"
#include "roadster/game.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox {
namespace {

using testing::recorded_game;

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
