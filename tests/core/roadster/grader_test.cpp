#include "roadster/grader/grader.hpp"

#include "grader_student.hpp"

#include <catch2/catch_test_macros.hpp>

using namespace glassbox;
using namespace glassbox::roadster::pretended;
using grading::Checks;
using grading::Outcome;

namespace {

Checks grade(Student& student, const std::vector<std::string>& answers = {}) {
    Progress progress;
    Checks checks = roadster::grader::grade(&student, answers, progress);
    CHECK(progress.fraction() == 1);
    return checks;
}

/// The checks that did not pass, as in "quit:fail grid:unknown".
std::string summary_of(const Checks& checks) {
    std::string summary;
    for (const grading::Check& check : checks) {
        CHECK(check.detail.ends_with('.') != check.detail.ends_with('?'));
        if (check.outcome == Outcome::Pass) continue;
        UNSCOPED_INFO(check.detail);
        summary += text::format("{}{}:{}", summary.empty() ? "" : " ", check.name, to_string(check.outcome));
    }
    return summary;
}

std::string summary_of(const Style& style) {
    Student student(style);
    return summary_of(grade(student));
}

/// The detail of a check, which must have this outcome.
std::string detail_of(const Style& style, std::string_view name, Outcome outcome) {
    Student student(style);
    const Checks checks = grade(student);
    const auto check = std::ranges::find(checks, name, &grading::Check::name);
    REQUIRE(check != checks.end());
    INFO(check->detail);
    CHECK(to_string(check->outcome) == to_string(outcome));
    return check->detail;
}

constexpr std::string_view no_grid = "grid:unknown view:unknown things:unknown";

} // namespace

TEST_CASE("A correct Roadster program passes in any room", "[grader]") {
    for (Seed salt = 1; salt <= 6; ++salt) {
        Student student({.display = salt % 2 == 0 ? Display::Bordered : Display::Labelled,
                         .has_trail = salt % 3 == 0,
                         .bolts = true});
        student.salt = salt;
        student.cost = salt > 4 ? 20 : 1;
        CHECK(summary_of(grade(student)).empty());
    }
}

TEST_CASE("A correct Roadster program may draw as it likes", "[grader]") {
    CHECK(summary_of({.display = Display::Packed}).empty());
    CHECK(summary_of({.display = Display::UnevenLabels}) == no_grid);
    CHECK(summary_of({.display = Display::Window}) == no_grid);
    CHECK(summary_of({.display = Display::None}) == no_grid);
}

TEST_CASE("A correct Roadster program may talk as it likes", "[grader]") {
    CHECK(summary_of({.legend = "If it says colder, turn around.\nY Yugo, P Pinto, n new game\n",
                      .prompt = "> ",
                      .quit = "k",
                      .warmer = "Hot!",
                      .colder = "You are not getting closer.",
                      .offer = "Continue? (1 to quit, 0 to continue)\n",
                      .yes = "0"})
              .empty());
    CHECK(summary_of({.question = "1. Play\n2. Quit\nChoice: ",
                      .prompt = "Choice: ",
                      .keys = "WASD",
                      .quit = "X",
                      .warmer = "Closer to the Roadster.",
                      .colder = "Farther.",
                      .offer = "1. Play\n2. Quit\nChoice: ",
                      .yes = "1",
                      .pauses_after_game = true,
                      .asks_before_quitting = true})
              .empty());
}

TEST_CASE("A Roadster program is not blamed for what the grader cannot read", "[grader]") {
    CHECK(summary_of({.warmer = "Caliente.", .colder = "Frio."}) == "hints:unknown");
    CHECK_FALSE(summary_of({.offer = "Once more? [1/0] ", .yes = "1"}).contains("fail"));

    Student student({.question = "How many lives? "});
    CHECK(verdict_of(grade(student)) == grading::Verdict::Incomplete);
    CHECK(summary_of(grade(student, {"1"})).empty());
}

TEST_CASE("False hints fail, with the step that shows it", "[grader]") {
    CHECK(
        detail_of({.false_hints_for = "wasd"}, "hints", Outcome::Fail).contains("'You are getting colder.'"));
}

TEST_CASE("A missing wall or key is found", "[grader]") {
    CHECK(detail_of({.wall = Wall::Crashes}, "walls", Outcome::Fail).contains("main.cpp:42"));
    CHECK(detail_of({.wall = Wall::LetsThrough}, "walls", Outcome::Warn).contains("vanished"));
    CHECK(detail_of({}, "walls", Outcome::Pass).contains("no sanitizers"));
    CHECK(detail_of({.keys = "wase"}, "runs", Outcome::Fail).contains("'d'"));
}

TEST_CASE("What is around a Roadster game is checked", "[grader]") {
    CHECK(summary_of({.quit = "never"}) == "quit:fail");
    CHECK(summary_of({.offer = ""}) == "play-again:fail");
    CHECK(detail_of({.deals_once = true}, "play-again", Outcome::Fail).contains("still at the Roadster"));
    CHECK(summary_of({.repeats_its_room = true}) == "play-again:warn");
    CHECK(summary_of({.has_statistics = false, .floods_at_end_of_input = true}) ==
          "statistics:fail end-of-input:warn");
}

TEST_CASE("The room's size and the view are measured", "[grader]") {
    CHECK(
        detail_of({.display = Display::Bordered, .size = 14}, "grid", Outcome::Fail).contains("14 columns"));
    CHECK(summary_of({.sight = 2}) == "view:fail");
    CHECK(summary_of({.display = Display::Labelled, .sight = 15}) == "view:fail");
    CHECK(detail_of({.display = Display::Window, .sight = 3}, "view", Outcome::Fail).contains("4 cells"));
    CHECK(summary_of({.remembers_cars = true}) == "view:warn");
}

TEST_CASE("Two things on one cell are found, even with no grid", "[grader]") {
    CHECK(detail_of({.display = Display::None, .deals_blindly = true}, "things", Outcome::Fail)
              .contains("one cell"));
}

TEST_CASE("An Elon who walks through walls or cars is seen", "[grader]") {
    CHECK(summary_of({.display = Display::Bordered, .elon_ignores_walls = true}) == "things:fail");
    CHECK(summary_of({.sight = 15, .elon_ignores_cars = true}) == "view:fail things:warn");
}

TEST_CASE("A fault before the first move is not blamed on a wall", "[grader]") {
    CHECK(summary_of({.hanging_starts = 1}) == "runs:fail");
}

TEST_CASE("A Roadster program that always hangs is started only twice", "[grader]") {
    Student student({.hanging_starts = 100});
    CHECK(summary_of(grade(student)).starts_with("runs:fail"));
    CHECK(student.starts == 2);
}

TEST_CASE("A spent Roadster program is left alone, and gets the same checks", "[grader]") {
    Student whole({});
    Student spent({});
    spent.spent_after = 1;
    const Checks checks = grade(spent);
    CHECK(spent.starts == 1);
    CHECK(std::ranges::equal(checks, grade(whole), {}, &grading::Check::name, &grading::Check::name));
    for (const grading::Check& check : checks) CHECK(check.outcome == Outcome::Unknown);
}
