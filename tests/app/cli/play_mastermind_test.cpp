#include "cli/commands.hpp"
#include "helpers/run_command.hpp"
#include "helpers/utf16.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

using testing::run_command;

std::string play(const std::string& input, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"mastermind", "--seed", "2930"});
    const testing::Outcome outcome = run_command(play_command(testing::both_games()), flags, input);
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    return outcome.out;
}

TEST_CASE("Console Mastermind reads exactly as the rules show it") {
    CHECK(play("1 2 3 4\n6 3 3 2\nn\n") == R"(Seed: 2930
MasterMind
Enter four digits (1 - 6) separated by a space
-----------------------------------------------
Round 1
Enter Guess: 1 2 3 4
             O #
-----------------------------------------------
Round 2
Enter Guess: 6 3 3 2
             O O O O
-----------------------------------------------
Congratulations! You win in 2 steps!
Games: 1   Won: 1   Steps: last 2, best 2, mean 2.0
Play again? (y/n): n
)");
}

TEST_CASE("A malformed guess gets one message and costs no round") {
    const std::string out = play("1 2 x 4\n1237\n123\n\x1b[2J\n6,3,3,2\n");
    CHECK(out.contains(R"(Round 1
Enter Guess: 1 2 x 4
Not a guess: 'x' is not a digit from 1 to 6.
Enter Guess: 1237
Not a guess: '7' is not a digit from 1 to 6.
Enter Guess: 123
Not a guess: a code has 4 digits, not 3.
Enter Guess: \x1b[2J
Not a guess: '\x1b' is not a digit from 1 to 6.
Enter Guess: 6,3,3,2
)"));
    CHECK(out.contains("You win in 1 step!"));
}

TEST_CASE("Console input reads the same however it was saved") {
    const std::string expected = play("1 2 3 4\n6332\n");
    const std::string saved = "1 2 3 4\r\n6332\r\n";
    for (const std::string& input : {saved, "\xEF\xBB\xBF" + saved, "\xFF\xFE" + testing::utf16_little(saved),
                                     "\xFE\xFF" + testing::utf16_big(saved), std::string("1 2 3 4\r6332"),
                                     std::string(" 1\t2\u00a03 4 \n6332 \n")})
        CHECK(play(input) == expected);
}

TEST_CASE("Quitting, the end of input and running out of rounds all show the code") {
    for (const char* input : {"", "q\n", "1234\nQUIT\n6332\n", "1234"})
        CHECK(play(input).contains("You gave up. The code was 6 3 3 2.\n"));
    CHECK(play("5555\n", {"--rounds", "1"}).contains("Out of rounds. The code was 6 3 3 2.\n"));
}

TEST_CASE("Play again follows the seed, and the statistics cover the sitting") {
    const std::string out = play("6332\nmaybe\nY\n1111\n1426\nno\n");
    CHECK(out.contains("maybe\nAnswer y or n.\n"));
    CHECK(out.contains("Seed: 2709997911\n"));
    CHECK(out.contains("Games: 2   Won: 2   Steps: last 2, best 1, mean 1.5\n"));
}

TEST_CASE("Flags set Mastermind's rules and reveal the secret") {
    CHECK(play("", {"--pegs", "5", "--colors", "8"}).contains("Enter five digits (1 - 8)"));
    CHECK(play("", {"--reveal"}).contains("Secret: 6332\n"));
    CHECK(play("4444\n", {"--secret", "4444"}).contains("You win"));
}

} // namespace
} // namespace glassbox::cli
