#include "gui/shell/actions.hpp"

#include "gui/frame/documents.hpp"
#include "gui/frame/sharing.hpp"
#include "gui/frame/shortcuts.hpp"
#include "gui/lesson/writing.hpp"
#include "gui/shell/window_actions.hpp"

#include <algorithm>
#include <utility>

namespace glassbox::gui {
namespace {

constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;
constexpr ImGuiKeyChord shift = ImGuiMod_Shift;

// File.

Command open_dialog(Dialog dialog) {
    return [dialog](AppState& bench) { bench.desk.want_dialog(dialog); };
}

void paste(AppState& bench) {
    with_clipboard(bench, open_pasted);
}

/// Whoever presses Ctrl+S while writing a lesson means the lesson.
void save(AppState& bench) {
    if (bench.desk.presenting() && bench.lesson.mode == Presentation::Mode::EditsDraft)
        return save_lesson(bench);
    save_game(bench);
}

void exit_program(AppState& bench) {
    bench.platform.request_stop();
}

void add_file_menu(Actions& all, const platform::Host& host) {
    add_group(all, Menu::File,
              {{.label = "Open…", .shortcuts = {ctrl | ImGuiKey_O}, .run = open_dialog(Dialog::Open)},
               {.label = "Save game…", .shortcuts = {ctrl | ImGuiKey_S}, .run = save},
               {.label = "Save picture…",
                .run = [](AppState& bench) { bench.wants_picture = true; },
                .enabled = [](const AppState& bench) { return !bench.desk.focus().empty(); }}});
    add_group(all, Menu::File,
              {{.label = "Copy game as one line", .shortcuts = {ctrl | ImGuiKey_C}, .run = copy_game},
               {.label = "Copy link", .shortcuts = {ctrl | ImGuiKey_L}, .run = copy_link},
               {.label = "Copy as puzzle", .run = copy_puzzle},
               {.label = "Paste game", .shortcuts = {ctrl | ImGuiKey_V}, .run = paste}});
    add_group(all, Menu::File, {{.label = "Your name…", .run = open_dialog(Dialog::Name)}});
    if (host.is_browser()) return;
    all.push_back({.label = "Web page's address…", .run = open_dialog(Dialog::PageAddress)});
    add_group(all, Menu::File, {{.label = "Exit", .shortcuts = {ctrl | ImGuiKey_Q}, .run = exit_program}});
}

// Game.

/// Hands the keyboard to the active game afterwards.
Command in_game(Command command) {
    return [command = std::move(command)](AppState& bench) {
        command(bench);
        bench.desk.show_game(bench.desk.active_game());
    };
}

void play_again(AppState& bench) {
    bench.active().play_again();
}

void start_random_game(AppState& bench) {
    bench.active().start(fresh_seed());
}

void restart(AppState& bench) {
    bench.active().restart();
}

void give_up(AppState& bench) {
    bench.notices.report(bench.active().quit());
}

bool is_playing(const AppState& bench) {
    return !bench.active().timeline().game_progress().is_over();
}

void add_game_menu(Actions& all, const GameList& games) {
    Actions switches;
    for (const GameKind* kind : games)
        switches.push_back(
            {.label = std::string(kind->title),
             .shortcuts = {ctrl | (ImGuiKey_1 + static_cast<int>(switches.size()))},
             .run = [kind](AppState& bench) { bench.desk.show_game(*kind); },
             .checked = [kind](const AppState& bench) { return &bench.desk.active_game() == kind; }});
    add_group(all, Menu::Game, switches);
    add_group(
        all, Menu::Game,
        {{.label = "New game…",
          .shortcuts = {ctrl | ImGuiKey_N, ctrl | ImGuiKey_R},
          .run = in_game(open_dialog(Dialog::NewGame))},
         {.label = "Play again", .shortcuts = {ctrl | ImGuiKey_Enter}, .run = in_game(play_again)},
         {.label = "New random game",
          .shortcuts = {ctrl | shift | ImGuiKey_N},
          .run = in_game(start_random_game)},
         {.label = "Restart on this seed", .shortcuts = {ImGuiKey_F5}, .run = in_game(restart)},
         {.label = "Give up", .shortcuts = {ctrl | ImGuiKey_G}, .run = give_up, .enabled = is_playing}});
}

// Replay.

bool has_past(const AppState& bench) {
    return bench.active().timeline().cursor() > 0;
}

bool has_future(const AppState& bench) {
    return bench.active().timeline().cursor() < bench.active().timeline().last();
}

Command seek_by(int moves) {
    return [moves](AppState& bench) { bench.active().seek(bench.active().timeline().cursor() + moves); };
}

void play_or_pause(AppState& bench) {
    bench.playback.play_or_pause(bench.active());
}

void add_replay_menu(Actions& all) {
    add_group(all, Menu::Replay,
              {{.label = "Undo",
                .shortcuts = {ctrl | ImGuiKey_Z},
                .run = [](AppState& bench) { bench.active().undo(); },
                .enabled = [](const AppState& bench) { return bench.active().can_undo(); }},
               {.label = "Redo",
                .shortcuts = {ctrl | ImGuiKey_Y, ctrl | shift | ImGuiKey_Z},
                .run = [](AppState& bench) { bench.active().redo(); },
                .enabled = [](const AppState& bench) { return bench.active().can_redo(); }}});
    add_group(all, Menu::Replay,
              {{.label = "Step back",
                .shortcuts = {ctrl | ImGuiKey_LeftArrow},
                .run = seek_by(-1),
                .enabled = has_past},
               {.label = "Step forward",
                .shortcuts = {ctrl | ImGuiKey_RightArrow},
                .run = seek_by(1),
                .enabled = has_future},
               {.label = "Go to the start",
                .shortcuts = {ctrl | ImGuiKey_Home},
                .run = [](AppState& bench) { bench.active().seek(0); },
                .enabled = has_past},
               {.label = "Go to the end",
                .shortcuts = {ctrl | ImGuiKey_End},
                .run = [](AppState& bench) { bench.active().seek(bench.active().timeline().last()); },
                .enabled = has_future},
               {.label = "Play or pause", .shortcuts = {ctrl | ImGuiKey_P}, .run = play_or_pause}});
}

// View.

Action theme_item(std::string label, ThemeChoice theme) {
    return {.label = std::move(label),
            .run = [theme](AppState& bench) { bench.settings.theme = theme; },
            .checked = [theme](const AppState& bench) { return bench.settings.theme == theme; }};
}

Command zoom_by(int percent) {
    return [percent](AppState& bench) {
        bench.settings.zoom =
            std::clamp(bench.settings.zoom + percent, Settings::min_zoom, Settings::max_zoom);
    };
}

void add_view_menu(Actions& all) {
    add_group(all, Menu::View,
              {{.label = "Reveal hidden state",
                .shortcuts = {ImGuiKey_F2},
                .run = [](AppState& bench) { bench.desk.set_revealed(!bench.desk.revealed()); },
                .checked = [](const AppState& bench) { return bench.desk.revealed(); }},
               {.label = "Reveal on the board too",
                .run = [](AppState& bench) { bench.desk.layout().reveals_on_board ^= true; },
                .checked = [](const AppState& bench) { return bench.desk.layout().reveals_on_board; }}});
    add_group(all, Menu::Look,
              {theme_item("Dark theme", ThemeChoice::Dark), theme_item("Light theme", ThemeChoice::Light)});
    add_group(
        all, Menu::Look,
        {{.label = "Zoom in",
          .shortcuts = {ctrl | ImGuiKey_Equal, ctrl | shift | ImGuiKey_Equal, ctrl | ImGuiKey_KeypadAdd},
          .run = zoom_by(Settings::zoom_step)},
         {.label = "Zoom out",
          .shortcuts = {ctrl | ImGuiKey_Minus, ctrl | ImGuiKey_KeypadSubtract},
          .run = zoom_by(-Settings::zoom_step)},
         {.label = "Actual size",
          .shortcuts = {ctrl | ImGuiKey_0, ctrl | ImGuiKey_Keypad0},
          .run = [](AppState& bench) { bench.settings.zoom = Settings{}.zoom; }}});
    add_group(
        all, Menu::Look,
        {{.label = "Animations",
          .run = [](AppState& bench) { bench.settings.animations = !bench.settings.animations; },
          .checked = [](const AppState& bench) { return bench.settings.animations; }},
         {.label = "Full screen",
          .shortcuts = {ImGuiKey_F11},
          .run = [](AppState& bench) { bench.platform.set_full_screen(!bench.platform.is_full_screen()); },
          .checked = [](const AppState& bench) { return bench.platform.is_full_screen(); }}});
}

// Lessons.

bool is_presenting(const AppState& bench) {
    return bench.desk.presenting();
}

void add_lessons_menu(Actions& all) {
    Actions shipped;
    for (const lessons::BuiltIn& lesson : lessons::built_in())
        shipped.push_back(
            {.label = lesson.title(), .run = [&lesson](AppState& bench) { present(bench, lesson); }});
    add_group(all, Menu::Lessons, shipped);
    add_group(all, Menu::Lessons,
              {{.label = "Leave the lesson",
                .run = [](AppState& bench) { bench.set_presenting(false); },
                .enabled = is_presenting},
               {.label = "Take it up again",
                .run = [](AppState& bench) { go_to_step(bench, bench.lesson.index); },
                .enabled =
                    [](const AppState& bench) {
                        return !is_presenting(bench) && bench.lesson.lesson() != nullptr;
                    }}});
    add_group(all, Menu::Lessons,
              {{.label = "Write a lesson", .run = [](AppState& bench) { write_lesson(bench); }},
               {.label = "Save lesson…", .run = save_lesson, .enabled = is_presenting},
               {.label = "Copy link to lesson", .run = copy_lesson_link, .enabled = is_presenting}});
}

void show_help(AppState& bench) {
    bench.desk.show_rules();
}

} // namespace

void add_group(Actions& all, Menu menu, Actions group) {
    group.front().starts_group = std::ranges::contains(all, menu, &Action::menu);
    for (Action& action : group) action.menu = menu;
    all.insert(all.end(), group.begin(), group.end());
}

Actions make_actions(const GameList& games, const platform::Host& host) {
    Actions all;
    add_file_menu(all, host);
    add_game_menu(all, games);
    add_replay_menu(all);
    add_view_menu(all);
    add_window_menus(all);
    add_lessons_menu(all);
    add_group(all, Menu::Help, {{.label = "Rules and keys", .shortcuts = {ImGuiKey_F1}, .run = show_help}});
    for (Action& action : all) {
        for (const ImGuiKeyChord wanted : std::exchange(action.shortcuts, {}))
            if (const std::optional<ImGuiKeyChord> chord = usable(wanted, host))
                action.shortcuts.push_back(*chord);
    }
    return all;
}

} // namespace glassbox::gui
