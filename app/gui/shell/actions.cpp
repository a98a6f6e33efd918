#include "gui/shell/actions.hpp"

#include "game/seeds.hpp"
#include "gui/model/sharing.hpp"
#include "gui/program/runner.hpp"
#include "gui/window/shortcuts.hpp"

#include <algorithm>
#include <utility>

namespace glassbox::gui {
namespace {

constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;
constexpr ImGuiKeyChord shift = ImGuiMod_Shift;
constexpr ImGuiKeyChord alt = ImGuiMod_Alt;

/// Adds items that stand together in a menu, with a line between them and the group before.
void add_group(Actions& all, Menu menu, Actions group) {
    group.front().starts_group = std::ranges::contains(all, menu, &Action::menu);
    for (Action& action : group) action.menu = menu;
    all.insert(all.end(), group.begin(), group.end());
}

// File.

Command open_dialog(DialogRequest dialog) {
    return [dialog = std::move(dialog)](AppState& app) { app.open_dialog(dialog); };
}

/// False for the student's program, which has no record and no end of ours.
bool is_our_game(const AppState& app) {
    return !app.in_program();
}

bool has_focus(const AppState& app) {
    return !app.workspace().focus().empty();
}

void add_file_menu(Actions& all, Documents& documents, const platform::Host& host) {
    // While a lesson is being written, Ctrl+S saves the lesson. Of a program, it saves the run.
    const auto save = [&lesson = documents.lesson](AppState& app) {
        if (app.in_lesson() && lesson.is_editing()) return lesson.save(app);
        (app.in_program() ? save_run : save_game)(app);
    };
    add_group(all, Menu::File,
              {{.label = "Open…", .shortcuts = {ctrl | ImGuiKey_O}, .run = open_dialog(FileToOpen{})},
               {.label = "Save game…", .shortcuts = {ctrl | ImGuiKey_S}, .run = save},
               {.label = "Save picture…",
                .run = [](AppState& app) { app.wants_picture = true; },
                .enabled = has_focus}});
    add_group(all, Menu::File,
              {{.label = "Copy game as one line",
                .shortcuts = {ctrl | ImGuiKey_C},
                .run = copy_game,
                .enabled = is_our_game},
               {.label = "Copy link",
                .shortcuts = {ctrl | ImGuiKey_L},
                .run = [](AppState& app) { (app.in_program() ? copy_run_link : copy_link)(app); }},
               {.label = "Copy as puzzle", .run = copy_puzzle, .enabled = is_our_game},
               {.label = "Paste game", .shortcuts = {ctrl | ImGuiKey_V}, .run = paste_into(documents)}});
    add_group(all, Menu::File,
              {{.label = "Hand in", .run = hand_in, .enabled = is_our_game},
               {.label = "Your name…", .run = ask_for_name},
               {.label = "Web page's address…", .run = [](AppState& app) { ask_for_page_address(app); }}});
    if (host.is_browser()) return;
    add_group(all, Menu::File, {{.label = "Exit", .shortcuts = {ctrl | ImGuiKey_Q}, .run = &AppState::exit}});
}

// Game.

/// Runs the command, and then gives the focus to the active game.
Command in_game(Command command) {
    return [command = std::move(command)](AppState& app) {
        command(app);
        app.workspace().show_game(app.workspace().active_game());
    };
}

Command start_game(std::function<void(Controller&)> start) {
    return in_game([start = std::move(start)](AppState& app) { app.change_game(start); });
}

/// The unfinished game that has waited longest, of the active kind.
std::optional<GameId> waiting_game(const AppState& app) {
    std::vector<GameId> ids = app.stored.under_way(app.timeline().kind());
    std::erase(ids, app.game().status().id);
    return ids.empty() || !app.in_own_workspace() ? std::nullopt : std::optional(ids.back());
}

void resume_waiting_game(AppState& app) {
    if (std::optional<OpenGame> waiting =
            app.stored.to_resume(app.timeline().kind(), waiting_game(app).value_or(0)))
        app.change_game([&](Controller& game) { game.take_up(*std::move(waiting)); });
}

bool is_playing(const AppState& app) {
    return is_our_game(app) && !app.timeline().game_progress().is_over();
}

void add_game_menu(Actions& all, GameList games) {
    games.push_back(&typing_game());
    Actions switches;
    for (const GameKind* kind : games)
        switches.push_back(
            {.label = std::string(kind->title),
             .shortcuts = {ctrl | (ImGuiKey_1 + static_cast<int>(switches.size()))},
             .run = go_to_game(*kind),
             .enabled = [kind](const AppState& app) { return kind != &typing_game() || app.debugger.source; },
             .checked = [kind](const AppState& app) { return &app.workspace().active_game() == kind; }});
    add_group(all, Menu::Game, switches);
    add_group(all, Menu::Game,
              {{.label = "New game…",
                .shortcuts = {ctrl | ImGuiKey_N, ctrl | ImGuiKey_R},
                .run = in_game(open_dialog(NewGame{})),
                .enabled = is_our_game},
               {.label = "Play again",
                .shortcuts = {ctrl | ImGuiKey_Enter},
                .run = start_game(&Controller::play_again)},
               {.label = "New random game",
                .shortcuts = {ctrl | shift | ImGuiKey_N},
                .run = start_game([](Controller& game) { game.start(fresh_seed()); })},
               {.label = "Start again", .shortcuts = {ImGuiKey_F5}, .run = start_game(&Controller::restart)},
               {.label = "Resume an unfinished game",
                .run = in_game(resume_waiting_game),
                .enabled = [](const AppState& app) { return waiting_game(app).has_value(); }},
               {.label = "Give up…",
                .shortcuts = {ctrl | ImGuiKey_G},
                .run = [](AppState& app) { app.give_up(app.timeline().kind()); },
                .enabled = is_playing}});
}

// Replay.

bool has_past(const AppState& app) {
    return app.timeline().cursor() > 0;
}

bool has_future(const AppState& app) {
    return app.timeline().cursor() < app.timeline().last();
}

Command seek_by(int moves) {
    return [moves](AppState& app) { app.seek(app.timeline().cursor() + moves); };
}

void play_or_pause(AppState& app) {
    app.playback.play_or_pause(app.workspace());
}

Action line_item(std::string label, ImGuiKey key, int lines) {
    return {
        .label = std::move(label),
        .shortcuts = {key},
        .run = [lines](AppState& app) { app.seek_step(app.debugger.step(app.timeline()) + lines); },
        .enabled =
            [](const AppState& app) { return app.in_program() && app.debugger.step(app.timeline()) >= 0; }};
}

void add_replay_menu(Actions& all) {
    add_group(all, Menu::Replay,
              {{.label = "Undo",
                .shortcuts = {ctrl | ImGuiKey_Z},
                .run = [](AppState& app) { app.change_game(&Controller::undo); },
                .enabled = [](const AppState& app) { return app.game().can_undo(); }},
               {.label = "Redo",
                .shortcuts = {ctrl | ImGuiKey_Y, ctrl | shift | ImGuiKey_Z},
                .run = [](AppState& app) { app.change_game(&Controller::redo); },
                .enabled = [](const AppState& app) { return app.game().can_redo(); }}});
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
                .run = [](AppState& app) { app.seek(0); },
                .enabled = has_past},
               {.label = "Go to the end",
                .shortcuts = {ctrl | ImGuiKey_End},
                .run = [](AppState& app) { app.seek(app.timeline().last()); },
                .enabled = has_future},
               {.label = "Play or pause", .shortcuts = {ctrl | ImGuiKey_P}, .run = play_or_pause}});
    add_group(all, Menu::Replay,
              {line_item("Back one line", ImGuiKey_F3, -1), line_item("Forward one line", ImGuiKey_F4, 1)});
}

