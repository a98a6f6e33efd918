#include "core/mastermind/checks/scorers.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::mastermind::checks {
namespace {

using namespace testing;

std::string sample() {
    return play(scores_right, "6332", {"1234", "1145", "3363", "6332"});
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    REQUIRE(text.contains(from));
    for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string without_round_numbers(std::string text) {
    for (const char number : {'1', '2', '3', '4'})
        text = replaced(text, std::string("Round ") + number + '\n', "");
    return text;
}

std::string as_utf16(const std::string& text) {
    std::string bytes = "\xFF\xFE";
    for (const char c : text) bytes += {c, '\0'};
    return bytes;
}

/// As in "1:1234=O# 2:1145= ", with '?' for what was not read.
std::string rounds_read(const GameReport& game) {
    std::string read;
    for (const RoundReport& round : game.rounds)
        read += std::to_string(round.number) + ':' + (round.guess ? to_string(*round.guess) : "?") + '=' +
                round.printed.value_or("?") + ' ';
    return read;
}

TEST_CASE("Every untidy form of a transcript is read as the same game") {
    const std::string indent = "\n             ";
    const std::string third_guess = "Enter Guess: 3 3 6 3";
    const std::vector<std::string> forms{
        sample(),
        "ada@lab:~/mastermind$ g++ main.cpp\nada@lab:~/mastermind$ ./a.out\n" + sample() +
            "$ echo $?\n0\n# \n",
        "PS C:\\Users\\ada> .\\game.exe\n" + sample() + "Press any key to continue . . .\n",
        "```\n> " + replaced(sample(), "\n", "\n> ") + "\n```\n",
        "You win if you get O O O O\nO means right, # means misplaced\n" + sample(),
        replaced(sample(), "\n", "\r\n"),
        replaced(sample(), "\n", "\r\r\n"),
        as_utf16(replaced(sample(), "\n", "\r\n")),
        "\x1b]0;Round 9\a" + replaced(sample(), "O", "\x1b[1;32mO\x1b[0m"),
        replaced(sample(), "#", "^[[33m#^[[0m"),
        replaced(sample(), "1 2 3 4", "1 2 5\b \b3 4"),
        replaced(replaced(sample(), "O ", "O"), "# ", "#"),
        replaced(sample(), "O", "o"),
        replaced(sample(), " O #\n", " O # - -\n"),
        replaced(sample(), " O #\n", " O\n#\n"),
        replaced(sample(), indent + '\n', "\n"),
        replaced(sample(), indent + '\n', "\nNo matches.\n"),
        replaced(sample(), divider, ""),
        replaced(sample(), "Round", "You have 9 lives.\nRound"),
        replaced(sample(), indent, "\nClue: "),
        replaced(sample(), indent, "    "),
        replaced(sample(), "\nEnter Guess: ", ": "),
        replaced(sample(), "\nEnter Guess", " of 10 - Your guess"),
        replaced(sample(), "Enter Guess: ", "Enter Guess:\n"),
        replaced(sample(), "Enter Guess: ", "Enter four digits (1 - 6): "),
        replaced(sample(), "Enter Guess: ", "Enter four digits (1 - 6)\nEnter Guess: "),
        replaced(sample(), "Round", "MasterMind\nRound"),
        replaced(sample(), "1 2 3 4", "1234"),
        replaced(sample(), "1 2 3 4", "1,2,3,4"),
        replaced(sample(), "1 2 3 4", "1\n2\n3\n4"),
        replaced(sample(), third_guess,
                 "Enter Guess: x\nNot a guess: 'x' is not a digit from 1 to 6.\n" + third_guess),
        replaced(sample(), third_guess, "Enter Guess: 1 2 3 4\nYou tried that before.\n" + third_guess),
        replaced(sample(), third_guess,
                 std::string("Enter Guess: 1 2 3 0\nInvalid\n") + divider + "Round 3\n" + third_guess),
        replaced(sample(), third_guess, "Enter Guess: 1 2 3 9\nInvalid, try again: 3 3 6 3"),
        replaced(sample(), third_guess, "Enter Guess: 1 2\nInvalid input!\n3 3 6 3"),
        replaced(sample(), third_guess,
                 "Enter Guess: \nNot a guess: a code has 4 digits, not 0.\n" + third_guess),
        replaced(sample(), third_guess,
                 "Enter Guess: o\nNot a guess: 'o' is not a digit from 1 to 6.\n" + third_guess),
        without_round_numbers(sample()),
    };
    for (const std::string& form : forms) {
        INFO(form);
        const GameReport game = check_game(form);
        CHECK(rounds_read(game) == "1:1234=O# 2:1145= 3:3363=O## 4:6332=OOOO ");
        CHECK(game.verdict == Verdict::Ok);
    }
}

TEST_CASE("Rounds left out with dots cost the program nothing") {
    for (const char* const dots : {"...\n", ". . .\n", "\u2026\n", "[...]\n", ".\n.\n.\n", ""}) {
        const std::string text = title() + round_text(1, "1234", "O#") + dots + round_text(7, "6332", "OOOO");
        CHECK(rounds_read(check_game(text)) == "1:1234=O# 7:6332=OOOO ");
        CHECK(check_game(text + win_text(7)).verdict == Verdict::Ok);
        CHECK(check_game(text + win_text(8)).verdict == Verdict::Wrong);

        const GameReport last_left_out =
            check_game(title() + round_text(1, "1234", "O#") + dots + win_text(7));
        CHECK(last_left_out.verdict == Verdict::Incomplete);
        CHECK_FALSE(last_left_out.secret);
    }
}

TEST_CASE("A transcript cut off after any line accuses nobody") {
    for (std::size_t end = sample().find("1 2 3 4"); end < sample().size(); ++end) {
        if (sample()[end] != '\n') continue;
        INFO(sample().substr(0, end));
        CHECK(check_game(sample().substr(0, end + 1), with_secret("6332")).verdict != Verdict::Wrong);
    }
}

TEST_CASE("A win needs no clue, and rounds may be numbered from 0") {
    CHECK(check_game(replaced(sample(), "             O O O O\n", "")).verdict == Verdict::Ok);
    CHECK(check_game(round_text(0, "1234", "O#") + round_text(1, "6332", "OOOO") + win_text(2)).verdict ==
          Verdict::Ok);
}

TEST_CASE("What cannot be read for sure is not judged") {
    const std::string worded = replaced(sample(), " O #\n", " 1 right, 1 misplaced\n");
    const std::string counted = replaced(replaced(sample(), " O #\n", " 1 1\n"), "     \n", " 0 0\n");
    const std::string overlong = replaced(replaced(sample(), "1 2 3 4", "1 2 3 4 6"), "     \n", " O\n");
    for (const std::string& text : {worded, counted, overlong, replaced(sample(), "O", "0")}) {
        INFO(text);
        const GameReport game = check_game(text);
        CHECK(game.verdict == Verdict::Incomplete);
        CHECK_FALSE(game.remarks.empty());
    }
}

TEST_CASE("Each game of a transcript has its own secret") {
    const std::string unfinished = play(scores_right, "1111", {"1234"});
    const std::string text =
        "Secret: 1111\n" + unfinished + "Round 2\nEnter Guess: ^C\n$ ./game\n" + "Secret: 2222\n" + title() +
        "Round 1\nEnter Guess: ^C\n$ ./game\n" + sample() + "Play again? (y/n): y\n\n" + unfinished +
        "You gave up. The code was 5 5 5 4.\n" + unfinished + "Too bad\nSecret: 1111\n" + sample();
    const Report report = try_check(text).value();
    std::string secrets;
    for (const GameReport& game : report.games)
        secrets += game.secret ? to_string(game.secret->code) + ' ' : "? ";
    CHECK(secrets == "1111 6332 5554 1111 6332 ");
    CHECK(verdict_of(report) == Verdict::Ok);
    CHECK(check_game(sample() + "Round 1\nSecret: 1111\nEnter Guess: ").verdict == Verdict::Ok);
    CHECK(check_game(replaced(unfinished, "Round 1", "Round 1\nSecret: 1111")).verdict == Verdict::Ok);
}

TEST_CASE("A given secret belongs to the first game with a guess") {
    const std::string game = play(scores_right, "6332", {"1234"});
    for (const char* const aborted : {"^C\n", "\n", "q\n"}) {
        const std::string text = title() + "Round 1\nEnter Guess: " + aborted + "$ ./game\n" + game;
        CHECK(check_game(text, with_secret("6332")).verdict == Verdict::Ok);
        CHECK(check_game(text, with_secret("5555")).verdict == Verdict::Wrong);
    }
}

TEST_CASE("The rules come from the heading, or else from the guesses") {
    const std::string rounds = round_text(1, "12347", "O");
    CHECK(check_game("Enter five digits (1 - 8) separated by a space\n" + rounds).rules ==
          Rules{.pegs = 5, .colours = 8});
    CHECK(check_game("Rules: pegs=5 colours=9 rounds=10 rng=glibc\n" + rounds).rules ==
          Rules{.pegs = 5, .colours = 9, .rng = Generator::Glibc});
    CHECK(check_game(rounds).rules == Rules{.pegs = 5, .colours = 7});
    CHECK(check_game(rounds, {.declared = {.colours = 8}}).rules == Rules{.pegs = 5, .colours = 8});
}

TEST_CASE("Text that cannot be checked gets a message that says what is missing") {
    CHECK(try_check(std::string("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16) + sample())
              .error()
              .message.contains("not plain text"));
    CHECK(try_check(std::string("MasterMind\0\n", 12) + sample()));
    CHECK(try_check("").error().message.contains("no rounds"));
    CHECK(try_check("int main() {\n    return 0;\n}\n").error().message.contains("no rounds"));
    CHECK(try_check(title() + "Round 1\nEnter Guess:              O #\n")
              .error()
              .message.contains("not echoed"));
    CHECK(try_check(sample() + std::string(1U << 20U, ' ')).error().message.contains("1 MiB"));
}

TEST_CASE("Lines in any order give a report or a message") {
    const std::vector<std::string> lines{"Round 1",
                                         "Round 2",
                                         "Round 0",
                                         "Round 99999999999",
                                         "Enter Guess:",
                                         "Enter Guess: 1 2 3 4",
                                         "Enter Guess: 11",
                                         "1 1 2 2",
                                         "O O O O",
                                         "# O",
                                         "",
                                         "...",
                                         "-----",
                                         "Invalid",
                                         "MasterMind",
                                         "Seed: 1",
                                         "Secret: 1234",
                                         "You lose. The code was 1 1 2 2",
                                         "You win in 2 steps",
                                         "\x1b[",
                                         "Enter two digits (1 - 3)",
                                         "Enter nine digits (1 - 30)"};
    Dice dice(1, Stream::Bot);
    for (int trial = 0; trial < 2000; ++trial) {
        std::string text;
        for (int count = 0; count < 14; ++count)
            text += lines[dice.below(static_cast<int>(lines.size()))] + '\n';
        const Expected<Report> report = try_check(text);
        REQUIRE_FALSE((report ? report->games.empty() : report.error().message.empty()));
    }
}

} // namespace
} // namespace glassbox::mastermind::checks
