#include "cli/grade/grade.hpp"
#include "cli/json.hpp"
#include "helpers/download.hpp"
#include "helpers/run_command.hpp"
#include "helpers/sandbox.hpp"
#include "mastermind/checks/lab.hpp"
#include "roadster/checks/lab.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

using namespace testing;

Labs labs() {
    return {&mastermind::checks::lab(), &roadster::checks::lab()};
}

Outcome grade(std::vector<std::string> words) {
    return run_command(grade_command(labs()), std::move(words));
}

/// A right program, a wrong one and one that does not build.
class Class {
public:
    Class() {
        need_sandbox();
        std::string source = files::read(GLASSBOX_TEST_DATA "/programs/lab_sheet.c").value();
        folder_.write("right.c", source);
        folder_.write("wrong.c", source.insert(source.find("unmatched[guess[i]]--"), "//"));
        folder_.write("mute.c", "#include <stdio.h>\nint main() { return getchar(); }");
        folder_.write("a;=1+1 \x1b[2J{}.c", "int main() { oops }");
    }

    [[nodiscard]] std::string path(const std::string& name) const { return (folder_.path() / name).string(); }
    [[nodiscard]] std::string broken() const { return path("a;=1+1 \x1b[2J{}.c"); }

private:
    ScratchFolder folder_;
};

TEST_CASE("grade gives each submission its own verdict, and the same one each time") {
    const Class students;
    const Outcome outcome = grade({"mastermind", students.path("right.c"), students.path("wrong.c"),
                                   students.broken(), students.path("wrong.c"), "--json"});
    CHECK(outcome.status == 1);
    const Json rows = Json::parse(outcome.out).at("submissions");
    INFO(outcome.out);
    CHECK(rows[0]["verdict"] == "ok");
    CHECK(rows[0]["example"].is_null());
    CHECK(Json{rows[0]["mark"], rows[1]["mark"], rows[2]["mark"]} == Json{100, 60, 0});
    CHECK(rows[1]["verdict"] == "wrong");
    CHECK(rows[1]["bugs"].size() == 1);
    CHECK(rows[1]["example"]["printed"][1] > rows[1]["example"]["right"][1]);
    CHECK(rows[1]["checks"] == rows[3]["checks"]);
    CHECK(rows[3]["same_as"] == rows[1]["path"]);
    CHECK(rows[2]["checks"][0]["result"] == "fail");
    std::string names;
    for (const Json& check : rows[2]["checks"]) names += check["name"].get<std::string>() + ' ';
    CHECK(names == "builds runs secret scoring win steps bad-input end-of-input ");
}

TEST_CASE("grade hands back feedback, and writes Gradescope's file") {
    const Class students;
    const Outcome outcome =
        grade({"mastermind", students.path("wrong.c"), "--gradescope", students.path("results.json")});
    CHECK(outcome.out.contains("fail    scoring"));
    CHECK(outcome.out.contains("place 4: "));
    const Json results = Json::parse(files::read(students.path("results.json")).value());
    CHECK(results["score"] == 60);
    CHECK(results["tests"][3]["name"] == "scoring");
    CHECK(results["tests"][3]["status"] == "failed");
    CHECK(grade({"mastermind", students.path("right.c")}).status == 0);
}

TEST_CASE("Gradescope always gets its file, with no score where there is no mark") {
    const Class students;
    for (const char* const name : {"mute.c", "absent.c"}) {
        CHECK(
            grade({"mastermind", students.path(name), "--gradescope", students.path("results.json")}).status >
            0);
        const Json results = Json::parse(files::read(students.path("results.json")).value());
        CHECK_FALSE(results.contains("score"));
        CHECK(results["output"].get<std::string>().contains("mark by hand"));
    }
}

TEST_CASE("grade replaces no file of another kind") {
    const Class students;
    const std::string source = contents_of(students.path("right.c"));
    CHECK(grade({"mastermind", "--gradescope", students.path("right.c"), students.path("wrong.c")})
              .err.contains("another kind"));
    CHECK(contents_of(students.path("right.c")) == source);
}

