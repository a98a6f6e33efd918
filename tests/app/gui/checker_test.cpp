#include "app/gui/robot.hpp"
#include "gui/frame/documents.hpp"
#include "helpers/sandbox.hpp"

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
    robot.click("##exact", "checker");
    robot.type("O");
    robot.click("##misplaced", "checker");
    robot.type("X");
    robot.wait_to_read("O is exact, X is misplaced");
    CHECK(robot.read().contains("Verdict: wrong"));
}

TEST_CASE("What was said of one transcript is forgotten for the next", "[threads]") {
    const ScratchFolder home;
    Robot robot(home);
    const std::string game = "Enter Guess: 1122\nO #\nEnter Guess: 1234\nO O O O\nYou win!\n";
    gui::open_file(robot.bench(), home.write("first.txt", game));
    robot.wait_to_read("Verdict: ok");
    robot.click("##secret", "checker");
    robot.type("5555");
    robot.wait_to_read("Verdict: wrong");
    gui::open_file(robot.bench(), home.write("second.txt", game));
    robot.wait_to_read("second.txt");
    CHECK(robot.read().contains("Verdict: ok"));
}

TEST_CASE("The Checker grades a Roadster program as Roadster") {
    need_sandbox();
    const ScratchFolder home;
    Robot robot(home);
    gui::open_file(robot.bench(), GLASSBOX_TEST_DATA "/programs/roadster_right.cpp");
    robot.rest();
    CHECK(robot.read().contains("Verdict: ok, mark 100"));
}

TEST_CASE("The Checker grades a dropped program, and opens its failing game") {
    need_sandbox();
    const ScratchFolder home;
    Robot robot(home);
    std::string source = files::read(GLASSBOX_TEST_DATA "/programs/lab_sheet.c").value();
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
