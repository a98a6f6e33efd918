#include "cli/commands.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

namespace glassbox::testing {
namespace {

using Json = nlohmann::json;

Outcome replay(const std::vector<std::string>& words, const std::string& input = "") {
    return run_command(cli::replay_command(both_games(), both_tutors()), words, input);
}

TEST_CASE("Each built-in lesson is listed, printed, and replayed with an answer to every question") {
    const Json listed = Json::parse(run_command(cli::lessons_command(), {"--json"}).out)["lessons"];
    REQUIRE(listed.size() == 7);
    for (const Json& lesson : listed) {
        const std::string name = lesson["name"];
        const Outcome replayed = replay({"-", "--json"}, run_command(cli::lessons_command(), {name}).out);
        CAPTURE(name, replayed.err);
        REQUIRE(replayed.status == 0);
        const Json told = Json::parse(replayed.out);
        CHECK(told["title"] == lesson["title"]);
        for (const Json& step : told["steps"])
            if (!step["question"].is_null())
                CHECK_FALSE(step["question"]["answer"].get<std::string>().empty());
        CHECK(replay({"https://example.edu/g.html#lesson=" + name, "--json"}).out == replayed.out);
    }
    CHECK(run_command(cli::lessons_command(), {"nothing"}).status == 2);
}

TEST_CASE("A lesson of one's own travels as a link, and a cut-off link is refused") {
    const std::string file =
        "lesson: 1\ntitle: Mine\nrecord: game=mastermind seed=2930 moves=3333\nstep: 0\npredict: What?\n";
    const std::string link =
        "https://example.edu/g.html#" +
        lessons::write_fragment(lessons::read_lesson(file, both_tutors()).value(), both_tutors());
    const std::string told =
        "Mine\n\n1. Mastermind, turn 0: start\n   Question: What?\n   Next move: 3 3 3 3\n   Answer: O O\n";
    CHECK(replay({"-"}, file).out == told);
    CHECK(replay({link}).out == told);
    CHECK(replay({"-"}, "> See " + link.substr(0, 70) + "\n> " + link.substr(70) + ".\n").out == told);
    CHECK(replay({link.substr(0, link.size() - 3)}).err ==
          "glassbox: the link: the link to the lesson is damaged or cut off\n");
    CHECK(replay({"-", "--puzzle"}, file).out.contains(" puzzle="));
}

} // namespace
} // namespace glassbox::testing
