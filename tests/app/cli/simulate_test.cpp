#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "helpers/run_command.hpp"
#include "roadster/coach/bot.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

using testing::Outcome;
namespace coach = roadster::coach;

Outcome run(std::vector<std::string> words) {
    return testing::run_command(simulate_command(), std::move(words));
}

TEST_CASE("simulate --json gives the totals of the bot and the rules that were asked for") {
    const Outcome outcome = run({"--games", "200", "--seed", "5", "--bot", "hints", "--size", "9", "--hunt",
                                 "75", "--decoys", "catch", "--threads", "1", "--json"});
    REQUIRE(outcome.status == 0);
    CHECK(outcome.err.empty());

    Progress progress;
    const roadster::Rules rules{.size = 9, .hunt = 75, .decoys = roadster::Decoys::Catch};
    const coach::SimulationResult summary =
        coach::simulate({.trial = {.bot = coach::Bot::Hints, .rules = rules}, .first_seed = 5, .games = 200},
                        progress)
            .value();
    const Json json = Json::parse(outcome.out);
    CHECK(json["games"] == 200);
    CHECK(json["found"] == summary.found.count);
    CHECK(json["starman"] == summary.starman.count);
    CHECK(json["mean_turns"] == summary.found.mean_turns().value());
    CHECK(json["decoys"] == "catch");
}

TEST_CASE("simulate prints the endings and a histogram") {
    CHECK(run({"--games", "3", "--seed", "4", "--layout", "B2,O1,A15,O15,A1", "--threads", "1"}).out ==
          "The coach bot played 3 games from seed 4 (size 15, hunt 0, decoys wake, wake 3, "
          "layout B2,O1,A15,O15,A1).\n"
          "\n"
          "Found      3  100.00%  (first: seed 4)\n"
          "Starman    0    0.00%\n"
          "\n"
          "Turns to find the Roadster: 2.00 on average\n"
          "         1                                            0\n"
          "         2  ########################################  3\n");
}

TEST_CASE("simulate's histogram holds every find in a few bars") {
    std::vector<std::string> words{"--games", "600",    "--seed", "1",         "--bot",
                                   "random",  "--size", "9",      "--threads", "1"};
    const std::string report = run(words).out;
    std::istringstream lines(report.substr(report.find("on average\n") + 11));
    int bars = 0;
    int finds = 0;
    for (std::string line; std::getline(lines, line); ++bars)
        finds += std::stoi(line.substr(line.rfind(' ')));
    words.emplace_back("--json");
    CHECK(Json::parse(run(words).out)["found"] == finds);
    CHECK(bars <= 13);
}

TEST_CASE("simulate has no mean when nothing was found") {
    std::vector<std::string> words{"--games", "1", "--layout", "H8,B1,A2,O15,A1", "--decoys", "catch"};
    CHECK(!run(words).out.contains("average"));
    words.emplace_back("--json");
    CHECK(Json::parse(run(words).out)["mean_turns"].is_null());
}

TEST_CASE("simulate prints the same on any number of threads", "[threads]") {
    const Outcome alone = run({"--games", "200", "--seed", "9", "--threads", "1"});
    CHECK(alone.status == 0);
    CHECK(run({"--games", "200", "--seed", "9", "--threads", "5"}).out == alone.out);
}

TEST_CASE("simulate refuses a bad flag and names it") {
    const std::vector<std::pair<std::string, std::string>> flags{
        {"games", "0"}, {"games", "100000001"}, {"seed", "4294967296"}, {"bot", "elon"}, {"threads", "65"},
        {"size", "8"},  {"hunt", "lots"},       {"decoys", "honk"},     {"layout", "A1"}};
    for (const auto& [name, value] : flags) {
        const Outcome outcome = run({"--" + name, value});
        CAPTURE(name, outcome.err);
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
        CHECK(outcome.err.contains(name));
    }
}

} // namespace
} // namespace glassbox::cli
