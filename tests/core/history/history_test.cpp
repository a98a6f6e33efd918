#include "helpers/recorded_game.hpp"
#include "helpers/scratch_folder.hpp"
#include "helpers/utf16.hpp"
#include "history/history.hpp"
#include "history/scorekeeper.hpp"

#include <catch2/catch_test_macros.hpp>

#include <array>
#include <set>

#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace glassbox::stats {
namespace {

using testing::contents_of;
using testing::ScratchFolder;
using Seeds = std::vector<Seed>;

/// A finished game, as a line of the history without its line end.
std::string line_for(Seed seed) {
    const std::string record = "game=mastermind moves=1234,q rng=msvc seed=" + std::to_string(seed);
    return write_record(*testing::recorded_game(record), {.ended = text::Time{}});
}

void append(const files::Path& file, Seed seed) {
    REQUIRE(files::LineFile::open(file).value().append(line_for(seed)));
}

History load(const files::Path& file) {
    Progress progress;
    return load_history(file, testing::both_games(), progress).value();
}

Seeds seeds_in(const History& history) {
    Seeds seeds;
    for (const PastGame& game : history.log().games()) seeds.push_back(game.seed);
    return seeds;
}

void finish_a_game(Scorekeeper& score, Seed seed) {
    const std::string record = "game=mastermind moves=1234 rng=msvc seed=" + std::to_string(seed);
    Controller(testing::recorded_game(record), score.bookkeeping()).quit().value();
}

TEST_CASE("Every line of the history counts, identical ones too") {
    const ScratchFolder home;
    const files::Path file = home / "not/yet/there/history.txt";
    CHECK(load(file).log().games().empty());
    for (const Seed seed : {1, 1, 2}) append(file, seed);
    CHECK(seeds_in(load(file)) == Seeds{1, 1, 2});
}

TEST_CASE("A line torn at any byte costs no other game") {
    const ScratchFolder home;
    const std::string torn = line_for(2);
    for (std::size_t length = 1; length < torn.size(); ++length) {
        const files::Path file = home.write("history.txt", line_for(1) + '\n' + torn.substr(0, length));
        append(file, 3);
        const History history = load(file);
        REQUIRE(seeds_in(history) == Seeds{1, 3});
        REQUIRE(history.unreadable_lines() == 1);
    }
}

TEST_CASE("Whole records are rescued from a line that they share") {
    const ScratchFolder home;
    const History history =
        load(home.write("history.txt", line_for(1) + line_for(2).substr(0, 40) + line_for(3)));
    CHECK(seeds_in(history) == Seeds{1, 3});
    CHECK(history.unreadable_lines() == 1);
}

TEST_CASE("Unreadable lines are counted, reported and left in the file") {
    const ScratchFolder home;
    const std::string before =
        "# notes\n\n" + line_for(1) + "\ngame=chess\njunk\nglassbox=2\ngame=roadster seed=1\n";
    const files::Path file = home.write("history.txt", before);
    append(file, 2);
    const History history = load(file);
    CHECK(seeds_in(history) == Seeds{1, 2});
    CHECK(history.describe_faults() == "4 lines of the history could not be read and were left in the file "
                                       "(line 4: game must be mastermind or roadster, not 'chess')");
    CHECK(contents_of(file).starts_with(before));
}

TEST_CASE("No encoding of one line of the history costs another line") {
    const ScratchFolder home;
    const std::string first = line_for(1) + "\r\n";
    const std::string second = line_for(2) + "\r\n";
    const std::vector<std::string> histories{
        "\xFF\xFE" + testing::utf16_little(first + second),
        "\xFE\xFF" + testing::utf16_big(first + second),
        "\xEF\xBB\xBF" + first + second,
        "\xFF\xFEjunk\n" + first + second,
        testing::utf16_little("junk") + '\n' + first + second,
        first + testing::utf16_little(second),
        testing::utf16_little(first) + second,
        first + std::string(4096, '\0') + second,
    };
    for (const std::string& contents : histories) {
        const files::Path file = home.write("history.txt", contents);
        append(file, 3);
        CHECK(seeds_in(load(file)) == Seeds{1, 2, 3});
    }
}

TEST_CASE("Clearing keeps a backup, and never overwrites an earlier one") {
    const ScratchFolder home;
    Scorekeeper score(home.path(), [](const std::string& warning) { FAIL(warning); });
    finish_a_game(score, 1);
    const files::Path first = score.clear().value();
    finish_a_game(score, 2);
    const files::Path second = score.clear().value();
    CHECK(score.sitting().games().empty());
    CHECK(load(score.history_file()).log().games().empty());
    CHECK(seeds_in(load(first)) == Seeds{1});
    CHECK(seeds_in(load(second)) == Seeds{2});
}

TEST_CASE("With an unwritable home the sitting still counts, with one warning") {
    const ScratchFolder folder;
    int warnings = 0;
    // Not even root can make a folder inside a file.
    Scorekeeper score(files::Path(folder.write("home", "")) / "glassbox",
                      [&](const std::string&) { ++warnings; });
    finish_a_game(score, 1);
    finish_a_game(score, 2);
    CHECK(score.sitting().games().size() == 2);
    CHECK(warnings == 1);
}

TEST_CASE("A game that the history could not take is written once it can") {
    const ScratchFolder folder;
    Scorekeeper score(files::Path(folder.write("home", "")) / "glassbox", [](const std::string&) {});
    finish_a_game(score, 1);
    std::filesystem::remove(folder / "home");
    finish_a_game(score, 2);
    CHECK(seeds_in(load(score.history_file())) == Seeds{1, 2});
}

TEST_CASE("A lock on the history delays a game's line, but neither the caller nor the line for good") {
    const ScratchFolder home;
    Scorekeeper score(home.path(), [](const std::string& warning) { FAIL(warning); });
    std::optional<files::LineFile> holder = files::LineFile::open(score.history_file()).value();
    finish_a_game(score, 1);
    CHECK(contents_of(score.history_file()).empty());
    SECTION("it is let go") {
        holder.reset();
        CHECK(score.catch_up());
    }
    SECTION("it never is") {
        score.finish();
    }
    CHECK(seeds_in(load(score.history_file())) == Seeds{1});
}

/// Reads to the end, and says how many games that replayed.
std::size_t read_on(History& history, const files::Path& file) {
    std::size_t replayed = 0;
    do {
        HistoryUpdate update = read_history(file, history.bookmark(), testing::both_games(), {}).value();
        replayed += update.gone.games.size() + update.added.games.size();
        history.apply(std::move(update));
    } while (!history.bookmark().at_end);
    return replayed;
}

TEST_CASE("Following the history replays only the lines that have changed") {
    const ScratchFolder home;
    std::string lines;
    for (int game = 0; game < 2000; ++game) lines += line_for(1) + '\n';
    const files::Path file = home.write("history.txt", lines);
    History history;
    CHECK(read_on(history, file) == 2000);
    CHECK(read_on(history, file) == 0);
    append(file, 5000);
    CHECK(read_on(history, file) == 1);
    CHECK(history.log().games().back().record == line_for(5000));
    REQUIRE(files::LineFile::open(file).value().remove(line_for(5000)));
    CHECK(read_on(history, file) == 1);
    CHECK(history.log().games().size() == 2000);
}

TEST_CASE("However the history changes, following it gives what reading it afresh does") {
    const ScratchFolder home;
    const files::Path file = home / "history.txt";
    const GameKind& kind = kind_of<mastermind::Game>();
    const std::array<std::string, 5> scraps{"junk\n", "game=masterm", "\r\n",
                                            "game=mastermind seed=2930 moves=6332",
                                            "game=mastermind seed=2930 assisted=yes moves=1111,6332\n"};
    History followed;
    Dice dice(4, Stream::Bot);
    for (int change = 0; change < 400; ++change) {
        const int choice = dice.below(40);
        const std::string before = contents_of(file);
        if (choice < 15) append(file, dice.below(8));
        if (choice >= 15 && choice < 25)
            REQUIRE(files::LineFile::open(file).value().remove(line_for(dice.below(8))));
        if (choice >= 25 && choice < 37) home.write("history.txt", before + scraps.at(dice.below(5)));
        if (choice >= 37 && choice < 39) home.write("history.txt", before.substr(0, before.size() * 3 / 4));
        if (choice == 39) std::filesystem::remove(file);

        read_on(followed, file);
        const History fresh = load(file);
        REQUIRE(seeds_in(followed) == seeds_in(fresh));
        REQUIRE(followed.unreadable_lines() == fresh.unreadable_lines());
        if (fresh.unreadable_lines() > 0) REQUIRE(followed.describe_faults() == fresh.describe_faults());
        for (const Aid aid : {Aid::Any, Aid::Unaided})
            REQUIRE(describe(followed.log().tally(kind, aid), kind) ==
                    describe(fresh.log().tally(kind, aid), kind));
    }
}

TEST_CASE("A history is read whatever its size") {
    const ScratchFolder home;
    const files::Path file = home.write("history.txt", line_for(1) + '\n');
    std::filesystem::resize_file(file, 129 * files::mebibyte);
    append(file, 2);
    CHECK(seeds_in(load(file)) == Seeds{1, 2});
}

#ifndef _WIN32

/// Starts a process that finishes a game as soon as the writing end of `gate` is closed.
pid_t start_player(const files::Path& data_folder, Seed seed, const std::array<int, 2>& gate) {
    const pid_t child = fork();
    if (child != 0) return child;
    close(gate[1]);
    char ignored = 0;
    if (read(gate[0], &ignored, 1) != 0) _exit(1);
    Scorekeeper score(data_folder, [](const std::string&) { _exit(1); });
    finish_a_game(score, seed);
    score.finish();
    _exit(0);
}

TEST_CASE("Forty processes that finish at once lose no game") {
    constexpr std::size_t players = 40;
    const ScratchFolder home;
    std::array<int, 2> gate{};
    REQUIRE(pipe(gate.data()) == 0);
    std::vector<pid_t> children(players);
    for (Seed seed = 0; seed < players; ++seed)
        children[seed] = start_player(home / "new/folder", seed, gate);
    for (const int end : gate) close(end);
    for (const pid_t child : children) {
        int status = -1;
        CHECK(waitpid(child, &status, 0) == child);
        CHECK(status == 0);
    }

    const History history = load(home / "new/folder/history.txt");
    const Seeds seeds = seeds_in(history);
    CHECK(seeds.size() == players);
    CHECK(std::set(seeds.begin(), seeds.end()).size() == players);
    CHECK(history.unreadable_lines() == 0);
}

#endif

} // namespace
} // namespace glassbox::stats
