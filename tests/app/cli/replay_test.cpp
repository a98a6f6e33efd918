#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

using testing::both_games;
using testing::both_tutors;
using testing::Outcome;
using testing::run_command;

/// Replays each line of a file in tests/data, and gives the number of lines.
int replay_each_line_of(const std::string& name) {
    std::ifstream lines(GLASSBOX_TEST_DATA "/" + name);
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        const Json example = Json::parse(line);
        const std::string record = example.at("record");
        const Outcome outcome = run_command(replay_command(testing::both_games(), testing::both_tutors()),
                                            {"-", "--json"}, record);
        CAPTURE(record, outcome.err);
        REQUIRE(outcome.status == 0);
        const Json state = Json::parse(outcome.out);
        CHECK(record.starts_with("game=" + state.at("game").get<std::string>() +
                                 " seed=" + state.at("seed").dump()));
        for (const auto& [member, expected] : example.at("expect").items()) {
            CAPTURE(member);
            CHECK(state.at(member).dump() == expected.dump());
        }
    }
    return count;
}

TEST_CASE("Every worked example of the rules replays as stated") {
    CHECK(replay_each_line_of("games.jsonl") >= 11);
}

// The catalogue's values come from a separate implementation of the rules. Seeds are handed out to
// students, so a failure here means that the change is wrong, never that the catalogue is out of date.
TEST_CASE("Every seed and game of the catalogue replays as it always has") {
    CHECK(replay_each_line_of("catalogue.jsonl") >= 199);
}

TEST_CASE("replay tells a game turn by turn") {
    const testing::ScratchFolder folder;
    const std::string file =
        folder.write("a game.glassbox", "game=mastermind seed=2930 moves=1234,5555,6332");
    CHECK(run_command(replay_command(testing::both_games(), testing::both_tutors()), {file}).out ==
          R"(Mastermind, seed 2930
Set-up: secret 6332
   1  1 2 3 4   O #
   2  5 5 5 5   no marks
   3  6 3 3 2   O O O O
Result: won after 3 steps
)");
    CHECK(run_command(replay_command(testing::both_games(), testing::both_tutors()), {"-"},
                      "game=roadster size=9 layout=I9,B1,I7,E5,A1 moves=wdq")
              .out ==
          R"(Roadster, seed 0
Rules: size=9
Set up by hand: Roadster I9, Yugo B1, Pinto I7, Elon E5, player A1
   1  east to B1, warmer, the Yugo, Elon wakes
      quit
Result: quit after 1 turn
)");
}

TEST_CASE("replay exits with 1 for a false claim and 2 for bad input, and prints no result") {
    const testing::ScratchFolder folder;
    const auto check_refusal = [](const std::string& file, int status, const std::string& cause) {
        const Outcome outcome =
            run_command(replay_command(testing::both_games(), testing::both_tutors()), {file, "--json"});
        CAPTURE(file, outcome.err);
        CHECK(outcome.status == status);
        CHECK(outcome.out.empty());
        CHECK(outcome.err.contains(cause));
    };
    check_refusal(folder.write("edited", "game=roadster seed=1 turns=4"), 1, "edited': line 1: it claims");
    check_refusal(folder.write("typo", "game=roadster\nsede=1"), 2, "typo': line 2: unknown key 'sede'");
    check_refusal(folder.write("huge", std::string(files::mebibyte + 1, ' ')), 2, "1 MiB");
    check_refusal((folder / "missing").string(), 2, "cannot read");
    check_refusal(folder.path().string(), 2, "a folder");
    check_refusal("-", 2, "standard input: the record is empty");
}

Outcome replay(const std::vector<std::string>& words, const std::string& input = "") {
    return run_command(replay_command(both_games(), both_tutors()), words, input);
}

TEST_CASE("Each built-in lesson is listed, printed, and replayed with an answer to every question") {
    const Json listed = Json::parse(run_command(lessons_command(), {"--json"}).out)["lessons"];
    REQUIRE(listed.size() == 9);
    for (const Json& lesson : listed) {
        const std::string name = lesson["name"];
        const Outcome replayed = replay({"-", "--json"}, run_command(lessons_command(), {name}).out);
        CAPTURE(name, replayed.err);
        REQUIRE(replayed.status == 0);
        const Json told = Json::parse(replayed.out);
        CHECK(told["title"] == lesson["title"]);
        for (const Json& step : told["steps"])
            if (!step["question"].is_null())
                CHECK_FALSE(step["question"]["answer"].get<std::string>().empty());
        CHECK(replay({"https://example.edu/g.html#lesson=" + name, "--json"}).out == replayed.out);
    }
    CHECK(run_command(lessons_command(), {"nothing"}).status == 2);
}

TEST_CASE("Replaying a lesson runs no program unasked, and reports a step that its run does not bear out") {
    const std::string file = run_command(lessons_command(), {"debugging"}).out;
    const Outcome unknown = replay({"-"}, text::replace_all(file, "input: 2 2 3 1", "input: 2 2 3 4"));
    CHECK(unknown.status == 0);
    CHECK(unknown.err.contains("step 1: add --run"));
    CHECK_FALSE(unknown.out.contains("Answer: 2\n"));
    CHECK(replay({"-"}, file).out.contains("Answer: 2\n"));

    const Outcome stale = replay({"-"}, text::replace_all(file, "choice: 2\n", ""));
    CHECK(stale.status == 1);
    CHECK(stale.err == "glassbox: step 4: no choice is the right one: the next value of misplaced is 2\n");
    CHECK(replay({"-"}, text::replace_all(file, "time 2", "time 3")).err ==
          "glassbox: step 5: the step is at line 19, time 3, but that line runs 2 times\n");
    CHECK(replay({"-", "--puzzle"}, file).status == 2);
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
} // namespace glassbox::cli
