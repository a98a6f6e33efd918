#include "cli/commands.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

using testing::Outcome;
using testing::run_command;
using Seeds = std::vector<Seed>;

Seeds seeds_found(std::vector<std::string> words) {
    const Outcome outcome = run_command(seeds_command(testing::both_games()), std::move(words));
    CHECK(outcome.status == 0);
    Seeds seeds;
    std::istringstream lines(outcome.out);
    for (std::string line; std::getline(lines, line);) seeds.push_back(static_cast<Seed>(std::stoul(line)));
    return seeds;
}

TEST_CASE("seeds lists each set-up, in words or as replay does at turn 0") {
    CHECK(run_command(seeds_command(testing::both_games()), {"mastermind", "--from", "1", "--to", "2"}).out ==
          "         1  secret 2326\n         2  secret 1111\n");
    CHECK(run_command(seeds_command(testing::both_games()), {"roadster", "--from", "42", "--to", "42"}).out ==
          "        42  Roadster G11, Yugo H2, Pinto E11, Elon O2, player G13\n");
    CHECK(run_command(seeds_command(testing::both_games()),
                      {"roadster", "--from", "4", "--to", "4", "--size", "9", "--json"})
              .out == run_command(replay_command(testing::both_games(), testing::both_tutors()),
                                  {"-", "--json"}, "game=roadster seed=4 size=9")
                          .out);
}

TEST_CASE("seeds finds every seed that passes its filters") {
    CHECK(seeds_found({"mastermind", "--to", "9999", "--secret", "6332"}) ==
          Seeds{2930, 4358, 6147, 6310, 9259, 9285});
    CHECK(seeds_found({"mastermind", "--to", "7", "--repeated"}) == Seeds{0, 1, 2, 3, 5, 6, 7});
    CHECK(seeds_found({"mastermind", "--to", "2", "--rng", "glibc", "--secret", "2542"}) == Seeds{0, 1});
    CHECK(seeds_found({"roadster", "--from", "1", "--to", "200", "--elon-within", "2", "--min-walk", "15"}) ==
          Seeds{15, 18, 40, 85, 116, 168});
}

TEST_CASE("seeds stops at its limit and at the highest seed, and says when none matches") {
    CHECK(seeds_found({"mastermind"}).size() == 10);
    CHECK(seeds_found({"mastermind", "--to", "99", "--limit", "2"}) == Seeds{0, 1});
    CHECK(seeds_found({"roadster", "--from", "4294967295"}) == Seeds{4294967295});
    CHECK(run_command(seeds_command(testing::both_games()), {"mastermind", "--to", "9", "--secret", "6332"})
              .err.contains("no seed"));
}

TEST_CASE("seeds refuses a search that cannot succeed") {
    const std::vector<std::vector<std::string>> searches{{"mastermind", "--from", "5", "--to", "4"},
                                                         {"mastermind", "--secret", "1234", "--repeated"},
                                                         {"mastermind", "--secret", "7777"},
                                                         {"mastermind", "--min-walk", "3"},
                                                         {"roadster", "--size", "9", "--min-walk", "17"},
                                                         {"roadster", "--elon-within", "0"}};
    for (const std::vector<std::string>& words : searches)
        CHECK(run_command(seeds_command(testing::both_games()), words).status == 2);
}

} // namespace
} // namespace glassbox::cli
