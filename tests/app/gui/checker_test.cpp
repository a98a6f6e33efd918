#include "app/gui/robot.hpp"
#include "grading/submission.hpp"
#include "gui/frame/documents.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::testing {
namespace {

TEST_CASE("The Checker says how it read a transcript, and can be corrected", "[threads]") {
    const ScratchFolder home;
    Robot robot(home);
    gui::open_file(robot.bench(),
                   home.write("run.txt", "Guess: 1122\nXO\nGuess: 2156\nOO\nGuess: 1234\nXXXX\nYou win!\n"));
    robot.wait_to_read("X is exact, O is misplaced");
    CHECK(robot.read().contains("Verdict: ok"));
    robot.click("Read it another way", "checker");
    robot.click("##Exact", "checker");
    robot.type("O");
    robot.click("##Misplaced", "checker");
    robot.type("X");
    robot.wait_to_read("O is exact, X is misplaced");
    CHECK(robot.read().contains("Verdict: wrong"));
}

TEST_CASE("The Checker grades a dropped program, and opens its failing game") {
    if (const Expected<void> possible = grading::require_grading(grading::Containment::Sandbox); !possible)
        SKIP(possible.error().message);
    const ScratchFolder home;
    Robot robot(home);
    std::string source = files::read(GLASSBOX_TEST_DATA "/students/mastermind.c").value();
    gui::open_file(robot.bench(),
                   home.write("lab.c", source.insert(source.find("unmatched[guess[i]]--"), "//")));
    robot.rest();
    CHECK(robot.read().contains("Verdict: wrong"));
    robot.click("Open on the timeline", "checker");
    robot.wait_for_playback();
    CHECK(robot.mastermind().moves().size() == 4);
}

} // namespace
} // namespace glassbox::testing
