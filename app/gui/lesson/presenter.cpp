#include "gui/lesson/presenter.hpp"

#include "gui/model/sharing.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <utility>

namespace glassbox::gui {
namespace {

/// Whether a program's timeline has the example's start and input.
bool is_run_of(const Timeline& typed, const lessons::Example& example) {
    return start_of(typed) == example.start && inputs_of(typed, 0, typed.last()) == example.inputs;
}

void set_home(AppState& app) {
    app.cues.home = app.timeline().moment();
    app.cues.home_step = app.in_program() ? app.debugger.step(app.timeline()) : -1;
}

/// The open program, at the line or the turn on which the user stands.
Expected<lessons::Step> step_in_program(const AppState& app, const Tutors& tutors) {
    const Debugger& debugger = app.debugger;
    const Timeline& typed = app.timeline();
    if (debugger.source->size() != 1 || debugger.trace.symbols() == nullptr)
        return refuse("a lesson can hold a program of one C or C++ file, once that has run");
    const auto& [name, bytes] = debugger.source->front();
    std::string source = bytes.contains('\0') ? text::decode(bytes) : text::replace_all(bytes, "\r\n", "\n");
    if (source.ends_with('\n')) source.pop_back();
    lessons::Step step{.stop = {.turn = typed.cursor()},
                       .program = lessons::Example{source, name.ends_with(".c"), start_of(typed),
                                                   inputs_of(typed, 0, typed.last())}};
    if (const program::StepNumber now = debugger.step(typed); debugger.is_inside_turn(typed) && now >= 0) {
        const int line = debugger.trace.place_at(now).line;
        const std::vector<program::StepNumber> visits = lessons::visits_to(debugger.trace, line);
        step.stop = {.line = line,
                     .time = static_cast<int>(std::ranges::lower_bound(visits, now) - visits.begin()) + 1};
    }
    // Reading it back applies the limits of a file.
    const Expected<lessons::Lesson> read =
        lessons::read_lesson(lessons::write_lesson({.steps = {step}}), tutors);
    if (!read) return refuse("a lesson cannot hold this run: " + read.error().message);
    return read->steps.front();
}

/// Gives `record` to each step whose own record is a prefix of it, so that steps of one game share a record.
void lengthen_records(std::vector<lessons::Step>& steps, const std::string& record) {
    for (lessons::Step& step : steps)
        if (record.starts_with(step.record.contains(" moves=") ? step.record : step.record + " moves="))
            step.record = record;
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

const lessons::Lesson* Presenter::lesson() const {
    const std::optional<lessons::Lesson>& in_use = shows_draft() ? draft_.lesson : opened_;
    return in_use ? &*in_use : nullptr;
}

bool Presenter::has_made_move(const AppState& app) const {
    const Timeline& played = game(app);
    const Position turn = step().stop.turn;
    return step().question.kind == lessons::Question::Kind::Move && played.cursor() > turn &&
           played.revision_at(turn) == moves_before_ &&
           played.game_progress_at(turn + 1).result != Result::Quit;
}

bool Presenter::awaits_answer(const AppState& app) const {
    const lessons::Question& question = step().question;
    const bool has_answer =
        question.kind == lessons::Question::Kind::Move || !quiz_.answer.empty() || !question.why.empty();
    return !is_editing() && question.kind != lessons::Question::Kind::None && has_answer && !shows_answer_ &&
           !has_made_move(app);
}

std::shared_ptr<const program::Trace> Presenter::run_of(const lessons::Example& example) const {
    for (const auto& [known, run] : runs_)
        if (known == example) return run;
    return lessons::recorded_run(example);
}

lessons::Scene Presenter::scene_of(const lessons::Step& step) const {
    return {step, tutors_, step.program ? run_of(*step.program) : nullptr};
}

bool Presenter::has_new_run(const AppState& app) const {
    const Debugger& debugger = app.debugger;
    return app.in_program() && !debugger.recorded && !debugger.is_busy && debugger.trace.turns() > 0 &&
           app.timeline().revision() == app.cues.home.revision;
}

// Presenting.

void Presenter::present(AppState& app, lessons::Bookmark lesson) {
    opened_ = std::move(lesson.lesson);
    mode_ = Mode::ShowsOpened;
    runs_.clear();
    go_to_step(app, lesson.step);
}

bool Presenter::open(AppState& app, std::string_view bytes, std::string_view source) {
    Expected<lessons::Bookmark> read = lessons::read_lesson_or_link(bytes, tutors_);
    if (!read) {
        app.notices.report(refuse(text::format("cannot open {}: {}", source, read.error().message)));
        return false;
    }
    present(app, *std::move(read));
    return true;
}

void Presenter::go_to_step(AppState& app, std::size_t index) {
    app.use_lesson_workspace();
    app.playback.stop();
    index_ = index;
    shows_answer_ = false;
    picked_.reset();
    offers_tour = false;
    ++app.cues.visit;
    app.cues.invites_moves = step().question.kind == lessons::Question::Kind::Move || is_editing();

    lessons::Scene scene = scene_of(step());
    game_ = step().program ? &typing_game() : &scene.game().kind();
    pose_question(scene);
    // The board gets the focus, so that the class can try a move at once.
    show_panels(app, scene, game_);
    if (step().program) return show_program(app, scene);
    app.set_lesson_program(std::nullopt);
    show_game(app, std::move(scene).take_game());
}

/// Only a program's step can have a problem, because reading a lesson has checked the others.
void Presenter::pose_question(lessons::Scene& scene) {
    const Expected<lessons::Scene::Quiz> asked = scene.quiz(step().question);
    quiz_ = asked.value_or(lessons::Scene::Quiz{.right = lessons::max_paragraphs});
    problem_ = asked ? "" : text::sentence(asked.error().message);
    if (step().program && !scene.step_of_run())
        problem_ = text::sentence(scene.step_of_run().error().message);
}

void Presenter::show_program(AppState& app, const lessons::Scene& scene) {
    const lessons::Example& example = *step().program;
    Debugger& debugger = app.debugger;
    if (!app.has_lesson_program() || *debugger.source != example.files() ||
        !is_run_of(app.timeline(), example)) {
        app.set_lesson_program(
            Debugger{.source = std::make_shared<const program::Submission>(example.files()),
                     .may_run = trusted_sources_.contains(example.source)});
        app.change_game(
            [&](Controller& typed) { typed = Controller(timeline_of(example.start, example.inputs)); });
    }
    debugger.recorded = run_of(example);
    if (debugger.recall(app.timeline())) debugger.may_run = true;
    app.seek(step().stop.turn);
    if (step().stop.line > 0 && scene.step_of_run()) app.seek_step(*scene.step_of_run());
    set_home(app);
}

void Presenter::take_run(AppState& app) {
    if (!has_new_run(app)) return;
    runs_.emplace_back(*step().program, std::make_shared<const program::Trace>(app.debugger.trace));
    trusted_sources_.insert(step().program->source);
    go_to_step(app, index_);
}

void Presenter::show_panels(AppState& app, lessons::Scene& scene, const GameKind* focused_game) {
    app.cues.marks = step().marks;
    const std::set<dock::Key> panels = scene.all_shown(step());
    app.workspace().show_only(panels, panels.contains(std::string(lessons::reveal)), focused_game);
}

/// If the board already has the step's game, this only moves its cursor, so that the board animates the move.
void Presenter::show_game(AppState& app, std::unique_ptr<Timeline> game) {
    app.workspace().change_game(*game_, [&](Controller& shown) {
        if (shown.timeline().revision() == app.cues.home.revision &&
            lessons::record_for(shown.timeline()) == step().record) {
            shown.seek(step().stop.turn);
        } else {
            game->set_watched(true);
            shown.resume({std::move(game)});
        }
        app.cues.home = shown.timeline().moment();
        moves_before_ = shown.timeline().revision_at(step().stop.turn);
    });
}

void Presenter::step_forward(AppState& app) {
    if (awaits_answer(app)) return show_answer(app, std::nullopt);
    if (index_ + 1 < lesson()->steps.size()) go_to_step(app, index_ + 1);
}

void Presenter::step_back(AppState& app) {
    go_to_step(app, has_strayed(app) || index_ == 0 ? index_ : index_ - 1);
}

void Presenter::show_answer(AppState& app, std::optional<std::size_t> picked) {
    if (has_strayed(app)) go_to_step(app, index_);
    shows_answer_ = true;
    picked_ = picked;
    if (step().question.kind == lessons::Question::Kind::Predict) app.seek(step().stop.turn + 1);
    if (quiz_.answered_at) app.seek_step(*quiz_.answered_at);
    set_home(app);
}

void Presenter::invite_moves(AppState& app) const {
    app.cues.invites_moves = true;
    app.workspace().show_game(*game_);
}

void Presenter::focus_panel(AppState& app) const {
    if (app.cues.invites_moves || step().program) return;
    Workspace& workspace = app.workspace();
    // The coach and the secret window need no room of their own, because they paint on the board.
    for (const std::string_view panel : lessons::Scene(step(), tutors_).panels())
        if (const dock::Key key(panel); workspace.is_shown(key) && workspace.window(key)->role == Role::Panel)
            workspace.show(key);
}

// Writing.

Expected<void> Presenter::restore_draft(AppState& app, std::string_view bytes) {
    return text::store(draft_.lesson, lessons::read_lesson(bytes, tutors_)).transform([&] {
        draft_.is_saved = false;
        if (!shows_draft()) return;
        index_ = std::min(index_, draft_.lesson->steps.size() - 1);
        if (app.in_lesson()) go_to_step(app, index_);
    });
}

Expected<lessons::Step> Presenter::step_at_cursor(const AppState& app) {
    if (app.in_program()) {
        Expected<lessons::Step> step = step_in_program(app, tutors_);
        if (step) trusted_sources_.insert(step->program->source); // It has run already.
        return step;
    }
    const Timeline& game = app.timeline();
    return lessons::record_for(game).transform([&](std::string record) {
        return lessons::Step{.record = std::move(record), .stop = {game.cursor()}};
    });
}

lessons::Lesson& Presenter::edit_draft() {
    draft_.is_saved = false;
    ++draft_.edits;
    return *draft_.lesson;
}

void Presenter::write(AppState& app) {
    if (!draft_.lesson) return write_new(app);
    const std::size_t index = shows_draft() ? index_ : 0;
    mode_ = Mode::EditsDraft;
    go_to_step(app, index);
}

void Presenter::write_new(AppState& app) {
    app.notices.report(step_at_cursor(app).transform([&](lessons::Step first) {
        // A lesson can reveal what the user's own game hides.
        app.change_game(&Controller::mark_assisted);
        replace_draft(app, {.steps = {std::move(first)}});
    }));
}

void Presenter::edit(AppState& app) {
    if (shows_draft()) return write(app);
    replace_draft(app, *opened_);
}

void Presenter::replace_draft(AppState& app, lessons::Lesson replacement) {
    draft_.replacement = std::move(replacement);
    if (draft_.is_saved) return accept_replacement(app);
    // The lesson's window asks whether to give up the unsaved draft.
    if (app.in_lesson()) app.workspace().show(app.workspace().window(Role::Lesson).key);
}

void Presenter::accept_replacement(AppState& app) {
    draft_ = {.lesson = std::move(draft_.replacement), .edits = draft_.edits + 1};
    mode_ = Mode::EditsDraft;
    go_to_step(app, std::min(index_, draft_.lesson->steps.size() - 1));
}

void Presenter::reject_replacement(AppState& app) {
    draft_.replacement.reset();
    write(app);
}

void Presenter::present_draft(AppState& app) {
    // Write the draft and read it back, so that it is shown exactly as its file will be.
    app.notices.report(
        text::store(draft_.lesson, lessons::read_lesson(lessons::write_lesson(*draft_.lesson), tutors_)));
    mode_ = Mode::ShowsDraft;
    go_to_step(app, index_);
}

void Presenter::change_step(AppState& app, lessons::Step changed) {
    lessons::Scene scene = scene_of(changed);
    std::erase_if(changed.marks, [&](const std::string& mark) { return !scene.parse_marks(mark, changed); });
    std::erase_if(changed.shown,
                  [&](const std::string& panel) { return !std::ranges::contains(scene.panels(), panel); });
    lessons::Question& question = changed.question;
    const Expected<std::string> value = scene.value_of(question.field);
    if (!value && !(changed.program && step().program)) question.field.clear();
    // When the engine stops answering, the choice that was right stays right.
    if (question.field.empty() && !step().question.field.empty())
        question.answer = quiz_.right < question.choices.size() ? quiz_.right : 0;
    Expected<lessons::Scene::Quiz> asked = scene.quiz(question);
    if (!asked && value && question.kind == lessons::Question::Kind::Choice &&
        question.choices.size() < lessons::max_paragraphs) {
        // No choice is the engine's answer, so add that one.
        question.choices.push_back(*value);
        asked = scene.quiz(question);
    }
    // A variable's next value may be unknown until the program has run, and `problem` says so meanwhile.
    const bool can_wait =
        changed.program && !question.field.empty() && question.kind == lessons::Question::Kind::Choice;
    if (!asked && !can_wait) return app.notices.report(std::unexpected(asked.error()));

    const lessons::Step before = std::exchange(edit_draft().steps.at(index_), std::move(changed));
    if (before.record != step().record || before.program != step().program || before.stop != step().stop)
        return go_to_step(app, index_);
    pose_question(scene);
    if (before.shown != step().shown || before.marks != step().marks) show_panels(app, scene, nullptr);
}

void Presenter::add_step(AppState& app) {
    Expected<lessons::Step> added = step_at_cursor(app);
    if (!added) return app.notices.report(std::unexpected(added.error()));
    const Workspace& workspace = app.workspace();
    for (const std::string_view panel : lessons::Scene(*added, tutors_).panels())
        if (panel == lessons::reveal ? workspace.revealed() : workspace.is_shown(dock::Key(panel)))
            added->shown.emplace(panel);

    lengthen_records(edit_draft().steps, added->record);
    insert_step(app, *std::move(added));
}

bool Presenter::insert_step(AppState& app, lessons::Step added) {
    std::vector<lessons::Step>& steps = edit_draft().steps;
    if (steps.size() == lessons::max_steps) {
        app.notices.report(refuse(text::format("a lesson has at most {} steps", lessons::max_steps)));
        return false;
    }
    steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(index_ + 1), std::move(added));
    go_to_step(app, index_ + 1);
    return true;
}

void Presenter::move_step_to_cursor(AppState& app) {
    app.notices.report(step_at_cursor(app).transform([&](const lessons::Step& place) {
        lessons::Step moved = step();
        moved.record = place.record;
        moved.stop = place.stop;
        moved.program = place.program;
        change_step(app, std::move(moved));
    }));
}

void Presenter::swap_step_with(AppState& app, std::size_t other) {
    std::vector<lessons::Step>& steps = edit_draft().steps;
    std::swap(steps.at(index_), steps.at(other));
    go_to_step(app, other);
}

void Presenter::delete_step(AppState& app) {
    std::vector<lessons::Step>& steps = edit_draft().steps;
    draft_.deleted.push_back(steps.at(index_));
    steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(index_));
    go_to_step(app, std::max<std::size_t>(index_, 1) - 1);
}

void Presenter::restore_deleted_step(AppState& app) {
    if (insert_step(app, draft_.deleted.back())) draft_.deleted.pop_back();
}

void Presenter::save(AppState& app) {
    const auto note_saved = [this, saved = *lesson()](AppState& /*app*/) {
        if (draft_.lesson == saved) draft_.is_saved = true;
    };
    app.open_dialog(FileToSave{.title = "Save lesson",
                               .name = file_name_for(lesson()->title),
                               .bytes = lessons::write_lesson(*lesson()),
                               .once_saved = note_saved});
}

void Presenter::copy_link(AppState& app) const {
    copy_link_to(app, lessons::write_fragment(*lesson(), tutors_), "Copied a link to this lesson");
}

} // namespace glassbox::gui
