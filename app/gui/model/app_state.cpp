#include "gui/model/app_state.hpp"

#include "game/seeds.hpp"
#include "gui/widgets/theme.hpp"

namespace glassbox::gui {
namespace {

Workspace make_own_workspace(const GameList& kinds, std::vector<WindowInfo> windows,
                             stats::Scorekeeper& score) {
    std::erase_if(windows, [](const WindowInfo& info) { return info.role == Role::Lesson; });
    std::vector<Controller> games;
    games.reserve(kinds.size());
    for (const GameKind* kind : kinds) games.push_back(score.control(kind->start(fresh_seed(), {}).value()));
    return {std::move(windows), std::move(games), {.arranged = {dock::presets().front()}}};
}

Workspace make_lesson_workspace(const GameList& kinds, const std::vector<WindowInfo>& windows) {
    const Counting never{.count = [](const Timeline&, const GameStatus&) {}, .take_back = [](GameId) {}};
    std::vector<Controller> games;
    games.reserve(kinds.size());
    for (const GameKind* kind : kinds) games.emplace_back(kind->start(0, {}).value(), never);
    return {windows, std::move(games), dock::parse_layouts(assets::lesson_layout()).value()};
}

} // namespace

const stats::GameLog* PastGames::longest_log(const stats::GameLog& since_start) const {
    if (!is_known()) return problem ? &since_start : nullptr;
    return history.log().games().size() < since_start.games().size() ? &since_start : &history.log();
}

AppState::AppState(platform::Platform& system, GameList kinds, const std::vector<WindowInfo>& windows)
    : platform(system), games(std::move(kinds)),
      score(system.folders().data, [this](const std::string& warning) { notices.warn_not_kept(warning); }),
      own_(make_own_workspace(games, windows, score)), lesson_(make_lesson_workspace(games, windows)) {}

void AppState::leave_lesson() {
    if (!in_lesson()) return;
    const GameKind& active = lesson_.active_game();
    use(own_);
    own_.show_game(active);
}

std::set<std::string> AppState::marks() const {
    return in_lesson() && timeline().moment() == cues.home ? cues.marks : std::set<std::string>{};
}

void AppState::change_game(const std::function<void(Controller&)>& change) {
    current_->change_game(current_->active_game(), change);
}

void AppState::seek(Position position) {
    change_game([position](Controller& active) { active.seek(position); });
}

void AppState::close_window(const dock::Key& key) {
    if (key == lesson_.window(Role::Lesson).key) return leave_lesson();
    current_->close(key);
}

void AppState::set_small_screen(bool is_small) {
    own_.set_small_screen(is_small);
    lesson_.set_small_screen(is_small);
}

void AppState::show_rules() {
    current_->show(current_->window(Role::Help).key);
    ++times_rules_shown_;
}

/// Playback, reveal and a maximised pane end with the workspace that they were in.
void AppState::use(Workspace& next) {
    if (current_ == &next) return;
    playback.stop();
    current_->set_revealed(false);
    current_->set_maximised(false);
    current_ = &next;
}

} // namespace glassbox::gui
