#include "gui/window/game_window.hpp"

#include "gui/model/sharing.hpp"
#include "gui/widgets/widgets.hpp"

namespace glassbox::gui {

void GameRequests::start(const text::Pairs& settings) const {
    control([settings, seed = game_.seed()](Controller& game) { return game.start(seed, settings); });
}

void GameRequests::play_again() const {
    requests_.ask([&kind = game_.kind()](AppState& app) {
        app.workspace().change_game(kind, &Controller::play_again);
    });
}

void GameRequests::give_up() const {
    requests_.ask([&kind = game_.kind()](AppState& app) { app.give_up(kind); });
}

void GameRequests::focus_board() const {
    requests_.ask([&kind = game_.kind()](AppState& app) { app.workspace().show_game(kind); });
}

void GameRequests::open_new_game_dialog() const {
    focus_board();
    requests_.open_dialog(NewGame{});
}

void GameRequests::show_rules() const {
    focus_board();
    requests_.ask(&AppState::show_rules);
}

void GameRequests::hand_in() const {
    focus_board();
    requests_.ask(gui::hand_in);
}

void GameRequests::copy_challenge(const std::string& words) const {
    requests_.ask([&kind = game_.kind(), words](AppState& app) { gui::copy_challenge(app, kind, words); });
}

void GameRequests::control(std::function<Expected<void>(Controller&)> change) const {
    requests_.ask([&kind = game_.kind(), change = std::move(change)](AppState& app) {
        app.workspace().change_game(kind, [&](Controller& game) { app.notices.report(change(game)); });
    });
}

AnyGameContext AnyGameWindow::common_context(const GameKind& kind, const AppState& app, Requests& requests) {
    const Workspace& workspace = app.workspace();
    const Controller& game = workspace.game(kind);
    const Timeline& timeline = game.timeline();
    const bool shares_small_screen = app.in_lesson() && workspace.small_screen();
    return {.kind = kind,
            .frame = requests,
            .requests = {requests, timeline, replay_},
            .number = index_of(app.games, kind) + 1,
            .id = game.status().id,
            .level = timeline.level(),
            .seed = timeline.seed(),
            .game_progress = timeline.game_progress(),
            .is_in_the_past = timeline.cursor() < timeline.last(),
            .origin = timeline.origin(),
            .assisted = game.status().assisted,
            .player = game.metadata("").name,
            .animates = app.settings.animations && !app.platform.wants_less_motion(),
            .has_keyboard = workspace.focus() == kind.name,
            .reveals_on_board = workspace.reveals_on_board(),
            .is_in_lesson = app.in_lesson(),
            .stands_alone = workspace.small_screen() || workspace.maximised(),
            .shares_small_screen = shares_small_screen,
            .has_controls = !shares_small_screen || app.cues.invites_moves,
            .marks = app.marks(),
            .past = app.all_games()};
}

void AnyGameWindow::replay_when_ready(Requests& requests) {
    if (!replay_.poll(requests)) return;
    requests.ask([record = replay_.take()](AppState& app) {
        app.notices.report(record.transform([&](const std::string& text) { watch_record(app, text); }));
    });
}

const Level* pick_level(const GameKind& kind, const text::Pairs& rules) {
    const Level& current = level_of(kind, rules);
    caption("Level", em(8));
    if (!ImGui::BeginCombo("##level", std::string(current.title).c_str())) return nullptr;
    const Level* picked = nullptr;
    push_list_spacing();
    for (const Level& level : kind.levels)
        if (ImGui::Selectable(std::string(level.title).c_str(), &level == &current)) picked = &level;
    ImGui::PopStyleVar();
    ImGui::EndCombo();
    return picked;
}

} // namespace glassbox::gui