TEST_CASE("An assignment's rules are tested, and its weights make the mark") {
    const Class students;
    std::string file = run_command(assignment_command(labs()), {"mastermind"}).out;
    file = text::replace_all(text::replace_all(file, "rounds =", "rounds = 10"), "weight-win = 15",
                             "weight-win = 85");
    const std::vector<std::string> words{"mastermind", students.path("right.c"), "--assignment", "-"};
    CHECK(run_command(grade_command(labs()), words, file).out.contains("wrong, mark 50"));
}

TEST_CASE("grade keeps a row for everybody, and their names stay text") {
    const Class students;
    const Outcome table = grade({"roadster", students.broken(), students.path("absent.c")});
    CHECK(table.status == 2);
    CHECK(table.err.contains("absent.c"));
    CHECK(table.out.contains("2 submissions: 0 ok, 1 wrong, 1 incomplete"));
    CHECK(table.out.contains("1  fails builds"));
    CHECK_FALSE(table.out.contains('\x1b'));

    const Outcome csv = grade({"mastermind", students.broken(), "--csv"});
    CHECK(csv.out.starts_with("path,verdict,builds,runs,secret,scoring,win,steps,bad-input,end-of-input,bug,"
                              "detail,mark,student,late,same_as\n"));
    CHECK(csv.out.contains("a;'=1+1"));
}

TEST_CASE("One command takes a download to a gradebook and to feedback that opens") {
    need_sandbox();
    const ScratchFolder folder;
    const std::string download = folder.write("download.zip", packing::write_zip(moodle_download()));
    const std::string feedback = (folder / "feedback.zip").string();
    const Outcome outcome =
        grade({"mastermind", download, "--gradebook", folder.write("sheet.csv", moodle_worksheet), "--output",
               (folder / "marks.csv").string(), "--feedback", feedback});
    INFO(outcome.err);
    CHECK(outcome.out.empty());
    CHECK(contents_of(folder / "marks.csv").contains("hours late\",12.00,20.00"));
    CHECK(outcome.err.contains("4 submissions: 1 ok, 2 wrong, 1 incomplete"));
    CHECK(outcome.err.contains("60  late  fails: scoring"));
    CHECK(outcome.err.contains("Identical source: Bo Núñez; Cy O'Brien."));

    const packing::Entries files = packing::list_zip(packing::entry_on_disk(feedback, "")).value();
    REQUIRE(files.size() == 6);
    CHECK(files[1].name == "Bo Núñez_101_assignsubmission_file_/feedback.txt");
    CHECK(files[4].name == "Cy O'Brien_102_assignsubmission_file_scoring.glassbox");
    CHECK(files[3].read().value().starts_with("Cy O'Brien: wrong, mark 60"));
    CHECK_FALSE(files[3].read().value().contains("Núñez"));
    CHECK(run_command(trace_command(), {folder.write("lab3.c", files[4].read().value())})
              .out.contains("Round 2"));

    const Outcome again =
        grade({"mastermind", download, "--json", "--feedback", download, "--output", feedback});
    CHECK(again.status == 2);
    CHECK(contents_of(download).contains("report.pdf"));
    CHECK(Json::parse(again.out)["submissions"][3]["student"] == "Di Wong");
}

TEST_CASE("grade refuses words that do not fit") {
    CHECK(grade({"chess", "a.c"}).err.contains("mastermind or roadster"));
    CHECK(grade({"mastermind"}).err.contains("PATH is missing"));
    CHECK(grade({"roadster", "a.c", "--pegs", "4"}).err.contains("is for Mastermind"));
    CHECK(grade({"roadster", ".", "--hunt", "50"}).err.contains("cannot be tested"));
    CHECK(grade({"roadster", ".", "--exact", "X"}).err.contains("is for Mastermind"));
    CHECK(grade({"mastermind", "a.c", "--json", "--csv"}).status == 2);
}

} // namespace
} // namespace glassbox::cli
