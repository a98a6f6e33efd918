// What a teacher does: presenting and writing lessons, and collecting a class's homework.
#include "app/gui/robot.hpp"
#include "helpers/sandbox.hpp"
#include "support/text.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace glassbox::testing {
namespace {

void open_lesson(Robot& robot, const std::string& fragment) {
    REQUIRE(robot.documents().open_fragment(robot.app(), "lesson=" + fragment));
    robot.catch_up();
}

void type_into(Robot& robot, const char* box, std::string_view text) {
    robot.click(box, "lesson");
    Robot::queue_text(text);
    robot.catch_up();
}

/// Opens the editor on the first of two steps.
const lessons::Step& edit_step(Robot& robot, std::string_view lines) {
    REQUIRE(robot.documents().lesson.open(
        robot.app(),
        "lesson: 1\ntitle: T\nrecord: game=mastermind seed=2930 moves=1234\nstep: 1\n" + std::string(lines) +
            "\nstep: 0",
        "it"));
    robot.catch_up();
    robot.click("Edit", "lesson");
    return robot.documents().lesson.step();
}

void empty_box(Robot& robot, const char* box) {
    robot.click(box, "lesson");
    robot.press(ctrl | ImGuiKey_A);
    robot.press(ImGuiKey_Backspace);
}

TEST_CASE("No edit of the choices moves the right answer, and an emptied one goes") {
    using Choices = std::vector<std::string>;
    Robot robot;
    const lessons::Question& question =
        edit_step(robot, "ask: ?\nchoice: 3\nchoice: 5\nchoice: for\nanswer: 3").question;
    const lessons::Scene::Quiz& quiz = robot.documents().lesson.quiz();
    empty_box(robot, "##choice 3");
    robot.press(ImGuiKey_Escape);
    type_into(robot, "##choice 3", "4");
    CHECK(quiz.answer == "4");
    empty_box(robot, "##choice 1");
    type_into(robot, "##choice 3", "0");
    robot.press(ImGuiKey_Escape);
    CHECK(question.choices == Choices{"5", "40"});
    CHECK(quiz.answer == "40");

    robot.click("##field", "lesson");
    robot.click("possible");
    empty_box(robot, "##choice 1");
    for (const char* digits : {"252", "0"}) robot.type(digits);
    robot.click("##field", "lesson");
    robot.click("my own");
    CHECK(question.choices == Choices{"2520", "40", "252"});
    CHECK(quiz.answer == "252");
}

TEST_CASE("A box of the editor keeps its keys and its text") {
    Robot robot;
    const lessons::Step& step = edit_step(robot, "");
    const std::string words = "Enough words to be wrapped, whatever the width of the window. ";
    type_into(robot, "##note 1", words + words + words + words + words);
    for (const ImGuiKeyChord key :
         {+ImGuiKey_PageDown, +ImGuiKey_PageUp, ctrl | ImGuiKey_Home, +ImGuiKey_Escape})
        robot.press(key);
    CHECK(robot.documents().lesson.index() == 0);
    CHECK(step.note == std::vector{words + words + words + words + words});

    type_into(robot, "##note 2", words + words + words + words + words);
    for (std::size_t key = 0; key < 90; ++key) Robot::queue_key(ctrl | ImGuiKey_Z);
    robot.catch_up();
    CHECK(step.note.back().size() == (5 * words.size()) - 90);
}

TEST_CASE("Code is typed in the editor, marked, and shown line by line") {
    Robot robot;
    edit_step(robot, "note: Look:");
    type_into(robot, "##code of note 1", "#if %s\n\n");
    robot.press(ImGuiKey_Tab);
    robot.type("note: x");
    type_into(robot, "##marks", "line 3");
    robot.click("Present", "lesson");
    const lessons::Step& step = robot.documents().lesson.step();
    CHECK(step.note == std::vector<std::string>{"Look:\n```\n#if %s\n\n\tnote: x\n```"});
    CHECK(step.marks == std::set<std::string>{"line 3"});
    CHECK(robot.read().contains("#if %s"));
}

TEST_CASE("A clicker takes every built-in lesson to its end, and the user's own things stay as they were") {
    const bool is_phone = GENERATE(false, true);
    Robot robot(is_phone ? ImVec2{390, 760} : ImVec2{1600, 900},
                is_phone ? phone_browser() : platform::Host{});
    robot.open_record("game=mastermind seed=2930");
    robot.type("1111\n");
    const gui::dock::SavedLayouts layouts = robot.app().own_workspace().layouts();
    const gui::Presenter& shown = robot.documents().lesson;
    const auto shows = [&](std::string_view words) {
        return text::single_spaced(robot.read()).contains(lessons::Passage::from(words).prose);
    };
    for (const lessons::BuiltIn& lesson : lessons::built_in()) {
        open_lesson(robot, std::string(lesson.name));
        for (std::size_t index = 0; index < shown.lesson()->steps.size(); ++index) {
            CAPTURE(lesson.name, index);
            REQUIRE(shown.index() == index);
            const lessons::Step& step = shown.step();
            CHECK((step.stop.line > 0 ? current_line(robot) == step.stop.line
                                      : robot.app().timeline().cursor() == step.stop.turn));
            CHECK(shown.problem().empty());
            CHECK_FALSE(robot.app().debugger.is_busy);
            CHECK(shows(step.note.empty() ? step.question.text : step.note.back()));
            if (shown.awaits_answer(robot.app())) {
                CHECK((step.question.why.empty() || !shows(step.question.why)));
                robot.press(ImGuiKey_PageDown);
                CHECK(shows(step.question.why));
            }
            robot.press(ImGuiKey_PageDown);
        }
        robot.click("###next", "lesson");
        REQUIRE_FALSE(robot.app().in_lesson());
    }
    CHECK(robot.mastermind().moves() == "1111");
    CHECK_FALSE(robot.app().game().status().assisted);
    CHECK_FALSE(robot.workspace().revealed());
    CHECK(robot.app().own_workspace().layouts() == layouts);
    CHECK(robot.app().score.sitting().games().empty());
}

TEST_CASE("Neither entering a lesson nor leaving it for a record marks a game that no coach has helped") {
    Robot robot;
    robot.show("roadster");
    robot.show("coach");
    open_lesson(robot, "tour");
    for (const GameKind* kind : both_games()) CHECK_FALSE(robot.workspace().game(*kind).status().assisted);
    robot.open_record("game=roadster seed=1");
    CHECK_FALSE(robot.workspace().game(robot.mastermind().kind()).status().assisted);
}

TEST_CASE("The class can answer, try other moves and return, from any panel") {
    Robot robot;
    open_lesson(robot, "clues&step=2");
    robot.click("##choice 1", "lesson");
    CHECK(robot.read().contains("The answer: 81"));

    open_lesson(robot, "clues&step=8");
    robot.show("timeline");
    CHECK_FALSE(robot.read().contains("6 3 3 2"));
    robot.press(ctrl | ImGuiKey_1);
    robot.type("1111\n");
    robot.wait_to_read("The clues already showed that the code was 6332.");
    robot.show("statistics");
    robot.press(ImGuiKey_PageUp);
    CHECK(robot.mastermind().moves() == "1145,2233,2362,6332");
    CHECK(robot.documents().fragment(robot.app()) == "lesson=clues&step=8");
    robot.type("6332\n");
    robot.wait_to_read("6332 was the only code left.");
    CHECK(robot.app().score.sitting().games().empty());
}

TEST_CASE("A recorded program is stepped through with no build, until something new is typed") {
    Robot robot;
    const gui::Debugger& debugger = robot.app().debugger;
    open_lesson(robot, "hint&step=3");
    CHECK(robot.read().contains("way = \"\""));
    robot.click("##choice 1", "lesson");
    CHECK(robot.read().contains("The answer: south"));
    CHECK(robot.read().contains("way = \"south\""));
    CHECK(current_line(robot) == 8);
    for (const ImGuiKeyChord key : {+ImGuiKey_F4, ctrl | ImGuiKey_Z, +ImGuiKey_F5}) {
        robot.press(key);
        CHECK(debugger.recalled_for == robot.app().timeline().revision());
    }
    robot.click("##input", "checker");
    robot.type("1 1\n");
    CHECK(debugger.recalled_for == 0);
    robot.press(ImGuiKey_PageUp);
    CHECK_FALSE(debugger.is_busy);
    CHECK(current_line(robot) == 7);

    for (const gui::Action& action : robot.shell.actions()) {
        open_lesson(robot, "hint");
        if (action.is_enabled(robot.app())) action.run(robot.app());
        robot.press(ImGuiKey_Escape);
    }
    for (const gui::WindowInfo& info : robot.workspace().windows()) {
        open_lesson(robot, "hint");
        robot.show(info.key);
        CHECK(robot.workspace().is_shown(info.key));
    }
}

TEST_CASE("A lesson is made of the user's program, which stays open, and others are asked before it runs") {
    need_sandbox();
    const ScratchFolder home;
    std::string saved;
    {
        Robot robot(home);
        robot.open_file(home.write("sum.c",
                                   "#include <stdio.h>\r\nint main(void) {\r\n  int n = 0, total = 0;\r\n"
                                   "  while (scanf(\"%d\", &n) == 1)\r\n    total += n;\r\n}\r\n"));
        robot.wait(0.2);
        robot.type("3\n4\n");
        robot.wait_to_read("total = 7");
        open_lesson(robot, "srand");
        CHECK(robot.read().contains("srand(time(0));"));
        robot.choose("Lessons", "Leave the lesson");
        robot.press(ctrl | ImGuiKey_3);
        CHECK(robot.read().contains("total = 7"));

        robot.press(ImGuiKey_F3);
        robot.press(ImGuiKey_F3);
        robot.choose("Lessons", "Write a lesson");
        robot.wait_to_read("total = 3");
        robot.click("##kind", "lesson");
        robot.click("Multiple choice");
        robot.click("##field", "lesson");
        robot.click("total");
        CHECK(robot.documents().lesson.quiz().answer == "7");
        robot.press(ctrl | ImGuiKey_S);
        saved = robot.save_as("sum.glassbox");
    }
    CHECK(saved.ends_with("      total += n;\n  }\n  ```\ninput: 3\ninput: 4\n\n"
                          "step: line 4, time 2\nask:\nnext: total\n"));
    Robot robot;
    robot.documents().open_text(robot.app(), saved);
    robot.rest();
    CHECK(robot.app().debugger.trace.turns() == 0);
    CHECK(robot.read().contains("The program has not been run."));
    robot.click("Run this program", "checker");
    robot.wait_to_read("total = 3");
    robot.press(ImGuiKey_PageDown);
    CHECK(robot.read().contains("The answer: 7"));
    CHECK(current_line(robot) == 5);
}

TEST_CASE("A lesson is written in the window, outlives a restart, and is saved") {
    const ScratchFolder home;
    {
        Robot robot(home);
        robot.open_record("game=mastermind seed=2930");
        robot.choose("Lessons", "Write a lesson");
        type_into(robot, "##title", "Week ##3 %s");
        type_into(robot, "##note 1", "First");
        robot.press(ctrl | ImGuiKey_1);
        robot.type("1234\n3333\n");
        robot.press(ctrl | ImGuiKey_LeftArrow);
        robot.click("###add", "lesson");
        robot.click("##kind", "lesson");
        robot.click("Predict the clue");
        type_into(robot, "##question", "Well?");
        robot.click("Delete", "lesson");
        robot.click("Restore", "lesson");
        robot.click("Earlier", "lesson");
        robot.shell.sync();
    }
    Robot robot(home);
    open_lesson(robot, "tour");
    robot.click("Edit", "lesson");
    robot.click("Go back to it");
    robot.press(ctrl | ImGuiKey_S);
    Robot::queue_text((home / "week").string());
    robot.press(ImGuiKey_Enter);
    CHECK(contents_of(home / "week.glassbox") ==
          "lesson: 1\ntitle: Week ##3 %s\n\n"
          "record: game=mastermind seed=2930 moves=1234,3333\n\n"
          "step: turn 1\npredict: Well?\n\nstep: turn 0\nnote: First\n");
    robot.shell.sync();
    CHECK_FALSE(files::is_present(home / "data/lesson-draft.glassbox"));
    robot.open_file(home / "week.glassbox");
    robot.wait_to_read("Week ##3 %s");
}

TEST_CASE("On a phone a lesson shows its step's panel, and the game's controls when asked") {
    Robot robot(ImVec2{390, 760}, phone_browser());
    open_lesson(robot, "seeds&step=2");
    CHECK(robot.shell.arrangement().pane_of("dice") != nullptr);
    robot.click("###next", "lesson");
    CHECK_FALSE(robot.read().contains("Cross out"));
    robot.click("Try", "lesson");
    CHECK(robot.read().contains("Cross out"));
}

TEST_CASE("Only a first start offers the tour") {
    const ScratchFolder home;
    for (const bool is_first : {true, false}) {
        Robot robot(home);
        robot.catch_up();
        CHECK(robot.read().contains("Take the tour") == is_first);
        robot.shell.sync();
    }
}

TEST_CASE("A puzzle goes out, is handed in with a name, and opens from the class's table") {
    const ScratchFolder teacher_home;
    const ScratchFolder student_home;
    std::string message;
    {
        Robot teacher(teacher_home);
        teacher.open_record("game=mastermind secret=6332 moves=1111");
        teacher.choose("File", "Copy as puzzle");
        message = teacher.platform.clipboard;
        CHECK_FALSE(message.contains("6332"));
    }
    {
        Robot student(student_home);
        student.open_record(message);
        student.type("1234\n6332\n");
        student.wait(2);
        student.press(ImGuiKey_Enter);
        Robot::queue_text("Zoe ##%s");
        student.press(ImGuiKey_Enter);
        message = student.platform.clipboard;
        CHECK(student.read().contains("Copied the game of Zoe ##%s"));
        student.shell.sync();
        CHECK(gui::parse_settings(contents_of(student_home / "config/settings.txt")).value().name ==
              "Zoe ##%s");
    }
    Robot teacher(teacher_home);
    teacher.platform.clipboard = "zoe: " + message + "\nbo: game=roadster name=Bo seed=1 result=won\n";
    teacher.press(ctrl | ImGuiKey_V);
    teacher.wait_to_read("1 game: 1 won, 1 at par or better, 0 assisted");
    CHECK(teacher.read().contains("2 (-3)"));
    CHECK(teacher.read().contains("Zoe ##%s"));

    teacher_home.write("in/cy.txt", "game=mastermind seed=2930 moves=1234,q");
    for (int time = 0; time < 2; ++time) teacher.open_file(teacher_home / "in");
    teacher.wait_to_read("3 records");
    teacher.click("Save CSV…", "statistics");
    CHECK(teacher.save_as("results.csv").contains("\ncy,in/cy.txt,mastermind,2930,quit,1,"));

    const gui::Box sorter = teacher.extent("##order", "statistics");
    const ImVec2 cross{teacher.pane("statistics").max.x - gui::em(1.2F), sorter.max.y + gui::em(2.4F)};
    teacher.click(cross);
    teacher.wait_to_read("2 records");
    CHECK(teacher.read().contains("1 game: 0 won"));
    teacher.app().notices.list().back().command(teacher.app());
    teacher.wait_to_read("3 records");
    teacher.click(cross - ImVec2{gui::em(10), 0});
    teacher.wait_for_playback();
    CHECK(teacher.mastermind().moves() == "1234,6332");
    CHECK(teacher.app().game().status().player == "Zoe ##%s");
}

TEST_CASE("On a shared computer, each student hands in under their own name and their own mark") {
    const ScratchFolder home;
    const auto try_homework = [&](const std::function<void(Robot&)>& play) {
        Robot student(home);
        student.open_record("game=mastermind seed=2930");
        play(student);
        student.shell.sync();
    };
    const auto hand_in = [](Robot& student, std::string_view name, const char* answer) {
        student.type("6332\n");
        student.choose("File", "Hand in");
        student.type(name);
        if (answer != nullptr) student.click(answer);
        const RecordMetadata said = read_record(student.platform.clipboard, both_games()).value().metadata;
        return said.name + (said.assisted ? ", assisted" : "");
    };
    const auto peek = [](Robot& student) {
        student.press(ImGuiKey_F2);
        student.press(ImGuiKey_F2);
    };
    try_homework(peek);
    try_homework([&](Robot& al) { CHECK(hand_in(al, "Al\n", "That was somebody else") == "Al"); });
    try_homework([&](Robot& al) { CHECK(hand_in(al, "\n", "That was me") == "Al, assisted"); });
    try_homework([](Robot& bo) { bo.type("1111\n"); });
    try_homework([&](Robot& bo) { CHECK(hand_in(bo, "Bo\n", "That was somebody else") == "Bo"); });
    try_homework([&](Robot& cy) {
        peek(cy);
        CHECK(hand_in(cy, "Cy\n", nullptr) == "Cy, assisted");
    });
}

TEST_CASE("A zip of hand-ins opens as a class, unless a student's own zip in it holds a program") {
    using Files = std::vector<std::pair<std::string, std::string>>;
    const ScratchFolder home;
    const std::string lab = packing::write_zip(Files{{"lab.cpp", "int main() {}"}});
    Robot teacher(home);
    teacher.open_file(
        home.write("labs.zip", packing::write_zip(Files{{"al/notes.txt", "hi"}, {"al/lab.zip", lab}})));
    CHECK(teacher.documents().homework.sources.empty());
    teacher.open_file(GLASSBOX_TEST_DATA "/hand-ins/deflated.zip");
    teacher.wait_to_read("3 games: 3 won");
}

} // namespace
} // namespace glassbox::testing
