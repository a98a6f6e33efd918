#include "cli/lessons.hpp"

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "lessons/lesson.hpp"

namespace glassbox::cli {
namespace {

using lessons::BuiltIn;
using lessons::Question;
using lessons::Scene;
using lessons::Step;

Exit run_lessons(const Arguments& arguments, const Terminal& terminal) {
    std::span<const BuiltIn> listed = lessons::built_in();
    const bool is_named = !arguments.operands.empty();
    if (is_named) {
        const Expected<const BuiltIn*> found = lessons::find_built_in(arguments.operands.front());
        if (!found) return terminal.fail(found.error());
        listed = {*found, 1};
    }
    Json all = Json::array();
    for (const BuiltIn& lesson : listed) {
        all.push_back({{"name", lesson.name}, {"title", lesson.title()}});
        if (is_named) all.back()["text"] = lesson.text;
        if (!arguments.has("json"))
            terminal.out << (is_named ? std::string(lesson.text)
                                      : text::format("{:<11}{}\n", lesson.name, lesson.title()));
    }
    if (arguments.has("json")) print_json(terminal.out, {{"lessons", std::move(all)}});
    return Exit::Done;
}

Scene::Quiz solved(Scene& scene, const Question& question) {
    Scene::Quiz quiz = scene.quiz(question).value();
    Progress progress;
    if (question.kind == Question::Kind::Move)
        quiz.answer = scene.tutor().suggest_move(scene.game(), progress).value_or(Comment{}).text;
    return quiz;
}

Json step_json(const Step& step, Scene& scene) {
    Json json{{"record", step.record}, {"turn", step.turn}, {"show", scene.all_shown(step)},
              {"marks", step.marks},   {"note", step.note}, {"question", nullptr}};
    if (step.question.kind == Question::Kind::None) return json;
    const Scene::Quiz quiz = solved(scene, step.question);
    json["question"] = {{"text", step.question.text},
                        {"choices", quiz.choices},
                        {"answer", quiz.answer},
                        {"why", step.question.why}};
    return json;
}

void print_step(const Step& step, Scene& scene, std::ostream& out) {
    const auto say = [&](std::string_view opening, std::string_view words) {
        if (!words.empty()) out << "   " << opening << words << '\n';
    };
    const Timeline& game = scene.game();
    out << text::format("{}, turn {}: {}\n", game.kind().title, step.turn, game.label_at(step.turn));
    say("Shows: ", lessons::listed(scene.all_shown(step)));
    say("Marks: ", lessons::listed(step.marks));
    for (const std::string& paragraph : step.note) say("", paragraph);
    const Scene::Quiz quiz = solved(scene, step.question);
    say("Question: ", step.question.text);
    say("", quiz.prompt);
    for (const std::string& choice : step.question.choices) say("- ", choice);
    say("Answer: ", quiz.answer);
    say("Why: ", step.question.why);
}

} // namespace

Command lessons_command() {
    return {.name = "lessons",
            .summary = "Lists the built-in lessons, or prints one as a file to edit",
            .operand = {Arity::Optional, "NAME", "a built-in lesson"},
            .options = common_options({"json"}),
            .examples = {"glassbox lessons", "glassbox lessons repeats > mine.glassbox"},
            .run = run_lessons};
}

void print_lesson(const lessons::Lesson& lesson, const Tutors& tutors, bool as_json, std::ostream& out) {
    if (as_json) {
        Json json = state_json(Scene(lesson.steps.back(), tutors).game());
        json["title"] = lesson.title;
        for (const Step& step : lesson.steps) {
            Scene scene(step, tutors);
            json["steps"].push_back(step_json(step, scene));
        }
        return print_json(out, json);
    }
    out << lesson.title << '\n';
    for (int number = 1; const Step& step : lesson.steps) {
        Scene scene(step, tutors);
        out << '\n' << number++ << ". ";
        print_step(step, scene, out);
    }
}

} // namespace glassbox::cli
