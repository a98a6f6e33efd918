#include "cli/grade/grade.hpp"
#include "cli/json.hpp"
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
    CHECK(rows[1] == rows[3]);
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
    CHECK(csv.out.starts_with(
        "path,verdict,builds,runs,secret,scoring,win,steps,bad-input,end-of-input,bug,detail,mark\n"));
    CHECK(csv.out.contains("a;'=1+1"));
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
