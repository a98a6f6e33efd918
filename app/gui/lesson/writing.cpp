#include "gui/lesson/writing.hpp"

#include "gui/frame/sharing.hpp"
#include "support/text.hpp"

namespace glassbox::gui {
namespace {

using lessons::Lesson;
using lessons::Step;
using Mode = Presentation::Mode;

std::vector<Step>& steps_to_change(AppState& bench) {
    bench.lesson.draft_is_saved = false;
    ++bench.lesson.edits;
    return bench.lesson.draft->steps;
}

Expected<Step> step_at_cursor(const AppState& bench) {
    const Timeline& game = bench.active().timeline();
    return lessons::record_for(game).transform(
        [&](std::string record) { return Step{.record = std::move(record), .turn = game.cursor()}; });
}

void replace_draft(AppState& bench, Lesson lesson) {
    bench.lesson.next_draft = std::move(lesson);
    if (bench.lesson.draft_is_saved) return take_next_draft(bench);
    bench.desk.show("lesson"); // It asks.
}

/// Steps that were added while a game was being played share its longest record.
void lengthen_records(std::vector<Step>& steps, const std::string& record) {
    for (Step& step : steps)
        if (record.starts_with(step.record.contains(" moves=") ? step.record : step.record + " moves="))
            step.record = record;
}

/// After the one on show.
bool insert_step(AppState& bench, Step step) {
    std::vector<Step>& steps = steps_to_change(bench);
    if (steps.size() == lessons::max_steps) {
        bench.notices.report(refuse(text::format("a lesson has at most {} steps", lessons::max_steps)));
        return false;
    }
    const std::size_t index = bench.lesson.index + 1;
    steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(index), std::move(step));
    go_to_step(bench, index);
    return true;
}

std::string file_name_for(std::string_view title) {
    std::string name;
    for (const char c : text::lower(title.substr(0, 40)))
        name += text::is_letter(c) || text::is_digit(c) ? c : ' ';
    name = text::single_spaced(name);
    std::ranges::replace(name, ' ', '-');
    return (name.empty() ? "lesson" : name) + ".glassbox";
}

} // namespace

void write_lesson(AppState& bench) {
    Presentation& shown = bench.lesson;
    if (!shown.draft) return write_new_lesson(bench);
    const bool was_on_draft = std::exchange(shown.mode, Mode::EditsDraft) != Mode::ShowsOpened;
    go_to_step(bench, was_on_draft ? shown.index : 0);
}

void write_new_lesson(AppState& bench) {
    bench.notices.report(step_at_cursor(bench).transform([&](Step first) {
        // A lesson can reveal what the user's own game hides.
        bench.active().mark_assisted();
        replace_draft(bench, {.steps = {std::move(first)}});
    }));
}

void edit_lesson(AppState& bench) {
    if (bench.lesson.mode != Mode::ShowsOpened) return write_lesson(bench);
    replace_draft(bench, *bench.lesson.opened);
}

void take_next_draft(AppState& bench) {
    Presentation& shown = bench.lesson;
    shown.draft = std::exchange(shown.next_draft, std::nullopt);
    shown.deleted.clear();
    shown.draft_is_saved = true;
    ++shown.edits;
    shown.mode = Mode::EditsDraft;
    go_to_step(bench, std::min(shown.index, shown.draft->steps.size() - 1));
}

void present_draft(AppState& bench) {
    Presentation& shown = bench.lesson;
    // As it will be read from its file.
    bench.notices.report(
        text::store(shown.draft, lessons::read_lesson(lessons::write_lesson(*shown.draft), bench.tutors)));
    shown.mode = Mode::ShowsDraft;
    go_to_step(bench, shown.index);
}

void set_title(AppState& bench, std::string title) {
    steps_to_change(bench);
    bench.lesson.draft->title = std::move(title);
}

void change_step(AppState& bench, Step step) {
    lessons::Scene scene(step, bench.tutors);
    std::erase_if(step.marks, [&](const std::string& mark) { return !scene.parse_marks(mark); });
    std::erase_if(step.shown,
                  [&](const std::string& panel) { return !std::ranges::contains(scene.panels(), panel); });
    lessons::Question& question = step.question;
    const Expected<std::string> value = scene.value_of(question.field);
    if (!value) question.field.clear();
    if (question.answer >= question.choices.size()) question.answer = 0;
    Expected<lessons::Scene::Quiz> quiz = scene.quiz(question);
    if (!quiz && value && question.kind == lessons::Question::Kind::Choice) {
        question.choices.resize(std::min(question.choices.size(), lessons::max_paragraphs - 1));
        question.choices.push_back(*value);
        quiz = scene.quiz(question);
    }
    if (!quiz) return bench.notices.report(std::unexpected(quiz.error()));

    Step& kept = steps_to_change(bench).at(bench.lesson.index);
    const Step before = std::exchange(kept, std::move(step));
    if (before.record != kept.record || before.turn != kept.turn)
        return go_to_step(bench, bench.lesson.index);
    bench.lesson.quiz = *std::move(quiz);
    if (before.shown != kept.shown || before.marks != kept.marks) set_the_scene(bench);
}

void add_step(AppState& bench) {
    Expected<Step> step = step_at_cursor(bench);
    if (!step) return bench.notices.report(std::unexpected(step.error()));
    for (const std::string_view panel : lessons::Scene(*step, bench.tutors).panels())
        if (panel == lessons::reveal ? bench.desk.revealed() : bench.desk.is_shown(dock::Key(panel)))
            step->shown.emplace(panel);

    lengthen_records(steps_to_change(bench), step->record);
    insert_step(bench, *std::move(step));
}

void move_step_to_cursor(AppState& bench) {
    bench.notices.report(step_at_cursor(bench).transform([&](const Step& place) {
        Step step = bench.lesson.step();
        step.record = place.record;
        step.turn = place.turn;
        change_step(bench, std::move(step));
    }));
}

void swap_step_with(AppState& bench, std::size_t other) {
    std::vector<Step>& steps = steps_to_change(bench);
    std::swap(steps.at(bench.lesson.index), steps.at(other));
    go_to_step(bench, other);
}

void delete_step(AppState& bench) {
    std::vector<Step>& steps = steps_to_change(bench);
    bench.lesson.deleted.push_back(steps.at(bench.lesson.index));
    steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(bench.lesson.index));
    go_to_step(bench, std::max<std::size_t>(bench.lesson.index, 1) - 1);
}

void restore_deleted_step(AppState& bench) {
    if (insert_step(bench, bench.lesson.deleted.back())) bench.lesson.deleted.pop_back();
}

void save_lesson(AppState& bench) {
    const Lesson& lesson = *bench.lesson.lesson();
    offer_to_save(bench, {.title = "Save lesson",
                          .name = file_name_for(lesson.title),
                          .bytes = lessons::write_lesson(lesson),
                          .once_saved = [lesson](AppState& target) {
                              if (target.lesson.draft == lesson) target.lesson.draft_is_saved = true;
                          }});
}

void copy_lesson_link(AppState& bench) {
    copy_link_to(bench, lessons::write_fragment(*bench.lesson.lesson(), bench.tutors),
                 "Copied a link to this lesson");
}

} // namespace glassbox::gui
