// Real programs, each with its right verdict in tests/data/programs.tsv.
#include "helpers/sandbox.hpp"
#include "marking/grade.hpp"
#include "mastermind/checks/lab.hpp"
#include "roadster/checks/lab.hpp"
#include "support/text.hpp"

#include <catch2/catch_test_macros.hpp>

#include <ranges>

namespace glassbox::marking {
namespace {

void check_cases(bool are_roadsters) {
    testing::need_sandbox();
    const Lab& lab = are_roadsters ? roadster::checks::lab() : mastermind::checks::lab();
    const std::string table = files::read(GLASSBOX_TEST_DATA "/programs.tsv").value();
    int count = 0;
    for (const std::string_view row : text::split(table, "\n") | std::views::drop(1)) {
        const std::vector<std::string_view> cells = text::split(row, "\t");
        if (cells[0].starts_with("roadster") != are_roadsters) continue;
        Progress progress;
        const program::Built built = program::build(
            program::read_submission(files::Path(GLASSBOX_TEST_DATA "/programs") / cells[0]).value(),
            program::Containment::Sandbox, progress);
        if (testing::lacks_tool(built)) continue;
        const Grade found = grade(built, make_assignment(lab, {}).value(), progress);
        std::vector<std::string> failing;
        for (const Check& check : found.checks) {
            UNSCOPED_INFO(check.detail);
            if (check.outcome == Outcome::Fail) failing.push_back(check.name);
        }
        INFO(row);
        CHECK(cells[1].contains(to_string(found.verdict())));
        CHECK((failing.empty() ? "-" : text::joined(failing, " ")) == cells[2]);
        if (cells[3].starts_with("named")) CHECK(found.bugs.size() == 1);
        if (text::split(cells[2]).front() == (are_roadsters ? "hints" : "scoring")) CHECK(found.mark() <= 70);
        ++count;
    }
    CHECK(count > 0);
}

/// Grades a stored program with each of these texts replaced.
Grade grade_changed(const Lab& lab, const std::string& name,
                    const std::map<std::string, std::string>& changes) {
    testing::need_sandbox();
    std::string source = files::read(GLASSBOX_TEST_DATA "/programs/" + name).value();
    for (const auto& [from, to] : changes) {
        REQUIRE(source.contains(from));
        source = text::replace_all(source, from, to);
    }
    Progress progress;
    return grade(program::build({{name, source}}, program::Containment::Sandbox, progress),
                 make_assignment(lab, {}).value(), progress);
}

TEST_CASE("Each stored Mastermind program gets its verdict, for the right reason") {
    check_cases(false);
}

TEST_CASE("A bad index on every guess fails, in a format that only an unchecked run shows") {
    const Grade found = grade_changed(mastermind::checks::lab(), "lab_sheet.c",
                                      {{"Enter four digits", "Vier Ziffern"},
                                       {"if (exact == 4)", "guess[4 + round / 999] = 0; if (exact == 4)"}});
    if (found.lacks_sanitizers) testing::skip_outside_ci("the compiler has no sanitizers");
    CHECK(found.checks.at(1).outcome == Outcome::Fail);
    CHECK(found.checks.at(1).detail.contains("out of bounds"));
}

TEST_CASE("A Roadster may read single keys, and a hint may hold a \"not\"") {
    CHECK(grade_changed(
              roadster::checks::lab(), "roadster_right.cpp",
              {{"#include <iostream>", "#include <iostream>\n#include <conio.h>\n#include <windows.h>"},
               {"cin >> m;", "m = _getch(); system(\"cls\");"}})
              .verdict() == Verdict::Ok);
    CHECK(grade_changed(roadster::checks::lab(), "roadster_right.cpp",
                        {{"You are getting warmer.", "Don't stop, you are warmer!"},
                         {"You are getting colder.", "Not that way, you are colder."}})
              .verdict() == Verdict::Ok);
}

TEST_CASE("Each stored Roadster program gets its verdict, for the right reason") {
    check_cases(true);
}

} // namespace
} // namespace glassbox::marking
