#include "gui/frame/presenting.hpp"

#include "support/text.hpp"

namespace glassbox::gui {
namespace {

using Kind = lessons::Question::Kind;

const Timeline& game_of_step(const AppState& bench) {
    return bench.games.controller(*bench.lesson.game).timeline();
}

/// Moving along the same game, and not replacing it, lets the board show a move being made.
void put_game_on_show(AppState& bench) {
    Presentation& shown = bench.lesson;
    const lessons::Step& step = shown.step();
    std::unique_ptr<Timeline> game = lessons::Scene(step, bench.tutors).take_game();
    shown.game = &game->kind();
    Controller& controller = bench.games.controller(game->kind());
    if (controller.timeline().revision() == shown.home.revision &&
        lessons::record_for(controller.timeline()) == step.record) {
        controller.seek(step.turn);
    } else {
        controller.resume({std::move(game), {.watched = true}});
    }
    shown.home = controller.timeline().moment();
    shown.past = controller.timeline().revision_at(step.turn);
}

} // namespace

void present(AppState& bench, lessons::Bookmark lesson) {
    bench.lesson.opened = std::move(lesson.lesson);
    bench.lesson.mode = Presentation::Mode::ShowsOpened;
    go_to_step(bench, lesson.step);
}

void present(AppState& bench, const lessons::BuiltIn& lesson) {
    open_lesson(bench, lesson.text, lesson.name);
}

bool open_lesson(AppState& bench, std::string_view bytes, std::string_view source) {
    Expected<lessons::Bookmark> read = lessons::read_lesson_or_link(bytes, bench.tutors);
    if (!read) {
        bench.notices.report(refuse(text::format("cannot open {}: {}", source, read.error().message)));
        return false;
    }
    present(bench, *std::move(read));
    return true;
}

void go_to_step(AppState& bench, std::size_t index) {
    Presentation& shown = bench.lesson;
    bench.set_presenting(true);
    bench.playback.stop();
    shown.index = index;
    ++shown.visits;
    shown.shows_answer = false;
    shown.picked.reset();
    shown.invites_moves =
        shown.step().question.kind == Kind::Move || shown.mode == Presentation::Mode::EditsDraft;
    shown.offers_tour = false;
    put_game_on_show(bench);
    bench.desk.activate(*shown.game);
    set_the_scene(bench);
    // The board has the keyboard, so that the class can try a move at once.
    if (!bench.desk.maximised()) bench.desk.show_game(*shown.game);
}

void set_the_scene(AppState& bench) {
    Presentation& shown = bench.lesson;
    lessons::Scene scene(shown.step(), bench.tutors);
    shown.quiz = scene.quiz(shown.step().question).value();
    const std::set<dock::Key> panels = scene.all_shown(shown.step());
    bench.desk.set_revealed(panels.contains(std::string(lessons::reveal)));
    bench.desk.show_only(panels);
}

void step_forward(AppState& bench) {
    Presentation& shown = bench.lesson;
    if (awaits_answer(bench)) return show_answer(bench, std::nullopt);
    if (shown.index + 1 < shown.lesson()->steps.size()) go_to_step(bench, shown.index + 1);
}

void step_back(AppState& bench) {
    const std::size_t index = bench.lesson.index;
    go_to_step(bench, has_strayed(bench) || index == 0 ? index : index - 1);
}

void show_answer(AppState& bench, std::optional<std::size_t> picked) {
    Presentation& shown = bench.lesson;
    if (has_strayed(bench)) go_to_step(bench, shown.index);
    shown.shows_answer = true;
    shown.picked = picked;
    if (shown.step().question.kind != Kind::Predict) return;
    bench.active().seek(shown.step().turn + 1);
    shown.home = game_of_step(bench).moment();
}

bool has_strayed(const AppState& bench) {
    return bench.active().timeline().moment() != bench.lesson.home;
}

bool has_made_move(const AppState& bench) {
    const lessons::Step& step = bench.lesson.step();
    const Timeline& game = game_of_step(bench);
    return step.question.kind == Kind::Move && game.cursor() > step.turn &&
           game.revision_at(step.turn) == bench.lesson.past &&
           game.game_progress_at(step.turn + 1).result != Result::Quit;
}

bool awaits_answer(const AppState& bench) {
    const Presentation& shown = bench.lesson;
    const lessons::Question& question = shown.step().question;
    const bool has_answer =
        question.kind == Kind::Move || !shown.quiz.answer.empty() || !question.why.empty();
    return shown.mode != Presentation::Mode::EditsDraft && question.kind != Kind::None && has_answer &&
           !shown.shows_answer && !has_made_move(bench);
}

std::set<std::string> marks_on_show(const AppState& bench) {
    return bench.desk.presenting() && !has_strayed(bench) ? bench.lesson.step().marks
                                                          : std::set<std::string>{};
}

} // namespace glassbox::gui
