#include "mastermind/solver/solver.hpp"
#include "mastermind/solver/strategy.hpp"
#include "support/progress.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::mastermind {
namespace {

TEST_CASE("An estimate grows with the board, shrinks with the threads and is told in round figures") {
    const auto time = [](const Rules& rules, int threads) {
        return estimate(rules, Strategy::Optimal, threads).time;
    };
    CHECK(time({}, 1) < Seconds(1));
    CHECK(time({.pegs = 5}, 1) > Seconds(60));
    CHECK(time({.pegs = 5}, 2) < time({.pegs = 5}, 1));
    CHECK(time({.pegs = 5}, max_threads) == time({.pegs = 5}, max_solver_threads));
    CHECK(roughly(Seconds(0.2)) == "about 1 second");
    CHECK(roughly(Seconds(4.4)) == "about 4 seconds");
    CHECK(roughly(Seconds(17)) == "about 20 seconds");
    CHECK(roughly(Seconds(58)) == "about 1 minute");
    CHECK(roughly(Seconds(170)) == "about 3 minutes");
}

} // namespace
} // namespace glassbox::mastermind
