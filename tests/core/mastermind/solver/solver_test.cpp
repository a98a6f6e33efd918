#include "glassbox/random/pcg32.hpp"
#include "helpers/reference_solver.hpp"
#include "mastermind/solver/board.hpp"
#include "mastermind/solver/solver.hpp"
#include "mastermind/solver/strategy.hpp"
#include "support/progress.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include <future>
#include <thread>

namespace glassbox::mastermind {
namespace {

using testing::ReferenceSolver;

constexpr std::array one_step_strategies{Strategy::Minimax, Strategy::Expected, Strategy::Entropy,
                                         Strategy::Parts};

Solution solved(const Rules& rules, Strategy strategy, std::span<const Round> rounds = {},
                const SolveOptions& options = {}) {
    Progress progress;
    return solve(rules, rounds, strategy, progress, options).value();
}

std::string refusal(const Rules& rules, Strategy strategy, const std::vector<Round>& rounds = {}) {
    Progress progress;
    const Expected<Solution> solution = solve(rules, rounds, strategy, progress);
    REQUIRE_FALSE(solution);
    return solution.error().message;
}

/// Random guesses at a random secret, until no more than `most_codes` are left.
std::vector<Round> random_rounds(const Rules& rules, std::size_t most_codes, Pcg32& generator) {
    const std::vector<Code> all = all_codes(rules);
    const Code secret = all[generator.next() % all.size()];
    std::vector<Round> rounds;
    for (std::vector<Code> left = all; left.size() > most_codes;) {
        const Code guess = all[generator.next() % all.size()];
        rounds.push_back({guess, score(secret, guess)});
        std::erase_if(left, [&](const Code& code) { return score(code, guess) != rounds.back().clue; });
    }
    return rounds;
}

void check_against_reference(const Rules& rules, Strategy strategy, std::span<const Round> rounds = {}) {
    CAPTURE(rules.pegs, rules.colours, to_string(strategy), rounds.size());
    ReferenceSolver reference(rules, strategy);
    const Decision wanted = reference.tree(reference.fitting(rounds));
    CHECK(solved(rules, strategy, rounds).tree == wanted);
    CHECK(solved(rules, strategy, rounds, {.instructions = InstructionSet::Portable}).tree == wanted);
}

TEST_CASE("The solver finds the known totals") {
    CHECK(solved({}, Strategy::Simple).total() == 7471);
    CHECK(solved({}, Strategy::Minimax).total() == 5801);
    CHECK(solved({}, Strategy::Expected).total() == 5696);
    CHECK(solved({}, Strategy::Entropy).total() == 5722);
    CHECK(solved({}, Strategy::Parts).total() == 5668);
    CHECK(solved({}, Strategy::Optimal).total() == 5625);

    CHECK(solved({.colours = 7}, Strategy::Minimax).total() == 11613);
    CHECK(solved({.colours = 7}, Strategy::Expected).total() == 11409);
    CHECK(solved({.colours = 7}, Strategy::Entropy).total() == 11378);
    CHECK(solved({.colours = 7}, Strategy::Parts).total() == 11388);

    CHECK(solved({.pegs = 3, .colours = 4}, Strategy::Optimal).total() == 206);
    CHECK(solved({.colours = 7}, Strategy::Optimal).total() == 11228);
    CHECK(solved({.pegs = 5, .colours = 5}, Strategy::Optimal).total() == 13496);
    CHECK(solved({.pegs = 5, .colours = 8}, Strategy::Minimax).total() == 183966);
}

TEST_CASE("The solver's minimax opens with 1122 and wins within five guesses") {
    const Solution solution = solved({}, Strategy::Minimax);
    CHECK(solution.tree.guess == Code{1, 1, 2, 2});
    CHECK(solution.distribution == std::vector{1, 6, 62, 533, 694});
    CHECK(solution.worst() == 5);
    CHECK(solution.secrets() == 1296);
}

TEST_CASE("The solver grows the reference's trees on whole boards") {
    const auto [pegs, colours] = GENERATE(table<int, int>({{2, 2}, {2, 9}, {3, 6}, {4, 4}, {5, 3}, {6, 2}}));
    check_against_reference({.pegs = pegs, .colours = colours}, Strategy::Simple);
    for (const Strategy strategy : one_step_strategies)
        check_against_reference({.pegs = pegs, .colours = colours}, strategy);
}

TEST_CASE("The solver grows the reference's trees from the middle of a game") {
    const auto [pegs, colours, most_codes] =
        GENERATE(table<int, int, int>({{3, 9, 250}, {4, 6, 150}, {4, 9, 40}, {5, 5, 60}, {6, 4, 60}}));
    const Rules rules{.pegs = pegs, .colours = colours};
    Pcg32 generator(pegs, colours);
    for (const Strategy strategy : one_step_strategies)
        check_against_reference(rules, strategy, random_rounds(rules, most_codes, generator));
}

TEST_CASE("The solver's optimal trees are those of an unbounded search") {
    const auto [pegs, colours] = GENERATE(table<int, int>({{2, 2}, {2, 5}, {3, 3}, {4, 2}, {5, 2}}));
    check_against_reference({.pegs = pegs, .colours = colours}, Strategy::Optimal);
}

TEST_CASE("The solver's optimal trees are those of an unbounded search from the middle of a game") {
    const auto [pegs, colours] = GENERATE(table<int, int>({{2, 9}, {3, 5}, {4, 3}, {6, 2}}));
    const Rules rules{.pegs = pegs, .colours = colours};
    Pcg32 generator(pegs, colours);
    for (int game = 0; game < 4; ++game)
        check_against_reference(rules, Strategy::Optimal, random_rounds(rules, 14, generator));
}

TEST_CASE("The solver's optimal total is never above another strategy's") {
    const auto [pegs, colours] = GENERATE(table<int, int>({{2, 9}, {3, 9}, {5, 4}, {6, 3}}));
    const Rules rules{.pegs = pegs, .colours = colours};
    const int least = solved(rules, Strategy::Optimal).total();
    for (const Strategy strategy : one_step_strategies) CHECK(least <= solved(rules, strategy).total());
}

TEST_CASE("The solver gives one result for any number of threads", "[threads]") {
    for (const Strategy strategy : all_strategies) {
        const Solution alone = solved({}, strategy);
        for (const int threads : {2, 7, max_threads})
            CHECK(solved({}, strategy, {}, {.threads = threads}) == alone);
    }
}

TEST_CASE("The solver gives one optimal tree for any size of table", "[threads]") {
    const Rules rules{.pegs = 4, .colours = 5};
    const Solution roomy = solved(rules, Strategy::Optimal);
    for (const std::size_t bytes : {0, 1000, 20'000})
        for (const int threads : {1, 3})
            CHECK(solved(rules, Strategy::Optimal, {}, {.threads = threads, .table_bytes = bytes}) == roomy);
}

TEST_CASE("The solver reports its progress to the end") {
    for (const Strategy strategy : all_strategies) {
        Progress progress;
        REQUIRE(solve({.pegs = 3}, {}, strategy, progress));
        CHECK(progress.fraction() == 1);
    }
}

TEST_CASE("A cancelled solver gives no result") {
    for (const Strategy strategy : all_strategies) {
        Progress progress;
        progress.cancel();
        const Expected<Solution> solution = solve({}, {}, strategy, progress);
        REQUIRE_FALSE(solution);
        CHECK(solution.error().message.contains("cancelled"));
    }
}

TEST_CASE("The solver can be cancelled in the middle of a long search", "[threads]") {
    const Strategy strategy = GENERATE(Strategy::Parts, Strategy::Optimal);
    const Rules rules = strategy == Strategy::Optimal ? Rules{.colours = 8} : Rules{.pegs = 6, .colours = 7};
    Progress progress;
    auto running =
        std::async(std::launch::async, [&] { return solve(rules, {}, strategy, progress, {.threads = 2}); });
    while (progress.fraction() == 0) std::this_thread::yield();
    progress.cancel();
    CHECK_FALSE(running.get());
    CHECK(progress.fraction() < 1);
}

TEST_CASE("The solver refuses optimal on a large board, naming the limit") {
    CHECK(check_solvable({.pegs = 5, .colours = 6}, Strategy::Optimal));
    CHECK(check_solvable({.pegs = 6, .colours = 9}, Strategy::Entropy));
    CHECK(refusal({.pegs = 6, .colours = 5}, Strategy::Optimal) ==
          "optimal is limited to boards of 7776 codes, and 6 pegs with 5 colours make 15625");
}

TEST_CASE("The solver refuses bad rules and rounds, naming the cause") {
    const Code guess{1, 2, 3, 4};
    CHECK(refusal({.pegs = 7}, Strategy::Simple).contains("pegs"));
    CHECK(refusal({}, Strategy::Minimax, {{{1, 2, 3, 7}, {}}}) == "round 1: 7 is not a digit from 1 to 6");
    CHECK(refusal({}, Strategy::Minimax, {{{1, 2, 3}, {}}}).starts_with("round 1: "));
    for (const Clue clue : {Clue{3, 1}, Clue{0, 7}, Clue{-1, 1}})
        CHECK(refusal({}, Strategy::Minimax, {{guess, clue}}).contains("no guess of 4 digits earns"));
    CHECK(refusal({}, Strategy::Minimax, {{guess, {}}, {guess, {.exact = 1}}}) ==
          "no code fits the clues up to round 2");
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
