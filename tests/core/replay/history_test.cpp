#include "helpers/recorded_game.hpp"
#include "helpers/scratch_folder.hpp"
#include "helpers/utf16.hpp"
#include "replay/history/history.hpp"
#include "replay/play/scorekeeper.hpp"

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
    return replay::write_record(*testing::recorded_game(record), {.ended = text::Time{}});
}

History load(const files::Path& file) {
    Progress progress;
    return load_history(file, testing::both_games(), progress).value();
}

Seeds seeds_in(const History& history) {
    Seeds seeds;
    for (const PastGame& game : history.games) seeds.push_back(game.seed);
    return seeds;
}

void finish_a_game(Scorekeeper& sitting, Seed seed) {
    const std::string record = "game=mastermind moves=1234 rng=msvc seed=" + std::to_string(seed);
    sitting.control(testing::recorded_game(record)).quit().value();
}

TEST_CASE("Every line of the history counts, identical ones too") {
    const ScratchFolder home;
    const files::Path file = home / "not/yet/there/history.txt";
    CHECK(load(file).games.empty());
    for (const Seed seed : {1, 1, 2}) REQUIRE(append_to_history(file, line_for(seed)));
    CHECK(seeds_in(load(file)) == Seeds{1, 1, 2});
    CHECK(load(file).games.back().record == line_for(2));
}

TEST_CASE("A line torn at any byte costs no other game") {
    const ScratchFolder home;
    const std::string torn = line_for(2);
    for (std::size_t length = 1; length < torn.size(); ++length) {
        const files::Path file = home.write("history.txt", line_for(1) + '\n' + torn.substr(0, length));
        REQUIRE(append_to_history(file, line_for(3)));
        const History history = load(file);
        REQUIRE(seeds_in(history) == Seeds{1, 3});
        REQUIRE(history.unreadable_lines == 1);
    }
}

TEST_CASE("Whole records are rescued from a line that they share") {
    const ScratchFolder home;
    const History history =
        load(home.write("history.txt", line_for(1) + line_for(2).substr(0, 40) + line_for(3)));
    CHECK(seeds_in(history) == Seeds{1, 3});
    CHECK(history.unreadable_lines == 1);
}

TEST_CASE("Unreadable lines are counted, reported and left in the file") {
    const ScratchFolder home;
    const std::string before =
        "# notes\n\n" + line_for(1) + "\ngame=chess\njunk\nglassbox=2\ngame=roadster seed=1\n";
    const files::Path file = home.write("history.txt", before);
    REQUIRE(append_to_history(file, line_for(2)));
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
        REQUIRE(append_to_history(file, line_for(3)));
        CHECK(seeds_in(load(file)) == Seeds{1, 2, 3});
    }
}

TEST_CASE("Clearing keeps a backup, and never overwrites an earlier one") {
    const ScratchFolder home;
    Scorekeeper sitting(home.path(), [](const std::string& warning) { FAIL(warning); });
    finish_a_game(sitting, 1);
    const files::Path first = sitting.clear().value();
    finish_a_game(sitting, 2);
    const files::Path second = sitting.clear().value();
    CHECK(sitting.games().empty());
    CHECK(load(sitting.history_file()).games.empty());
    CHECK(seeds_in(load(first)) == Seeds{1});
    CHECK(seeds_in(load(second)) == Seeds{2});
}

TEST_CASE("With an unwritable home the sitting still counts, with one warning") {
    const ScratchFolder folder;
    int warnings = 0;
    // Not even root can make a folder inside a file.
    Scorekeeper sitting(files::Path(folder.write("home", "")) / "glassbox",
                        [&](const std::string&) { ++warnings; });
    finish_a_game(sitting, 1);
    finish_a_game(sitting, 2);
    CHECK(sitting.games().size() == 2);
    CHECK(warnings == 1);
}

#ifndef _WIN32

/// Starts a process that finishes a game as soon as the writing end of `gate` is closed.
pid_t start_player(const files::Path& data_folder, Seed seed, const std::array<int, 2>& gate) {
    const pid_t child = fork();
    if (child != 0) return child;
    close(gate[1]);
    char ignored = 0;
    if (read(gate[0], &ignored, 1) != 0) _exit(1);
    Scorekeeper sitting(data_folder, [](const std::string&) { _exit(1); });
    finish_a_game(sitting, seed);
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
    CHECK(history.unreadable_lines == 0);
}

#endif

} // namespace
} // namespace glassbox::stats
