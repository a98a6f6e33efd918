// Scripts rely on what a release answered. Nothing in tests/data/release-1 may ever be edited.
#include "cli/json.hpp"
#include "cli/mastermind/check.hpp"
#include "cli/mastermind/pairs.hpp"
#include "cli/mastermind/solve.hpp"
#include "cli/replay.hpp"
#include "cli/roadster/simulate.hpp"
#include "cli/seeds.hpp"
#include "cli/stats.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

TEST_CASE("Every JSON member of release 1 has the value that it had") {
    const testing::ScratchFolder home;
    std::filesystem::copy(GLASSBOX_TEST_DATA "/release-1/data", home / "data");
    const std::vector<Command> commands{replay_command(testing::both_games(), testing::both_tutors()),
                                        stats_command(testing::both_games()),
                                        seeds_command(testing::both_games()),
                                        solve_command(),
                                        simulate_command(),
                                        check_command(),
                                        pairs_command()};
    std::ifstream lines(GLASSBOX_TEST_DATA "/release-1/answers.jsonl");
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        const Json example = Json::parse(line);
        std::vector<std::string> words = example.at("command");
        const auto command = std::ranges::find(commands, words.front(), &Command::name);
        REQUIRE(command != commands.end());
        words.front() = "--json";
        const Json answer =
            Json::parse(testing::run_command(*command, words, example.at("input"), home).out).flatten();
        // Members may be added, so the old ones are looked up one by one.
        const Json released = example.at("answer").flatten();
        for (const auto& [member, value] : released.items()) {
            CAPTURE(command->name, member);
            CHECK(answer.at(member).dump() == value.dump());
        }
    }
    CHECK(count == 17);
}

} // namespace
} // namespace glassbox::cli
