// Scripts rely on what a release answered. Nothing in tests/data/release-* may ever be edited.
#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

/// Changes the working directory for as long as it lives.
class WorkingDirectory {
public:
    explicit WorkingDirectory(const std::filesystem::path& folder) { std::filesystem::current_path(folder); }
    WorkingDirectory(const WorkingDirectory&) = delete;
    WorkingDirectory& operator=(const WorkingDirectory&) = delete;
    ~WorkingDirectory() {
        std::error_code ignored;
        std::filesystem::current_path(previous_, ignored);
    }

private:
    std::filesystem::path previous_ = std::filesystem::current_path();
};

/// A class's CSV has gained columns at its end, and its table one before the last. The summary is for people.
void check_rows_kept(std::string_view printed, std::string_view released, bool is_csv) {
    while (!released.empty() && !released.starts_with('\n')) {
        const std::string_view row = text::take_line(released);
        const std::string_view now = text::take_line(printed);
        const std::size_t last = is_csv ? row.size() : row.rfind("  ") + 2;
        CHECK(now.substr(0, last) == row.substr(0, last));
        CHECK(now.substr(last).contains(row.substr(last)));
    }
}

/// Runs each command of the release's `answers.jsonl` among that release's files, and gives their number.
/// A line holds either the JSON `answer` or the text that was `printed`.
int check_answers_of(const std::string& release) {
    const testing::ScratchFolder home;
    std::filesystem::copy(GLASSBOX_TEST_DATA "/" + release, home.path(),
                          std::filesystem::copy_options::recursive);
    const WorkingDirectory inside(home.path());
    const std::vector<Command> commands{replay_command(testing::both_games(), testing::both_tutors()),
                                        stats_command(testing::both_games()),
                                        seeds_command(testing::both_games()),
                                        class_command(testing::both_tutors()),
                                        lessons_command(),
                                        solve_command(),
                                        simulate_command(),
                                        check_command(),
                                        pairs_command()};
    std::ifstream lines("answers.jsonl");
    int count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        const Json example = Json::parse(line);
        CAPTURE(example.at("command").dump());
        std::vector<std::string> words = example.at("command");
        const auto command = std::ranges::find(commands, words.front(), &Command::name);
        REQUIRE(command != commands.end());
        words.erase(words.begin());
        if (example.contains("answer")) words.emplace_back("--json");
        const std::string printed = testing::run_command(*command, words, example.at("input"), home).out;
        if (example.contains("printed") && command->name == "class") {
            check_rows_kept(printed, example.at("printed").get<std::string>(), words.back() == "--csv");
            continue;
        }
        if (example.contains("printed")) {
            CHECK(printed == example.at("printed").get<std::string>());
            continue;
        }
        // Members may be added, so the old ones are looked up one by one.
        const Json answer = Json::parse(printed).flatten();
        const Json released = example.at("answer").flatten();
        for (const auto& [member, value] : released.items()) {
            CAPTURE(member);
            CHECK(answer.at(member).dump() == value.dump());
        }
    }
    return count;
}

TEST_CASE("Every JSON member of release 1 has the value that it had") {
    CHECK(check_answers_of("release-1") == 17);
}

TEST_CASE("The records, links, puzzles, lesson and class of release 2 get the answers that they got") {
    CHECK(check_answers_of("release-2") == 33);
}

} // namespace
} // namespace glassbox::cli
