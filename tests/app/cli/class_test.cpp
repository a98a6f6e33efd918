#include "cli/commands.hpp"
#include "helpers/run_command.hpp"

#include <catch2/catch_test_macros.hpp>
#include <nlohmann/json.hpp>

namespace glassbox::testing {
namespace {

TEST_CASE("class makes one table of a folder, and its status tells of trouble") {
    const cli::Command command = cli::class_command(both_tutors());
    const ScratchFolder folder;
    const std::string ada = folder.write("in/ada.glassbox", "game=mastermind seed=2930 moves=1234,6332");
    folder.write("in/.hidden/old.glassbox", "game=mastermind seed=1");
    const Outcome good = run_command(command, {(folder / "in").string(), "--json"});
    CHECK(good.status == 0);
    CHECK(nlohmann::json::parse(good.out)["games"] == nlohmann::json::array({{{"name", "ada"},
                                                                              {"file", ada},
                                                                              {"game", "mastermind"},
                                                                              {"seed", 2930},
                                                                              {"result", "won"},
                                                                              {"turns", 2},
                                                                              {"par", 5},
                                                                              {"assisted", false},
                                                                              {"verified", true},
                                                                              {"problem", nullptr},
                                                                              {"line", 1},
                                                                              {"first_move", "1 2 3 4"},
                                                                              {"homework", "M-bd5f80"},
                                                                              {"counted", true},
                                                                              {"note", nullptr},
                                                                              {"sender", nullptr}}}));

    const Outcome mixed = run_command(command, {ada, "-"}, "game=roadster name=\"\x1b[2J\" seed=1 turns=9");
    CHECK(mixed.status == 1);
    CHECK(mixed.out.contains("it claims turns=9"));
    CHECK(mixed.out.contains("won in   2  * 1"));
    CHECK_FALSE(mixed.out.contains('\x1b'));

    const Outcome missing = run_command(command, {"no-such-file", ada, "--csv"});
    CHECK(missing.status == 2);
    CHECK(missing.out.contains("\nada,"));
    CHECK(run_command(command, {"-"}, "hello").status == 2);
}

using Names = std::vector<std::string>;

/// Each row's name, with any other sender in brackets and any note after a colon.
Names class_rows(Names words, const std::string& input = {}) {
    if (words.front() != "-") words.front().insert(0, GLASSBOX_TEST_DATA "/hand-ins/");
    words.emplace_back("--json");
    const Outcome outcome = run_command(cli::class_command(both_tutors()), words, input);
    Names rows;
    const nlohmann::json all = nlohmann::json::parse(outcome.out);
    for (const nlohmann::json& game : all["games"]) {
        std::string& row = rows.emplace_back(game["name"].get<std::string>());
        if (!game["sender"].is_null() && game["sender"] != game["name"])
            row += " (" + game["sender"].get<std::string>() + ')';
        if (game["counted"] == false) row += ": " + game["note"].get<std::string>();
    }
    return rows;
}

TEST_CASE("class gives each hand-in to the right student, once") {
    const Names three{"Ada Lovelace", "José Núñez", "Seán O'Brien"};
    for (const char* file :
         {"course-name.csv", "deflated.zip", "moodle-folders", "moodle.html", "spanish.csv"}) {
        CAPTURE(file);
        CHECK(class_rows({file}) == three);
    }
    CHECK(class_rows({"example-in-the-header.csv"}) == Names{"Ada", "Bob"});
    CHECK(class_rows({"other-name.csv"}) == Names{"Ada", "Ada (Bob)"});
    CHECK(class_rows({"twice.csv"}) == Names{"Ada", "Ada: a repeat: another try counts", "Bob",
                                             "Bob: a repeat", "Cy: not verified", "Di"});
    CHECK(class_rows({"whatsapp-teacher.txt"}) ==
          Names{"whatsapp-teacher: not played", three[0], three[1], three[2]});
    CHECK(class_rows({"names.csv"}) == Names{"A##B", "###", "%s%n{}", "=1+1", "ab", "x [31my", "李华",
                                             "Jose\u0301 Nun\u0303ez", "Nguyễn Văn", "Same",
                                             "Same: a repeat"});
    for (const char* file : {"big5.csv", "cp1252.csv"}) {
        const Outcome old = run_command(cli::class_command(both_tutors()),
                                        {GLASSBOX_TEST_DATA "/hand-ins/" + std::string(file)});
        CHECK(old.out.contains("3 games: 3 won"));
        CHECK(old.err.contains("save it as CSV UTF-8"));
    }
}

TEST_CASE("class takes the homework and the column of names from the teacher") {
    const cli::Command command = cli::class_command(both_tutors());
    const std::string puzzles = GLASSBOX_TEST_DATA "/hand-ins/two-puzzles.txt";
    CHECK_FALSE(run_command(command, {puzzles}).out.contains("2 games"));
    CHECK(class_rows({"two-puzzles.txt", "--homework", "game=mastermind puzzle=d2a438836e23"}) ==
          Names{"Ann", "Bob: not the game that was set"});
    CHECK(run_command(command, {puzzles, "--homework", "game=chess"}).err.contains("--homework: "));
    CHECK(class_rows({"other-name.csv", "--name-column", "email address"}) ==
          Names{"Ada (ada@example.org)", "Ada (bob@example.org)"});
    CHECK(run_command(command, {"-", "--name-column", "Who"}, "Name,Game\nAl,game=roadster seed=1")
              .err.contains("there are: Name, Game"));
}

TEST_CASE("replay makes a hand-in, which replay and class then take") {
    const cli::Command replay = cli::replay_command(both_games(), both_tutors());
    const std::string word =
        run_command(replay, {"-", "--hand-in"}, "game=mastermind name=Zoë seed=2930 moves=6332").out;
    CHECK(run_command(replay, {word}).out.contains("won after 1"));
    const std::string other = run_command(replay, {word, "--hand-in", "--name", "Al"}).out;
    CHECK(class_rows({"-"}, word + other) == Names{"Zoë", "Al"});
}

} // namespace
} // namespace glassbox::testing
