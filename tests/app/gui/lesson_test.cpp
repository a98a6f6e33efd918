#include "app/gui/robot.hpp"
#include "gui/frame/address.hpp"
#include "gui/lesson/writing.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

namespace glassbox::testing {
namespace {

void open_lesson(Robot& robot, const std::string& fragment) {
    REQUIRE(gui::open_fragment(robot.bench(), "lesson=" + fragment));
    robot.catch_up();
}

void type_into(Robot& robot, const char* box, std::string_view text) {
    robot.click(box, "lesson");
    Robot::queue_text(text);
    robot.catch_up();
}

TEST_CASE("A clicker takes every built-in lesson to its end, and the user's own things stay as they were") {
    const bool is_phone = GENERATE(false, true);
    const ScratchFolder home;
    Robot robot(home, is_phone ? ImVec2{390, 760} : ImVec2{1600, 900},
                is_phone ? phone_browser() : platform::Host{});
    robot.open_record("game=mastermind seed=2930");
    robot.type("1111\n");
    const gui::dock::SavedLayouts shelf = robot.bench().desk.shelf();
    const gui::Presentation& shown = robot.bench().lesson;
    for (const lessons::BuiltIn& lesson : lessons::built_in()) {
        open_lesson(robot, std::string(lesson.name));
        for (std::size_t index = 0; index < shown.lesson()->steps.size(); ++index) {
            CAPTURE(lesson.name, index);
            REQUIRE(shown.index == index);
            const lessons::Step& step = shown.step();
            CHECK(robot.bench().active().timeline().cursor() == step.turn);
            CHECK(robot.read().contains(step.note.empty() ? step.question.text : step.note.back()));
            if (gui::awaits_answer(robot.bench())) {
                CHECK((step.question.why.empty() || !robot.read().contains(step.question.why)));
                robot.press(ImGuiKey_PageDown);
                CHECK(robot.read().contains(step.question.why));
            }
            robot.press(ImGuiKey_PageDown);
        }
        robot.click("###next", "lesson");
        REQUIRE_FALSE(robot.bench().desk.presenting());
    }
    CHECK(robot.mastermind().moves() == "1111");
    CHECK_FALSE(robot.bench().active().status().assisted);
    CHECK_FALSE(robot.bench().desk.revealed());
    CHECK(robot.bench().desk.shelf() == shelf);
    CHECK(robot.bench().games.score().sitting().games().empty());
}

TEST_CASE("The class can answer, try other moves and return, from any panel") {
    const ScratchFolder home;
    Robot robot(home);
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
    CHECK(gui::fragment_to_show(robot.bench()) == "lesson=clues&step=8");
    robot.type("6332\n");
    robot.wait_to_read("6332 was the only code left.");
    CHECK(robot.bench().games.score().sitting().games().empty());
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
        robot.shell.save();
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
    robot.shell.save();
    CHECK_FALSE(files::is_present(home / "data/lesson-draft.glassbox"));
    gui::open_file(robot.bench(), home / "week.glassbox");
    robot.wait_to_read("Week ##3 %s");
}

TEST_CASE("On a phone a lesson shows its step's panel, and the game's controls when asked") {
    const ScratchFolder home;
    Robot robot(home, {390, 760}, phone_browser());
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
        robot.shell.save();
    }
}

} // namespace
} // namespace glassbox::testing
