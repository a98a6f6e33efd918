#include "gui/model/app_state.hpp"

#include "game/seeds.hpp"
#include "gui/widgets/theme.hpp"

namespace glassbox::gui {
namespace {

Workspace make_own_workspace(const GameList& kinds, std::vector<WindowInfo> windows,
                             const Bookkeeping& books) {
    std::erase_if(windows, [](const WindowInfo& info) { return info.role == Role::Lesson; });
    std::vector<Controller> games;
    games.reserve(kinds.size());
    for (const GameKind* kind : kinds) games.emplace_back(kind->start(fresh_seed(), {}).value(), books);
    return {std::move(windows), std::move(games), {.arranged = {dock::presets().front()}}};
}

Workspace make_lesson_workspace(const GameList& kinds, const std::vector<WindowInfo>& windows) {
    std::vector<Controller> games;
    games.reserve(kinds.size() + 1);
    for (const GameKind* kind : kinds) games.emplace_back(kind->start(0, {}).value());
    games.emplace_back(timeline_of({}, {}));
    return {windows, std::move(games), dock::parse_layouts(assets::lesson_layout()).value()};
}

Workspace make_program_workspace(std::vector<WindowInfo> windows) {
    std::erase_if(windows, [](const WindowInfo& info) {
        return info.role != Role::Panel && info.role != Role::Reader;
    });
    std::vector<Controller> games;
    games.emplace_back(timeline_of({}, {}));
    return {std::move(windows), std::move(games), dock::parse_layouts(assets::program_layout()).value()};
}

} // namespace

AppState::AppState(platform::Platform& system, GameList kinds, const std::vector<WindowInfo>& windows)
    : platform(system), games(std::move(kinds)),
      score(system.folders().data, [this](const std::string& warning) { notices.warn_not_kept(warning); }),
      stored(system.folders().data, std::bind_front(&Notices::report, &notices)),
      own_(make_own_workspace(games, windows, bookkeeping())), lesson_(make_lesson_workspace(games, windows)),
      program_(make_program_workspace(windows)) {}

Bookkeeping AppState::bookkeeping() {
    Bookkeeping books = score.bookkeeping();
    books.refresh = std::bind_front(&StoredGames::refresh, &stored);
    books.store = [this](OpenGame& game) {
        // The history goes first, or a crash would leave a game that is marked as counted and is not.
        score.finish();
        notices.warn_if_not_kept(stored.store(game));
    };
    return books;
}

void AppState::leave_lesson() {
    if (!in_lesson()) return;
    const GameKind& active = lesson_.active_game();
    use(own_);
    if (&active != &typing_game()) own_.show_game(active);
}

void AppState::show_program() {
    if (has_lesson_program()) return lesson_.show_only({"state"}, true, &typing_game());
    use(program_);
    program_.set_revealed(true);
    program_.show_game(typing_game());
}

void AppState::leave_program() {
    if (!in_program()) return;
    if (!in_lesson()) return use(own_);
    lesson_.close(dock::Key(typing_game().name));
    lesson_.show_game(*games.front());
}

void AppState::set_lesson_program(std::optional<Debugger> lent) {
    if (!lent && !own_debugger_) return;
    const int revision = debugger.revision;
    if (!own_debugger_) own_debugger_ = std::move(debugger);
    debugger = lent ? *std::move(lent) : *std::exchange(own_debugger_, std::nullopt);
    debugger.revision = revision + 1;
}

std::set<std::string> AppState::marks() const {
    return in_lesson() && timeline().moment() == cues.home ? cues.marks : std::set<std::string>{};
}

void AppState::change_game(const std::function<void(Controller&)>& change) {
    current_->change_game(current_->active_game(), change);
}

void AppState::seek(Position position) {
    change_game([position](Controller& active) { active.seek(position); });
    debugger.line_cursor.reset();
}

void AppState::seek_step(program::StepNumber step) {
    const program::Trace& trace = debugger.trace;
    step = std::min(std::max(step, 0), trace.end_of_turn(trace.turns() - 1));
    if (step < 0) return;
    seek(trace.turn_of(step));
    if (step != trace.end_of_turn(trace.turn_of(step))) debugger.line_cursor = {timeline().moment(), step};
}

const stats::GameLog* AppState::all_games() const {
    if (!has_history()) return &score.sitting();
    return past.is_known() ? &past.history.log() : nullptr;
}

void AppState::give_up(const GameKind& kind) {
    const Command quit = [&kind](AppState& app) {
        app.workspace().change_game(kind, [&](Controller& game) { app.notices.report(game.quit()); });
    };
    if (in_lesson()) return quit(*this);
    open_dialog(
        Question{.title = "Give up this game?",
                 .explanation = "You will see what was hidden, so you cannot win it unaided afterwards.",
                 .button = "Give up",
                 .once_answered = quit});
}

void AppState::exit() {
    if (!would_lose_draft) return platform.request_stop();
    open_dialog(Question{.title = "Exit, and lose your lesson?",
                         .explanation =
                             "The lesson that you are writing is unsaved, and its draft could not be "
                             "stored. To keep it, cancel, and save it from the Lessons menu.",
                         .button = "Exit",
                         .once_answered = [](AppState& app) { app.platform.request_stop(); }});
}

void AppState::close_window(const dock::Key& key) {
    if (key == lesson_.window(Role::Lesson).key) return leave_lesson();
    if (current_ == &program_ && key == typing_game().name) return leave_program();
    current_->close(key);
}

void AppState::set_small_screen(bool is_small) {
    for (Workspace* each : {&own_, &lesson_, &program_}) each->set_small_screen(is_small);
}

void AppState::show_rules() {
    leave_program();
    current_->show(current_->window(Role::Help).key);
    ++times_rules_shown_;
}

/// Playback, reveal and a maximised pane end with the workspace that they were in.
void AppState::use(Workspace& next) {
    if (current_ == &next) return;
    playback.stop();
    set_lesson_program(std::nullopt);
    current_->set_revealed(false);
    current_->set_maximised(false);
    current_ = &next;
}

} // namespace glassbox::gui
