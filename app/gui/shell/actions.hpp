// Each thing that a menu item or a shortcut does. The menus, the keyboard and Help all read this one list.
#pragma once

#include "gui/shell/documents.hpp"

#include <imgui.h>

#include <vector>

namespace glassbox::gui {

enum class Menu {
    File,
    Game,
    Replay,
    View,
    Presets,
    Layouts,
    Look,
    Window,
    Tab,
    Resize,
    Move,
    Lessons,
    Help
};

struct Action {
    std::string label;
    std::vector<ImGuiKeyChord> shortcuts; ///< Menus and Help show the first.
    Command run;
    std::function<bool(const AppState&)> enabled; ///< Always, when empty.
    std::function<bool(const AppState&)> checked;
    // `make_actions` sets these two from the action's place in the list.
    Menu menu = Menu::File;
    bool starts_group = false;

    [[nodiscard]] bool is_enabled(const AppState& app) const { return !enabled || enabled(app); }
};

using Actions = std::vector<Action>;

/// `documents` must outlive the actions.
[[nodiscard]] Actions make_actions(Documents& documents, const platform::Host& host);

// Commands that buttons and windows share with the list.
void toggle_reveal(AppState& app);
void toggle_maximised(AppState& app);
[[nodiscard]] Command go_to_game(const GameKind& kind);
[[nodiscard]] Command use_layout(std::string name);
[[nodiscard]] Command paste_into(Documents& documents);

} // namespace glassbox::gui
