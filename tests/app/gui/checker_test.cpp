// The Checker window, with transcripts and with programs.
#include "app/gui/robot.hpp"
#include "helpers/sandbox.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::testing {
namespace {

TEST_CASE("A dropped transcript is judged, and its game opens on the timeline", "[threads]") {
    const ScratchFolder home;
    Robot robot(home);
    robot.open_file(home.write("run.txt",
                               "Round 1\nEnter Guess: 1 1 2 2\nO # # #\nRound 2\nEnter Guess: 1 2 3 4\n"
                               "O O O O\nCongratulations! You win in 2 steps!\n"));
    robot.rest();
    CHECK(robot.read().contains("Verdict: wrong"));
    CHECK(robot.read().contains("a # for any digit that occurs anywhere in the code"));

    robot.platform.set_clipboard("nothing of the kind");
    robot.press(ctrl | ImGuiKey_V);
    robot.rest();
    CHECK(robot.read().contains("No rounds"));

    robot.open_file(home / "run.txt");
    robot.rest();
    robot.click("Open on the timeline", "checker");
    CHECK(robot.mastermind().moves() == "1122,1234");
}

TEST_CASE("The Checker says how it read a transcript, and can be corrected", "[threads]") {
    const ScratchFolder home;
    Robot robot(home);
    robot.open_file(home.write("run.txt", "Guess: 1122\nXO\nGuess: 2156\nOO\nGuess: 1234\nXXXX\nYou win!\n"));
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
    robot.open_file(home.write("first.txt", game));
    robot.wait_to_read("Verdict: ok");
    robot.click("##secret", "checker");
    robot.type("5555");
    robot.wait_to_read("Verdict: wrong");
    robot.open_file(home.write("second.txt", game));
    robot.wait_to_read("second.txt");
    CHECK(robot.read().contains("Verdict: ok"));
}

TEST_CASE("The Checker grades a Roadster program as Roadster") {
    need_sandbox();
    Robot robot;
    robot.open_file(GLASSBOX_TEST_DATA "/programs/roadster_right.cpp");
    robot.rest();
    CHECK(robot.read().contains("Verdict: ok, mark 100"));
}

TEST_CASE("The Checker grades a dropped program, and opens its failing game") {
    need_sandbox();
    const ScratchFolder home;
    Robot robot(home);
    std::string source = files::read(GLASSBOX_TEST_DATA "/programs/lab_sheet.c").value();
    robot.open_file(home.write("lab.c", source.insert(source.find("unmatched[guess[i]]--"), "//")));
    robot.rest();
    CHECK(robot.read().contains("Verdict: wrong"));
    robot.click("Open on the timeline", "checker");
    robot.wait_for_playback();
    CHECK(robot.mastermind().moves().size() == 4);
}

} // namespace
} // namespace glassbox::testing
