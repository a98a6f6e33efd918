// The Program window, with transcripts and with programs.
#include "app/gui/robot.hpp"
#include "gui/program/runner.hpp"
#include "helpers/download.hpp"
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

TEST_CASE("The window says how it read a transcript, and can be corrected", "[threads]") {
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

constexpr std::string_view counter_source = R"(#include <stdio.h>
#include <stdlib.h>
int total;
int main(void) {
    int number = rand();
    while (scanf("%d", &number) == 1) {
        total += number;
        printf("Total %d\n", total);
    }
}
)";

TEST_CASE("A dropped program is played, rewound by turn and by line, and built again when it is saved") {
    need_sandbox();
    const ScratchFolder home;
    Robot robot(home);
    const files::Path file = home.write("lab.c", counter_source);
    robot.open_file(file);
    robot.wait(0.2);
    robot.type("3\n4\n");
    robot.wait_to_read("total = 7");
    robot.press(ImGuiKey_F3);
    CHECK(current_line(robot) == 8);
    robot.click("##back", "timeline");
    robot.click("##input", "checker");
    gui::Debugger& debugger = robot.app().debugger;
    debugger.watch = {"total", program::frames_at(debugger.trace, 0, 0).back().variables.at(0).bytes};
    robot.type("10\n");
    robot.wait_to_read("total = 13");
    CHECK(current_line(robot) == 7);
    CHECK_FALSE(robot.read().contains("Total 13\n"));
    CHECK(robot.app().timeline().replaced_lines().size() == 1);
    robot.workspace().show("dice");
    robot.wait_to_read("1804289383");

    home.write("lab.c", text::replace_all(counter_source, "+= number;", "+= 2 * numbr;"));
    robot.wait_to_read("lab.c, line 7");
    home.write("lab.c", text::replace_all(counter_source, "+= number;", "+= 2 * number;"));
    robot.wait_to_read("Total 26");

    robot.press(ctrl | ImGuiKey_S);
    const std::string saved = robot.save_as("run.glassbox");
    robot.press(ctrl | ImGuiKey_1);
    robot.documents().open_text(robot.app(), saved);
    robot.catch_up();
    CHECK_FALSE(robot.app().in_program());
    robot.click("Run");
    robot.wait_to_read("total = 26");
    for (const gui::Action& action : robot.shell.actions()) {
        robot.app().show_program();
        if (action.is_enabled(robot.app())) action.run(robot.app());
        robot.press(ImGuiKey_Escape);
    }
}

TEST_CASE("A failing check opens its run where the wrong answer is printed") {
    need_sandbox();
    Robot robot;
    robot.open_file(GLASSBOX_TEST_DATA "/programs/roadster_three_bugs.cpp");
    robot.wait_to_read("See why hints fails");
    robot.click("See why hints fails", "checker");
    robot.wait_to_read("main, line 12");
    CHECK(robot.read().contains("hints were false"));
    CHECK(robot.app()
              .debugger.source_at({"roadster_three_bugs.cpp", current_line(robot)})
              .contains("You are getting"));
}

TEST_CASE("Pasted source is a program, which a new start can take up with its seed and input") {
    need_sandbox();
    std::string memory;
    Seed seed = 0;
    {
        Robot robot;
        robot.documents().open_text(robot.app(), std::string(counter_source));
        robot.wait(0.2);
        robot.type("3\n");
        robot.wait_to_read("total = 3");
        CHECK(robot.documents().fragment(robot.app()).empty());
        robot.documents().open_text(robot.app(), text::replace_all(counter_source, "+= ", "-= "));
        robot.wait_to_read("total = -3");
        memory = gui::remember_program(robot.app());
        seed = robot.app().timeline().seed();
    }
    Robot robot;
    gui::recall_program(robot.app(), memory, true);
    robot.wait_to_read("total = -3");
    CHECK(robot.app().timeline().seed() == seed);
}

TEST_CASE("Where programs cannot run, opening one opens the web page and says so") {
    const ScratchFolder home;
    Robot robot(home, {1600, 900}, {.lacks_runner = true});
    static std::string opened;
    ImGui::GetPlatformIO().Platform_OpenInShellFn = [](ImGuiContext*, const char* address) {
        opened = address;
        return true;
    };
    robot.open_file(home.write("lab.c", counter_source));
    robot.wait_to_read("Programs cannot run in this window");
    robot.catch_up();
    robot.type("https://example.edu/glassbox.html\n");
    robot.wait_to_read("Drop lab.c there");
    CHECK(opened == "https://example.edu/glassbox.html");
    CHECK_FALSE(robot.app().in_program());
}

TEST_CASE("A dropped download is marked, opens each student at their failure, and fills in a gradebook") {
    need_sandbox();
    const ScratchFolder home;
    Robot robot(home);
    robot.open_file(home.write("download.zip", packing::write_zip(moodle_download())));
    robot.open_file(home.write("lab3.txt", "assignment = 1\ngame = mastermind\nweight-scoring = 140\n"));
    robot.wait_to_read("Identical source");
    CHECK(robot.read().contains("4 of 4 graded by lab3.txt"));
    robot.open_file(home.write("sheet.csv", moodle_worksheet));
    robot.wait_to_read("Filled in 2 marks");
    robot.click("Save gradebook…", "checker");
    CHECK(robot.save_as("marks.csv").contains("hours late\",6.00,20.00"));

    for (ImVec2 point{60, 500}; robot.app().debugger.title != "Bo Núñez" && point.y > 0; point.y -= 15) {
        if (robot.app().in_program()) robot.click("Back to the class", "checker");
        robot.click(point);
        CHECK(robot.workspace().focus() == "checker");
    }
    robot.wait_to_read("clues were wrong");
    robot.wait_to_read("wrong, mark 30");
    CHECK(robot.app().debugger.source_at({"lab3.c", current_line(robot)}).contains("printf"));
}

TEST_CASE("A Python program is played by turn, with no variables") {
    need_sandbox();
    const ScratchFolder home;
    Robot robot(home);
    robot.open_file(home.write("lab.py", "while True: print(input('Say: ').upper())\n"));
    robot.wait(0.2);
    robot.type("q\n");
    robot.wait_to_read("Q Say:");
    CHECK(robot.read().contains("Variables are shown for C and C++"));
}

} // namespace
} // namespace glassbox::testing
