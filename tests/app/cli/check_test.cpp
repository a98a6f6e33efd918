#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "core/mastermind/checks/scorers.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

using namespace testing;

std::string correct() {
    return play(scores_right, "6332", {"1234", "3333", "6332"});
}

std::string faulty() {
    return play(scores_anywhere, "6332", {"1145", "3333", "2211", "6332"});
}

std::string unfinished() {
    return play(scores_right, "1164", {"1234"});
}

Outcome check(std::vector<std::string> words, const std::string& input = "") {
    return run_command(check_command(), std::move(words), input);
}

TEST_CASE("check shows one file in full") {
    const Outcome outcome = check({"-"}, faulty());
    CHECK(outcome.status == 1);
    CHECK(outcome.out.starts_with("standard input: wrong (wrong clue in rounds 2 and 3"));
    CHECK(outcome.out.contains("secret 6332, from the winning guess"));
    CHECK(outcome.out.contains("guess 3333\n    printed: O O # #\n    right:   O O\n      place 1: "));
    CHECK(outcome.out.contains("occurs anywhere in the code"));
    CHECK(outcome.err.empty());
}

TEST_CASE("check takes the secret and the rules from its flags") {
    CHECK(check({"-"}, unfinished()).status == 0);
    CHECK(check({"-"}, unfinished()).out.contains(": incomplete"));
    CHECK(check({"-", "--seed", "42", "--rng", "glibc"}, unfinished()).out.contains(": ok"));
    CHECK(check({"-", "--secret", "1 1 6 4"}, unfinished()).out.contains(": ok"));
    CHECK(check({"-", "--secret", "5555"}, unfinished()).status == 1);
    CHECK(check({"-", "--secret", "1184", "--colours", "8"}, unfinished()).status == 0);
    CHECK(check({"-", "--pegs", "5"}, correct()).out.contains("not a code under these rules"));
}

TEST_CASE("check --strict exits with 0 only when every game is ok") {
    CHECK(check({"-", "--strict"}, correct()).status == 0);
    CHECK(check({"-", "--strict"}, correct() + unfinished()).status == 1);
    CHECK(check({"-", "--strict"}, faulty()).status == 1);
}

TEST_CASE("check says how it read the text, and its flags correct that") {
    const std::string marks = "Guess: 1122\nXO\nGuess: 2156\nOO\nGuess: 1234\nXXXX\nYou win!\n";
    CHECK(check({"-"}, marks).out.contains("Read as 4 digits from 1 to 6; X is exact, O is misplaced."));
    CHECK(check({"-"}, marks).status == 0);
    CHECK(check({"-", "--exact", "O", "--misplaced", "X"}, marks).status == 1);
    CHECK(check({"-", "--alphabet", "0-9"}, marks).out.contains("4 digits from 0 to 9"));
    CHECK(check({"-", "--exact", "B", "--misplaced", "W"}, marks).err.contains("'B' and 'W'"));

    const std::string totals = "Guess: RRGG\n1 placed, 2 found\nGuess: RGBB\n4 placed, 4 found\nYou win!\n";
    CHECK(check({"-", "--exact", "placed", "--total", "found"}, totals).status == 0);
    CHECK(check({"-", "--exact", "placed", "--misplaced", "found"}, totals).out.contains("guess RRGG"));
    CHECK(check({"-", "--total", "found", "--misplaced", "found"}, totals).err.contains("not both"));
}

TEST_CASE("check refuses a flag that is bad or does not fit the game") {
    for (const auto& [flag, value] : std::vector<std::pair<std::string, std::string>>{{"secret", "12x4"},
                                                                                      {"secret", "123"},
                                                                                      {"secret", "1239"},
                                                                                      {"seed", "x"},
                                                                                      {"rng", "x"},
                                                                                      {"alphabet", "RR"},
                                                                                      {"pegs", "7"}}) {
        const Outcome outcome = check({"-", "--" + flag, value}, correct());
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
        CHECK(outcome.err.contains(flag));
    }
}

TEST_CASE("check prints one line for each of many files, and goes on after a bad one") {
    const ScratchFolder folder;
    const std::string good = folder.write("good.txt", correct());
    const std::string bad = folder.write("bad.txt", correct() + faulty());
    const Outcome outcome =
        check({(folder / "no\x1b[2J").string(), folder.write("empty.txt", ""), bad, good});
    CHECK(outcome.status == 2);
    CHECK(std::ranges::count(outcome.out, '\n') == 5);
    CHECK(outcome.out.ends_with("4 files: 1 ok, 1 wrong, 0 incomplete, 2 not checked\n"));
    CHECK(outcome.out.contains("bad.txt: wrong (game 2 of 2: "));
    CHECK(outcome.out.contains("good.txt: ok"));
    CHECK(outcome.err.contains("empty.txt: no rounds"));
    CHECK_FALSE((outcome.out + outcome.err).contains('\x1b'));

    CHECK(check({bad, good}).status == 1);
    CHECK(check({bad, good, "--verbose"}).out.contains("printed: O O # #"));
}

TEST_CASE("check --json lists every game and every file that was not checked") {
    const ScratchFolder folder;
    const Outcome outcome =
        check({"-", folder.write("empty.txt", ""), "--json"}, faulty() + correct() + unfinished());
    const Json json = Json::parse(outcome.out);
    const Json& games = json.at("games");
    REQUIRE(games.size() == 3);
    CHECK(games[0].at("file") == "-");
    CHECK(games[0].at("verdict") == "wrong");
    CHECK(games[0].at("wrong_rounds") == Json{2, 3});
    CHECK(games[0].at("diagnosis").get<std::string>().contains("anywhere"));
    CHECK(games[1].at("verdict") == "ok");
    CHECK(games[2].at("verdict") == "incomplete");
    CHECK(json.at("errors").size() == 1);
}

} // namespace
} // namespace glassbox::cli