// View.

Action theme_item(std::string label, ThemeChoice theme) {
    return {.label = std::move(label),
            .run = [theme](AppState& app) { app.settings.theme = theme; },
            .checked = [theme](const AppState& app) { return app.settings.theme == theme; }};
}

Command zoom_by(int percent) {
    return [percent](AppState& app) {
        app.settings.zoom = std::clamp(app.settings.zoom + percent, Settings::min_zoom, Settings::max_zoom);
    };
}

void add_view_menu(Actions& all) {
    add_group(all, Menu::View,
              {{.label = "Reveal hidden state",
                .shortcuts = {ImGuiKey_F2},
                .run = toggle_reveal,
                .checked = [](const AppState& app) { return app.workspace().revealed(); }},
               {.label = "Reveal on the board too",
                .run =
                    [](AppState& app) {
                        app.workspace().change_layout(
                            [](dock::Layout& layout) { layout.reveals_on_board ^= true; });
                    },
                .checked = [](const AppState& app) { return app.workspace().layout().reveals_on_board; }}});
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
          .run = [](AppState& app) { app.settings.zoom = Settings{}.zoom; }}});
    add_group(all, Menu::Look,
              {{.label = "Animations",
                .run = [](AppState& app) { app.settings.animations = !app.settings.animations; },
                .enabled = [](const AppState& app) { return !app.platform.wants_less_motion(); },
                .checked =
                    [](const AppState& app) {
                        return app.settings.animations && !app.platform.wants_less_motion();
                    }},
               {.label = "Full screen",
                .shortcuts = {ImGuiKey_F11},
                .run = [](AppState& app) { app.platform.set_full_screen(!app.platform.is_full_screen()); },
                .checked = [](const AppState& app) { return app.platform.is_full_screen(); }}});
}

