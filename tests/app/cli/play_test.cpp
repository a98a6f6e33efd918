#include "cli/commands.hpp"
#include "helpers/recorded_game.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>

#include <algorithm>
#include <streambuf>

namespace glassbox::cli {
namespace {

using testing::contents_of;
using testing::Outcome;
using testing::run_command;
using testing::ScratchFolder;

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

} // namespace
} // namespace glassbox::cli
