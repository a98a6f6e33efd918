#pragma once

#include "gui/frame/window.hpp"
#include "gui/shell/actions.hpp"

namespace glassbox::gui {

/// F10 opens the first menu, for the keyboard.
void draw_menu_bar(const Actions& actions, const AppState& bench, Requests& requests);

/// What a right click on a tab opens.
void draw_tab_menu(bool opens, const Actions& actions, const AppState& bench, Requests& requests);

/// Takes the bar's place on a small screen: one menu, and a list that switches between the windows.
void draw_switcher_bar(const Actions& actions, const AppState& bench, Requests& requests);

} // namespace glassbox::gui