// Window, and the layouts.

enum class Order { Forwards, Backwards };

Command cycle_focus(Order order) {
    return [order](AppState& app) {
        Workspace& workspace = app.workspace();
        std::vector<dock::Key> keys = workspace.layout().keys();
        // Sort the floating windows by key, because focusing one changes their order in the layout.
        std::ranges::sort(
            std::ranges::find_if(
                keys, [&](const dock::Key& key) { return workspace.layout().floating_of(key) != nullptr; }),
            keys.end());
        std::erase_if(keys, [&](const dock::Key& key) { return !workspace.is_shown(key); });
        if (order == Order::Backwards) std::ranges::reverse(keys);
        const auto current = std::ranges::find(keys, workspace.focus());
        if (current != keys.end()) workspace.show(current + 1 == keys.end() ? keys.front() : *(current + 1));
    };
}

bool floats(const AppState& app) {
    return app.workspace().layout().floating_of(app.workspace().focus()) != nullptr;
}

Action resize_item(std::string label, ImGuiKey arrow, dock::Axis axis, float amount) {
    const auto resize = [axis, amount](AppState& app) {
        Workspace& workspace = app.workspace();
        const auto is_shown = [&](const dock::Key& key) {
            return workspace.is_shown(key) && !workspace.folded().contains(key);
        };
        workspace.change_layout(
            [&](dock::Layout& layout) { layout.grow(workspace.focus(), axis, amount, is_shown); });
    };
    return {
        .label = std::move(label), .shortcuts = {ctrl | shift | arrow}, .run = resize, .enabled = has_focus};
}

Action move_item(std::string label, ImGuiKey arrow, ImVec2 by) {
    const auto move = [by](AppState& app) {
        Workspace& workspace = app.workspace();
        dock::Rect place = workspace.layout().floating_of(workspace.focus())->place;
        // A floating window is always drawn inside the area, so start from where it appears.
        const ImVec2 furthest{1 - place.width, 1 - place.height};
        place.x = std::min(std::min(place.x, furthest.x) + by.x, furthest.x);
        place.y = std::min(std::min(place.y, furthest.y) + by.y, furthest.y);
        workspace.change_layout([&](dock::Layout& layout) { layout.move(workspace.focus(), place); });
    };
    return {.label = std::move(label), .shortcuts = {alt | arrow}, .run = move, .enabled = floats};
}

