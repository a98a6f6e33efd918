#include "cli/commands.hpp"
#include "helpers/recorded_game.hpp"
#include "helpers/run_command.hpp"
#include "helpers/utf16.hpp"
#include "mastermind/notation.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <streambuf>

namespace glassbox::cli {
namespace {

using testing::contents_of;
using testing::Outcome;
using testing::run_command;
using testing::ScratchFolder;
using namespace mastermind;

/// Input that repeats for ever, like that of `yes` or /dev/zero.
class EndlessInput final : public std::streambuf {
public:
    explicit EndlessInput(std::string repeated) : repeated_(std::move(repeated)) {}

private:
    int_type underflow() override {
        setg(repeated_.data(), repeated_.data(), repeated_.data() + repeated_.size());
        return traits_type::to_int_type(repeated_.front());
    }

    std::string repeated_;
};

TEST_CASE("With --words, no grid or sign is printed, and ? says how the game stands") {
    const auto play = [](std::vector<std::string> words, const std::string& input) {
        words.emplace_back("--words");
        return run_command(play_command(testing::both_games()), words, input).out;
    };
    const std::string hunt = play({"roadster", "--layout=A1,G1,B7,N14,H2", "--seed=1"}, "w\nd\n?\n");
    CHECK(hunt.contains("Move: w\nYou are getting warmer.\nYou see the Yugo at G1.\n"
                        "You are at H1, by the north wall.\nMove: d\n"));
    CHECK(
        hunt.contains("2 turns taken. Elon is asleep, and your escape is ready.\nYou saw the Yugo at G1.\n"));
    for (const char* absent : {". .", "@", "B7", "N14"}) CHECK(!hunt.contains(absent));

    const std::string code = play({"mastermind", "--seed=2930"}, "1234\n5555\n?\n");
    CHECK(code.contains("2 rounds played.\nGuess 1 was 1 2 3 4: 1 in the right place, 1 in the wrong place.\n"
                        "Guess 2 was 5 5 5 5: 0 in the right place, 0 in the wrong place.\n"));
    for (const char* absent : {"--", "#", "Secret"}) CHECK(!code.contains(absent));
}

/// Plays seed 2930 with input from `source`.
Outcome play_from(std::streambuf& source, const std::string& game, bool typed = false) {
    const ScratchFolder home;
    testing::TestPlatform platform(home.path());
    std::istream in(&source);
    const Terminal terminal{
        {.in = in, .out = platform.out, .err = platform.err, .typed_input = typed, .colour = typed},
        platform};
    const Exit status = play_command(testing::both_games())
                            .run({.operands = {game}, .options = {{"seed", "2930"}}}, terminal);
    return {.status = static_cast<int>(status), .out = platform.out.str(), .err = platform.err.str()};
}

TEST_CASE("A puzzle is played unaided, and its record has the player's name") {
    const ScratchFolder home;
    const std::string file = (home / "mine.glassbox").string();
    const Outcome outcome = run_command(
        play_command(testing::both_games()),
        {"mastermind", "--puzzle", "5d2f9df2b9ec", "--name", "Al Ng", "--record", file}, "6332\nn\n");
    CHECK(outcome.status == 0);
    const std::string record = contents_of(file);
    CHECK(record.contains("name=\"Al Ng\"\n"));
    CHECK(record.contains("result=won"));
    CHECK_FALSE(record.contains("assisted"));
}

TEST_CASE("Endless input is refused") {
    for (const std::string game : {"mastermind", "roadster"}) {
        EndlessInput zeros(std::string(1, '\0'));
        const Outcome one_line = play_from(zeros, game);
        CHECK(one_line.status == 2);
        CHECK(one_line.err.contains("1 MiB"));
        CHECK(one_line.out.size() < 2000);

        for (const char* line : {"y\n", "\n", "w\n", "6332\n"}) {
            EndlessInput lines(line);
            const Outcome many_lines = play_from(lines, game);
            CHECK(many_lines.status == 2);
            CHECK(many_lines.err.contains("refused lines in a row"));
        }
    }
}

TEST_CASE("Endless long lines are refused once they add up to 1 MiB") {
    EndlessInput lines(std::string(100'000, 'x') + '\n');
    CHECK(play_from(lines, "mastermind").err.contains("after 11 refused lines in a row"));
}

TEST_CASE("On a terminal the game is in colour and does not echo") {
    std::stringbuf typed("1234\n");
    CHECK(
        play_from(typed, "mastermind", true).out.contains("Enter Guess:              \x1b[33mO #\x1b[0m\n"));
}

TEST_CASE("With no seed given, the one shown gives the same game again") {
    const std::string out = run_command(play_command(testing::both_games()), {"roadster"}, "wd\n").out;
    REQUIRE(out.starts_with("Seed: "));
    const std::string seed = out.substr(6, out.find('\n') - 6);
    CHECK(run_command(play_command(testing::both_games()), {"roadster", "--seed", seed}, "wd\n").out == out);
}

TEST_CASE("play --record replaces a record, and no file of another kind") {
    const testing::ScratchFolder folder;
    const auto record_over = [&](const std::string& old) {
        const std::string file = folder.write("game.glassbox", old);
        const testing::Outcome outcome =
            run_command(play_command(testing::both_games()),
                        {"mastermind", "--seed", "2930", "--record", file}, "6332\nn\n");
        CHECK(outcome.err.contains("another kind") == (contents_of(file) == old));
        return contents_of(file) != old;
    };
    CHECK(record_over(""));
    CHECK(record_over("# Mine\r\nglassbox=1\r\ngame=roadster\r\nseed=1\r\n"));
    for (const char* const other : {"lesson: 1\ntitle: Mine\n", "#include <stdio.h>\nint main() {}\n",
                                    "glassbox=1 game=roadster seed=1\nglassbox=1 game=roadster seed=2\n"})
        CHECK_FALSE(record_over(other));
}

TEST_CASE("play --record keeps the last game played, and the history keeps each") {
    const ScratchFolder home;
    const std::string file = (home / "last.glassbox").string();
    const Outcome outcome =
        run_command(play_command(testing::both_games()), {"mastermind", "--seed", "2930", "--record", file},
                    "6332\ny\n1111\n1426\ny\n", home);
    CHECK(outcome.status == 0);
    CHECK(testing::recorded_game(contents_of(file))->moves() == "1111,1426");
    CHECK(std::ranges::count(contents_of(home / "data/history.txt"), '\n') == 2);
}

TEST_CASE("A record that cannot be saved is printed, so the game is not lost") {
    const ScratchFolder home;
    const Outcome outcome =
        run_command(play_command(testing::both_games()),
                    {"mastermind", "--seed", "2930", "--record", home.path().string()}, "1234\n6332\n");
    CHECK(outcome.status == 2);
    CHECK(outcome.err.contains("cannot save"));
    CHECK(testing::recorded_game(outcome.err.substr(outcome.err.find("glassbox=")))->moves() == "1234,6332");
}

TEST_CASE("With an unwritable home the games still play, with one warning") {
    const ScratchFolder home;
    home.write("data", "a file where the folder should be");
    const Outcome outcome = run_command(play_command(testing::both_games()), {"mastermind", "--seed", "2930"},
                                        "6332\ny\n1426\n", home);
    CHECK(outcome.status == 0);
    CHECK(outcome.out.contains("Games: 2   Won: 2"));
    CHECK(std::ranges::count(outcome.err, '\n') == 1);
}

TEST_CASE("play refuses a bad game or flag before it starts") {
    const auto refusal_of = [](std::vector<std::string> words) {
        const Outcome outcome = run_command(play_command(testing::both_games()), std::move(words));
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
        return outcome.err;
    };
    CHECK(refusal_of({"chess"}).contains("mastermind or roadster, not 'chess'"));
    CHECK(refusal_of({"roadster", "--seed", "4294967296"}).contains("from 0 to 4294967295"));
    CHECK(refusal_of({"roadster", "--size", "26"}).contains("from 9 to 25"));
    CHECK(refusal_of({"roadster", "--pegs", "4"}).contains("--pegs is for Mastermind"));
    CHECK(refusal_of({"mastermind", "--pegs", "5", "--secret", "1234"}).contains("5 digits, not 4"));
}

std::string play_mastermind(const std::string& input, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"mastermind", "--seed", "2930"});
    const testing::Outcome outcome = run_command(play_command(testing::both_games()), flags, input);
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    return outcome.out;
}

TEST_CASE("Console Mastermind reads exactly as the rules show it") {
    CHECK(play_mastermind("1 2 3 4\n6 3 3 2\nn\n") == R"(Seed: 2930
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
    const std::string out = play_mastermind("1 2 x 4\n1237\n123\n\x1b[2J\n6,3,3,2\n");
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
    const std::string expected = play_mastermind("1 2 3 4\n6332\n");
    const std::string saved = "1 2 3 4\r\n6332\r\n";
    for (const std::string& input : {saved, "\xEF\xBB\xBF" + saved, "\xFF\xFE" + testing::utf16_little(saved),
                                     "\xFE\xFF" + testing::utf16_big(saved), std::string("1 2 3 4\r6332"),
                                     std::string(" 1\t2\u00a03 4 \n6332 \n")})
        CHECK(play_mastermind(input) == expected);
}

TEST_CASE("Quitting, the end of input and running out of rounds all show the code") {
    for (const char* input : {"", "q\n", "1234\nQUIT\n6332\n", "1234"})
        CHECK(play_mastermind(input).contains("You gave up. The code was 6 3 3 2.\n"));
    CHECK(play_mastermind("5555\n", {"--rounds", "1"}).contains("Out of rounds. The code was 6 3 3 2.\n"));
}

TEST_CASE("Play again follows the seed, and the statistics cover the sitting") {
    const std::string out = play_mastermind("6332\nmaybe\nY\n1111\n1426\nno\n");
    CHECK(out.contains("maybe\nAnswer y or n.\n"));
    CHECK(out.contains("Seed: 2709997911\n"));
    CHECK(out.contains("Games: 2   Won: 2   Steps: last 2, best 1, mean 1.5\n"));
}

TEST_CASE("Flags set Mastermind's rules and reveal the secret") {
    CHECK(play_mastermind("", {"--pegs", "5", "--colors", "8"}).contains("Enter five digits (1 - 8)"));
    CHECK(play_mastermind("", {"--reveal"}).contains("Secret: 6332\n"));
    CHECK(play_mastermind("4444\n", {"--secret", "4444"}).contains("You win"));
}

/// `cells` is Roadster, Yugo, Pinto, Elon, player.
std::string play_roadster(const std::string& cells, const std::string& input,
                          std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"roadster", "--seed", "1", "--size", "9", "--layout", cells});
    const testing::Outcome outcome = testing::run_command(play_command(testing::both_games()), flags, input);
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    return outcome.out;
}

TEST_CASE("Console Roadster lights only the cells around the player, and the whole room at the end") {
    const std::string out = play_roadster("C1,A3,I7,I9,A1", "D\nd\nn\n");
    CHECK(out.contains(R"(Move: D
You are getting warmer.
You see the Roadster at C1.

   A B C D E F G H I
 1 + @ R . . . . . .
 2       . . . . . .
 3 . . . . . . . . .
)"));
    CHECK(out.ends_with(R"(Move: d

   A B C D E F G H I
 1 + + @   . . . . .
 2 .       . . . . .
 3 Y . . . . . . . .
 4 . . . . . . . . .
 5 . . . . . . . . .
 6 . . . . . . . . .
 7 . . . . . . . . P
 8 . . . . . . . . .
 9 . . . . . . . . z
Turns: 2   You: C1   Elon: asleep   Escape: ready
You found the Roadster in 2 turns!
You drive off, and Elon snores on.
Games: 1   Found: 1   Starman: 0   Turns: last 2, best 2, mean 2.0
Play again? (y/n): n
)"));
}

TEST_CASE("Rooms that differ only in the dark print the same, unless revealed") {
    const auto until_quit = [](const std::string& out) { return out.substr(0, out.find("Move: q")); };
    CHECK(until_quit(play_roadster("H1,A8,I7,I9,A1", "d\nq\n")) ==
          until_quit(play_roadster("G5,B9,I2,H8,A1", "d\nq\n")));
    CHECK(
        until_quit(play_roadster("H1,A8,I7,I9,A1", "q\n", {"--reveal"})).contains(" 1 @   . . . . . R .\n"));
}

TEST_CASE("A wall or a line that is no move gets one message and costs no turn") {
    const std::string out = play_roadster("B1,A3,I7,I9,A1", "w\nwwaaww\ndx\n\nd\n");
    CHECK(out.contains(R"(Move: w
A wall is in the way.
Move: wwaaww
A wall is in the way.
Move: dx
Not a move: 'dx' is not w, a, s, d or q.
)"));
    CHECK(out.contains("You found the Roadster in 1 turn!"));
}

TEST_CASE("Several moves on a line stop at the game's end") {
    const std::string out = play_roadster("I1,B1,C1,I9,A1", "dddd\n");
    CHECK(out.contains("Turns: 2   You: C1"));
    CHECK(out.contains("You are the Starman!"));
    CHECK(out.contains("Games: 1   Found: 0   Starman: 1"));
}

TEST_CASE("A Roadster game that is quit counts as played only after a move") {
    CHECK(play_roadster("I1,I2,I3,I9,A1", "Q\n").contains("Games: 0"));
    CHECK(play_roadster("I1,I2,I3,I9,A1", "d").contains("Games: 1   Found: 0   Starman: 0"));
}

// Glassbox's own console game is a correct program, so the checker must never accuse it.

/// What a person types in one game: some guesses, perhaps a slip, the secret, and "play again".
std::string keys_for(const Rules& rules, Seed seed, Dice& dice) {
    const Code secret = deal(rules, seed).value().setup;
    std::string keys;
    for (int round = dice.below(5); round > 0; --round) {
        Code guess;
        while (guess.size() < rules.pegs) guess.push_back(static_cast<Digit>(dice.below(rules.colours) + 1));
        if (dice.below(6) == 0) keys += "1 2 x\n";
        if (guess != secret) keys += (dice.below(2) == 0 ? spaced(guess) : to_string(guess)) + '\n';
    }
    return keys + spaced(secret) + "\ny\n";
}

TEST_CASE("Two thousand games of glassbox play are all judged ok") {
    constexpr int games_in_a_row = 500;
    const testing::ScratchFolder home;
    home.write("data", "a file in the folder's place, which spares the disk a write for each game");
    Dice dice(1, Stream::Bot);
    for (const Rules& rules : {Rules{}, Rules{.rng = Generator::Glibc}, Rules{.pegs = 5, .colours = 8},
                               Rules{.pegs = 2, .colours = 3, .rounds = 9}}) {
        std::vector<std::string> words{"mastermind", "--seed", "7"};
        for (const text::Pair& rule : write_rules(rules))
            words.insert(words.end(), {"--" + rule.key, rule.value});
        std::string keys;
        Seed seed = 7;
        for (int game = 0; game < games_in_a_row; ++game, seed = next_seed(seed))
            keys += keys_for(rules, seed, dice);
        keys.replace(keys.size() - 2, 1, "n");

        const testing::Outcome played =
            testing::run_command(play_command(testing::both_games()), words, keys, home);
        const testing::Outcome checked = testing::run_command(check_command(), {"-", "--json"}, played.out);
        CHECK(checked.status == 0);
        const nlohmann::json games = nlohmann::json::parse(checked.out).at("games");
        CHECK(std::ranges::count_if(games, [](const nlohmann::json& game) {
                  return game.at("verdict") == "ok";
              }) == games_in_a_row);
    }
}

} // namespace
} // namespace glassbox::cli
