#include "mastermind/notation.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::mastermind {
namespace {

constexpr Code hidden{6, 3, 3, 2};
constexpr Code wrong_guess{1, 2, 3, 4};

State after(const State& state, const Code& guess) {
    return step(state, guess).value().state;
}

std::string secret_of(Generator rng, Seed seed) {
    return to_string(deal({.rng = rng}, seed).value().setup);
}

TEST_CASE("A seed gives the secret that a student's rand() would") {
    CHECK(secret_of(Generator::Pcg32, 2930) == "6332");
    CHECK(secret_of(Generator::Glibc, 42) == "1164");
    CHECK(secret_of(Generator::Glibc, 0) == "2542");
    CHECK(secret_of(Generator::Glibc, 1) == "2542");
    CHECK(secret_of(Generator::Msvc, 1) == "6655");
    CHECK(secret_of(Generator::Macos, 1) == "2263");
    CHECK(secret_of(Generator::Macos, 0) == secret_of(Generator::Macos, 123459876));
}

TEST_CASE("The right guess wins, also in the last round, and a wrong one there loses") {
    const State last_round = after(start({.rounds = 2}, hidden).value(), wrong_guess);
    CHECK(last_round.result == Result::Playing);
    CHECK(after(last_round, hidden).result == Result::Won);
    CHECK(after(last_round, wrong_guess).result == Result::Lost);
}

TEST_CASE("With no round limit a repeated guess can go on and on") {
    State state = start({}, hidden).value();
    for (int round = 0; round < 150; ++round) state = after(state, wrong_guess);
    CHECK(state.turns == 150);
    CHECK(state.result == Result::Playing);
}

TEST_CASE("The secret is in the view only once the game is over, when no move is left") {
    const State first = start({.rounds = 1}, hidden).value();
    CHECK(view(first) == view(start({.rounds = 1}, wrong_guess).value()));
    for (const State& over : {after(first, hidden), after(first, wrong_guess), quit(first).value()}) {
        CHECK(view(over).secret == hidden);
        CHECK_FALSE(step(over, hidden));
        CHECK_FALSE(quit(over));
    }
}

TEST_CASE("Mastermind refuses rules and codes that are out of range") {
    for (const Rules& rules : {Rules{.pegs = 1}, Rules{.pegs = 7}, Rules{.colours = 1}, Rules{.colours = 10},
                               Rules{.rounds = 0}, Rules{.rounds = 100}})
        CHECK_FALSE(new_game(rules, 1));
    for (const Code& code : {Code{1, 2, 3}, Code{1, 2, 3, 4, 5}, Code{0, 1, 2, 3}, Code{1, 2, 3, 7}}) {
        CHECK_FALSE(start({}, code));
        CHECK_FALSE(step(start({}, hidden).value(), code));
    }
}

TEST_CASE("A code reads the same with spaces, commas or neither") {
    for (const char* typed : {"6332", "6 3 3 2", "6,3,3,2", " 6, 3,\t3 2 "})
        CHECK(parse_code(typed, {}).value() == hidden);
    CHECK(parse_code("1 2 x 4", {}).error().message == "'x' is not a digit from 1 to 6");
    CHECK(parse_code("123é", {}).error().message == "'é' is not a digit from 1 to 6");
    CHECK(parse_code("123456123", {}).error().message == "a code has 4 digits, not 9");
}

} // namespace
} // namespace glassbox::mastermind