void float_window(AppState& app) {
    Workspace& workspace = app.workspace();
    workspace.set_maximised(false);
    workspace.change_layout(
        [&](dock::Layout& layout) { layout.tear_off(workspace.focus(), layout.free_floating_place()); });
}

bool can_float(const AppState& app) {
    return has_focus(app) &&
           (!floats(app) || app.workspace().layout().pane_of(app.workspace().focus())->tabs.size() > 1);
}

bool uses_saved_layout(const AppState& app) {
    return app.in_own_workspace() &&
           find_layout(app.own_workspace().layouts().saved, app.workspace().layout().name) != nullptr;
}

void ask_for_layout_name(AppState& app) {
    const auto accept = [](AppState& target, std::string_view typed) {
        Expected<void> outcome;
        target.own_workspace().change_saved_layouts(
            [&](dock::SavedLayouts& layouts) { outcome = layouts.save_as(typed); });
        return outcome;
    };
    const dock::Layout* saved =
        find_layout(app.own_workspace().layouts().saved, app.workspace().layout().name);
    app.open_dialog(Question{
        .title = "Save this layout",
        .explanation = "It will be listed in the View menu. A saved layout of the same name is replaced.",
        .button = "Save",
        .accept = accept,
        .hint = "Lecture 3",
        .answer = saved == nullptr ? "" : saved->name});
}

void ask_to_delete_layout(AppState& app) {
    app.open_dialog(Question{
        .title = "Delete this layout?",
        .explanation = text::format("{} will be gone for good.", text::quote(app.workspace().layout().name)),
        .button = "Delete",
        .once_answered = [](AppState& target) {
            target.own_workspace().change_layouts(&dock::SavedLayouts::delete_current);
        }});
}

Action preset_item(const std::string& name, ImGuiKey key) {
    return {.label = name + " layout",
            .shortcuts = {key},
            .run = use_layout(name),
            .enabled = &AppState::in_own_workspace,
            .checked = [name](const AppState& app) { return app.workspace().layout().name == name; }};
}

void add_layouts_menu(Actions& all) {
    Actions presets;
    for (const dock::Layout& preset : dock::presets())
        presets.push_back(preset_item(preset.name, static_cast<ImGuiKey>(ImGuiKey_F7 + std::ssize(presets))));
    add_group(all, Menu::Presets, presets);
    add_group(
        all, Menu::Layouts,
        {{.label = "Save layout as…", .run = ask_for_layout_name, .enabled = &AppState::in_own_workspace},
         {.label = "Reset this layout",
          .run = [](AppState& app) { app.workspace().change_layouts(&dock::SavedLayouts::reset); },
          .enabled = &AppState::in_own_workspace},
         {.label = "Delete this layout…", .run = ask_to_delete_layout, .enabled = uses_saved_layout}});
}

