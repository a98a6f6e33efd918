#include "cli/commands.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

/// `cells` is Roadster, Yugo, Pinto, Elon, player.
std::string play(const std::string& cells, const std::string& input, std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"roadster", "--seed", "1", "--size", "9", "--layout", cells});
    const testing::Outcome outcome = testing::run_command(play_command(testing::both_games()), flags, input);
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    return outcome.out;
}

TEST_CASE("Console Roadster lights only the cells around the player, and the whole room at the end") {
    const std::string out = play("C1,A3,I7,I9,A1", "D\nd\nn\n");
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
    CHECK(until_quit(play("H1,A8,I7,I9,A1", "d\nq\n")) == until_quit(play("G5,B9,I2,H8,A1", "d\nq\n")));
    CHECK(until_quit(play("H1,A8,I7,I9,A1", "q\n", {"--reveal"})).contains(" 1 @   . . . . . R .\n"));
}

TEST_CASE("A wall or a line that is no move gets one message and costs no turn") {
    const std::string out = play("B1,A3,I7,I9,A1", "w\nwwaaww\ndx\n\nd\n");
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
    const std::string out = play("I1,B1,C1,I9,A1", "dddd\n");
    CHECK(out.contains("Turns: 2   You: C1"));
    CHECK(out.contains("You are the Starman!"));
    CHECK(out.contains("Games: 1   Found: 0   Starman: 1"));
}

TEST_CASE("A Roadster game that is quit counts as played only after a move") {
    CHECK(play("I1,I2,I3,I9,A1", "Q\n").contains("Games: 0"));
    CHECK(play("I1,I2,I3,I9,A1", "d").contains("Games: 1   Found: 0   Starman: 0"));
}

} // namespace
} // namespace glassbox::cli
