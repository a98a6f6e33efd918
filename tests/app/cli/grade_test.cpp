#include "cli/grade/grade.hpp"
#include "cli/json.hpp"
#include "cli/mastermind/assignment.hpp"
#include "cli/roadster/assignment.hpp"
#include "grading/submission.hpp"
#include "helpers/run_command.hpp"
#include "helpers/scratch_folder.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::cli {
namespace {

using namespace testing;

Outcome grade(std::vector<std::string> words) {
    return run_command(grade_command({mastermind_assignment(), roadster_assignment()}), std::move(words));
}

/// A right program, a wrong one and one that does not build.
class Class {
public:
    Class() {
        if (const Expected<void> possible = grading::require_grading(grading::Containment::Sandbox);
            !possible)
            SKIP(possible.error().message);
        std::string source = files::read(GLASSBOX_TEST_DATA "/students/mastermind.c").value();
        folder_.write("right.c", source);
        folder_.write("wrong.c", source.insert(source.find("unmatched[guess[i]]--"), "//"));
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
    CHECK(results["score"] == 7);
    CHECK(results["tests"][3]["name"] == "scoring");
    CHECK(results["tests"][3]["status"] == "failed");
    CHECK(grade({"mastermind", students.path("right.c")}).status == 0);
}

TEST_CASE("grade keeps a row for everybody, and their names stay text") {
    const Class students;
    const Outcome table = grade({"roadster", students.broken(), students.path("absent.c")});
    CHECK(table.status == 2);
    CHECK(table.err.contains("absent.c"));
    CHECK(table.out.contains("2 submissions: 0 ok, 2 wrong"));
    CHECK(table.out.contains("2  fails builds"));
    CHECK_FALSE(table.out.contains('\x1b'));

    const Outcome csv = grade({"mastermind", students.broken(), "--csv"});
    CHECK(csv.out.starts_with(
        "path,verdict,builds,runs,secret,scoring,win,steps,bad-input,end-of-input,bug,detail\n"));
    CHECK(csv.out.contains("a;'=1+1"));
}

TEST_CASE("grade refuses words that do not fit") {
    CHECK(grade({"chess", "a.c"}).err.contains("mastermind or roadster"));
    CHECK(grade({"mastermind"}).err.contains("PATH is missing"));
    CHECK(grade({"roadster", "a.c", "--pegs", "4"}).err.contains("for mastermind only"));
    CHECK(grade({"mastermind", "a.c", "--json", "--csv"}).status == 2);
}

} // namespace
} // namespace glassbox::cli
