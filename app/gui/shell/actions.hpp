// Each thing that a menu item or a shortcut does. The menus, the keyboard and Help all read this one list.
#pragma once

#include "gui/frame/workbench.hpp"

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
    std::vector<ImGuiKeyChord> shortcuts; ///< People are shown the first.
    Command run;
    std::function<bool(const AppState&)> enabled; ///< Always, when empty.
    std::function<bool(const AppState&)> checked;
    // These two follow from where it stands in the list.
    Menu menu = Menu::File;
    bool starts_group = false;

    [[nodiscard]] bool is_enabled(const AppState& bench) const { return !enabled || enabled(bench); }
};

using Actions = std::vector<Action>;

/// Adds items that stand together in a menu, with a line between them and the group before.
void add_group(Actions& all, Menu menu, Actions group);

[[nodiscard]] Actions make_actions(const GameList& games, const platform::Host& host);

} // namespace glassbox::gui