void add_window_menus(Actions& all) {
    constexpr float step = 0.05F; // A share of the whole area.
    add_group(all, Menu::Window,
              {{.label = "Next window",
                .shortcuts = {ImGuiKey_F6, ctrl | ImGuiKey_Tab},
                .run = cycle_focus(Order::Forwards)},
               {.label = "Previous window",
                .shortcuts = {shift | ImGuiKey_F6, ctrl | shift | ImGuiKey_Tab},
                .run = cycle_focus(Order::Backwards)}});
    add_group(all, Menu::Tab,
              {{.label = "Close window",
                .shortcuts = {ctrl | ImGuiKey_W},
                .run = [](AppState& app) { app.close_window(dock::Key(app.workspace().focus())); },
                .enabled = has_focus},
               {.label = "Maximise",
                .shortcuts = {ctrl | ImGuiKey_M},
                .run = toggle_maximised,
                .enabled = has_focus,
                .checked = [](const AppState& app) { return app.workspace().maximised(); }},
               {.label = "Float", .run = float_window, .enabled = can_float}});
    add_group(all, Menu::Resize,
              {resize_item("Wider", ImGuiKey_RightArrow, dock::Axis::Across, step),
               resize_item("Narrower", ImGuiKey_LeftArrow, dock::Axis::Across, -step),
               resize_item("Taller", ImGuiKey_DownArrow, dock::Axis::Down, step),
               resize_item("Shorter", ImGuiKey_UpArrow, dock::Axis::Down, -step)});
    add_group(all, Menu::Move,
              {move_item("Move left", ImGuiKey_LeftArrow, {-step, 0}),
               move_item("Move right", ImGuiKey_RightArrow, {step, 0}),
               move_item("Move up", ImGuiKey_UpArrow, {0, -step}),
               move_item("Move down", ImGuiKey_DownArrow, {0, step})});
}

// Lessons.

void add_lessons_menu(Actions& all, Presenter& presenter) {
    Actions shipped;
    for (const lessons::BuiltIn& lesson : lessons::built_in())
        shipped.push_back({.label = lesson.title(),
                           .run = [&](AppState& app) { presenter.open(app, lesson.text, lesson.name); }});
    add_group(all, Menu::Lessons, shipped);
    add_group(all, Menu::Lessons,
              {{.label = "Leave the lesson", .run = &AppState::leave_lesson, .enabled = &AppState::in_lesson},
               {.label = "Take it up again",
                .run = [&](AppState& app) { presenter.go_to_step(app, presenter.index()); },
                .enabled =
                    [&](const AppState& app) { return !app.in_lesson() && presenter.lesson() != nullptr; }}});
    add_group(all, Menu::Lessons,
              {{.label = "Write a lesson", .run = [&](AppState& app) { presenter.write(app); }},
               {.label = "Save lesson…",
                .run = [&](AppState& app) { presenter.save(app); },
                .enabled = &AppState::in_lesson},
               {.label = "Copy link to lesson",
                .run = [&](AppState& app) { presenter.copy_link(app); },
                .enabled = &AppState::in_lesson}});
}

} // namespace

Actions make_actions(Documents& documents, const platform::Host& host) {
    Actions all;
    add_file_menu(all, documents, host);
    add_game_menu(all, documents.lesson.tutors().kinds());
    add_replay_menu(all);
    add_view_menu(all);
    add_layouts_menu(all);
    add_window_menus(all);
    add_lessons_menu(all, documents.lesson);
    add_group(all, Menu::Help,
              {{.label = "Rules and keys", .shortcuts = {ImGuiKey_F1}, .run = &AppState::show_rules}});
    for (Action& action : all) {
        for (const ImGuiKeyChord wanted : std::exchange(action.shortcuts, {}))
            if (const std::optional<ImGuiKeyChord> chord = usable(wanted, host))
                action.shortcuts.push_back(*chord);
    }
    return all;
}

void toggle_reveal(AppState& app) {
    app.workspace().set_revealed(!app.workspace().revealed());
}

void toggle_maximised(AppState& app) {
    app.workspace().set_maximised(!app.workspace().maximised());
}

Command go_to_game(const GameKind& kind) {
    return [&kind](AppState& app) {
        if (&kind == &typing_game()) return app.show_program();
        app.leave_program();
        app.workspace().show_game(kind);
    };
}

Command use_layout(std::string name) {
    return [name = std::move(name)](AppState& app) {
        app.own_workspace().change_layouts([&](dock::SavedLayouts& layouts) { layouts.use(name); });
    };
}

Command paste_into(Documents& documents) {
    return [&documents](AppState& app) {
        with_clipboard(app, [&](const std::string& pasted) { documents.open_text(app, pasted); });
    };
}

} // namespace glassbox::gui
