// The commands `solve` and `pairs`.
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "core/mastermind/checks/scorers.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

using testing::Outcome;
using namespace testing;

Outcome run_solve(std::vector<std::string> words) {
    return testing::run_command(solve_command(), std::move(words));
}

TEST_CASE("solve prints a table for minimax on the default board") {
    const Outcome outcome = run_solve({});
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    CHECK(outcome.out == R"(Strategy     minimax: the guess that leaves the fewest codes at worst
Board        4 pegs, 6 colours, 1296 secrets
First guess  1122
Total        5801 guesses
Mean         4.476 guesses
Worst        5 guesses

Guesses  Secrets
      1        1  *
      2        6  *
      3       62  ****
      4      533  *******************************
      5      694  ****************************************
)");
}

TEST_CASE("solve prints JSON") {
    const Json json = Json::parse(run_solve({"--json"}).out);
    CHECK(json.at("total") == 5801);
    CHECK(json.at("worst") == 5);
    CHECK(json.at("first_guess") == "1122");
    CHECK(json.at("distribution") == Json::array({1, 6, 62, 533, 694}));
}

TEST_CASE("solve takes a strategy and a board") {
    const Json json =
        Json::parse(run_solve({"--strategy", "Optimal", "--pegs", "3", "--colors", "4", "--json"}).out);
    CHECK(json.at("strategy") == "optimal");
    CHECK(json.at("secrets") == 64);
    CHECK(json.at("total") == 206);
}

TEST_CASE("solve says that it has verified an optimal tree") {
    CHECK(run_solve({"--strategy", "optimal", "--pegs", "3"})
              .out.contains("\nVerified     by playing the tree"));
}

TEST_CASE("solve prints the same for any number of threads", "[threads]") {
    const Outcome alone = run_solve({"--strategy", "entropy", "--threads", "1"});
    CHECK(alone.out.contains("5722"));
    CHECK(run_solve({"--strategy", "entropy", "--threads", "5"}).out == alone.out);
}

TEST_CASE("solve refuses bad input, naming the cause") {
    const auto check_refusal = [](std::vector<std::string> words, std::string_view cause) {
        const Outcome outcome = run_solve(std::move(words));
        CAPTURE(outcome.err, cause);
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
        CHECK(outcome.err.contains(cause));
    };
    check_refusal({"--strategy", "lucky"}, "minimax");
    check_refusal({"--strategy", "optimal", "--pegs", "6", "--colours", "9"}, "7776");
    check_refusal({"--pegs", "7"}, "pegs");
    check_refusal({"--threads", "0"}, "--threads");
}

TEST_CASE("pairs lists each pair with its right clue, as text and as JSON") {
    const Outcome text = run_command(pairs_command(), {});
    CHECK(text.status == 0);
    for (const mastermind::checks::KnownBug& bug : mastermind::checks::known_bugs())
        CHECK(text.out.contains(bug.name));

    const Json pairs = Json::parse(run_command(pairs_command(), {"--json"}).out).at("pairs");
    REQUIRE_FALSE(pairs.empty());
    for (const Json& pair : pairs) {
        const auto secret = pair.at("secret").get<std::string>();
        const auto guess = pair.at("guess").get<std::string>();
        CHECK(pair.at("right").get<std::string>() == scores_right(secret, guess));
        CHECK(text.out.contains(std::string("Secret ").append(secret).append(", guess ").append(guess)));
    }
}

TEST_CASE("pairs --no-repeats needs no secret with a repeated digit") {
    const Json pairs = Json::parse(run_command(pairs_command(), {"--no-repeats", "--json"}).out).at("pairs");
    REQUIRE_FALSE(pairs.empty());
    for (const Json& pair : pairs) {
        const auto secret = pair.at("secret").get<std::string>();
        CHECK(std::set(secret.begin(), secret.end()).size() == 4);
    }
}

} // namespace
} // namespace glassbox::cli
