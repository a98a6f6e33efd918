#include "app/gui/robot.hpp"

#include <catch2/catch_test_macros.hpp>

namespace glassbox::testing {
namespace {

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
        student.click("Hand in", "mastermind");
        Robot::queue_text("Zoe ##%s");
        student.press(ImGuiKey_Enter);
        message = student.platform.clipboard;
        CHECK(message.contains("name=\"Zoe ##%s\""));
        CHECK_FALSE(message.contains("assisted"));
        student.shell.save();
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
    for (int time = 0; time < 2; ++time) gui::open_file(teacher.bench(), teacher_home / "in");
    teacher.wait_to_read("3 records");
    teacher.click("Save CSV…", "statistics");
    CHECK(teacher.bench().to_save.bytes.contains("\ncy,in/cy.txt,mastermind,2930,quit,1,"));
    teacher.press(ImGuiKey_Escape);

    const gui::Box sorter = teacher.extent("##order", "statistics");
    teacher.click({sorter.centre().x, sorter.max.y + gui::em(2.4F)});
    teacher.wait_for_playback();
    CHECK(teacher.mastermind().moves() == "1234,6332");
    CHECK(teacher.bench().active().status().player == "Zoe ##%s");
}

} // namespace
} // namespace glassbox::testing
