#include "mastermind/solver/solver.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::mastermind {
namespace {

Solution solved(const Rules& rules, Strategy strategy) {
    Progress progress;
    return solve(rules, {}, strategy, progress).value();
}

TEST_CASE("Following the solver's tree wins every game in the guesses that it claims") {
    const Rules rules{.pegs = 4, .colours = 5};
    for (const Strategy strategy : all_strategies) CHECK(verify(solved(rules, strategy), rules));
}

TEST_CASE("The verifier finds the fault in a damaged solution") {
    const Rules rules{.pegs = 2, .colours = 2};
    Solution solution = solved(rules, Strategy::Simple);
    std::string fault;
    SECTION("a missing branch") {
        solution.tree.children.erase(solution.tree.children.begin());
        fault = "the tree never finds 22";
    }
    SECTION("a wrong guess") {
        solution.tree.children.front().guess = {2, 1};
        fault = "the tree never finds 22";
    }
    SECTION("a total that is too low") {
        --solution.tree.total;
        fault = "the tree takes 8 guesses in all, not 7";
    }
    SECTION("other lengths with the same total") {
        solution.distribution = {2, 0, 2};
        fault = "the tree's games are not as long as it claims";
    }
    const Expected<void> verdict = verify(solution, rules);
    REQUIRE_FALSE(verdict);
    CHECK(verdict.error().message == fault);
}

} // namespace
} // namespace glassbox::mastermind
