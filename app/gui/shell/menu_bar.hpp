// The menus, which show the list of actions.
#pragma once

#include "gui/shell/actions.hpp"
#include "gui/window/window.hpp"

namespace glassbox::gui {

/// All that the menus read.
struct MenuContext {
    const Actions& actions;
    const AppState& app;
    Requests& requests;
};

/// F10 opens the first menu, for the keyboard. If `start_tour` is given, a button offers it.
void draw_menu_bar(const MenuContext& menus, const Command& start_tour);

/// Draws the menu that a right click on a tab opens.
void draw_tab_menu(const MenuContext& menus, bool opens);

/// Takes the bar's place on a small screen: one menu, and a list that switches between the windows.
void draw_switcher_bar(const MenuContext& menus);

} // namespace glassbox::gui
