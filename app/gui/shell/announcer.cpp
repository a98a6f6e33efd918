#include "gui/shell/announcer.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <imgui_internal.h>

#include <sstream>

namespace glassbox::gui {

void Announcer::follow(AppState& app) {
    if (tree(app) == nullptr || app.in_program()) return;
    const Timeline& game = app.timeline();
    const Told now{&game.kind(), app.game().status().id, game.cursor(), game.revision_at(game.cursor()),
                   app.workspace().revealed()};
    const Told before = std::exchange(told_, now);
    if (now == before) return;
    const bool is_same_game = now.kind == before.kind && now.id == before.id;
    const bool has_moved =
        is_same_game && now.cursor == before.cursor + 1 && game.revision_at(before.cursor) == before.revision;
    narrate(app, [&](Narrator& narrator) {
        const GameProgress progress = game.game_progress();
        if (has_moved) {
            if (progress.result != Result::Quit) narrator.after_move();
            if (progress.is_over()) narrator.end();
        } else if (!is_same_game && now.cursor == 0 && !app.in_lesson()) {
            narrator.begin();
        } else {
            narrator.recap();
        }
    });
}

void Announcer::narrate(AppState& app, const std::function<void(Narrator&)>& tell) {
    const Timeline& game = app.timeline();
    // This is as much help as the board is, even where another window covers that.
    app.workspace().note_drawn(dock::Key(game.kind().name));
    std::ostringstream lines;
    const std::unique_ptr<Narrator> narrator =
        game.narrator({lines, false}, app.workspace().revealed() ? Reveal::On : Reveal::Off);
    narrator->use_only_words();
    tell(*narrator);
    tree_.speech += lines.str();
}

/// Takes what the console takes.
void Announcer::answer(AppState& app, std::string_view typed) {
    if (typed == "?") return narrate(app, &Narrator::recap);
    if (text::lower(typed) == "q" && !app.timeline().game_progress().is_over())
        return app.give_up(app.timeline().kind());
    Expected<std::vector<std::string_view>> moves;
    narrate(app, [&](const Narrator& narrator) { moves = narrator.read_moves(typed); });
    if (!moves) tree_.speech += moves.error().message + '\n';
    for (const std::string_view move : moves.value_or(std::vector<std::string_view>{})) {
        Expected<void> played;
        app.change_game([&](Controller& game) { played = game.play_written(move); });
        follow(app);
        if (played) continue;
        tree_.speech += text::sentence(played.error().message) + '\n';
        return;
    }
}

void Announcer::add_move_box(const AppState& app, Requests& requests) {
    if (app.in_program()) return;
    accessibility::begin_region("Play");
    const auto ask = [&](std::string typed) {
        requests.ask(
            [this, typed = std::move(typed)](AppState& target) { answer(target, text::trim(typed)); });
    };
    if (accessibility::add_text_box(typed_, text::format("Your move in {}", app.timeline().kind().title),
                                    ImHashStr("move")))
        ask(text::decode(std::exchange(typed_, "")));
    if (accessibility::add_button("Where am I?", {}, ImHashStr("recap"))) ask("?");
}

void Announcer::add_menus(const Actions& actions, const AppState& app, Requests& requests) {
    constexpr std::array<std::pair<Menu, std::string_view>, 6> menus{{{Menu::Game, "Game menu"},
                                                                      {Menu::File, "File menu"},
                                                                      {Menu::Replay, "Replay menu"},
                                                                      {Menu::Lessons, "Lessons menu"},
                                                                      {Menu::Help, "Help menu"},
                                                                      {Menu::View, "View menu"}}};
    for (const auto& [menu, title] : menus) {
        accessibility::begin_region(title);
        for (const Action& action : actions)
            if (action.menu == menu &&
                accessibility::add_button(action.label,
                                          action.checked ? std::optional(action.checked(app)) : std::nullopt,
                                          ImHashStr(action.label.c_str()), action.is_enabled(app)))
                requests.ask(action.run);
    }
    for (const WindowInfo& info : app.workspace().windows())
        if (info.role >= Role::Panel && info.role <= Role::Tool &&
            accessibility::add_button(text::format("Show {}", info.title), {}, ImHashStr(info.key.c_str())))
            requests.ask([key = info.key](AppState& target) { target.workspace().show(key); });
}

} // namespace glassbox::gui
