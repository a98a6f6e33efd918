#pragma once

#include "gui/frame/window.hpp"
#include "gui/shell/actions.hpp"

namespace glassbox::gui {

/// F10 opens the first menu, for the keyboard.
void draw_menu_bar(const Actions& actions, const Workbench& bench, Requests& requests);

/// Takes its place on a small screen: one menu, and a list that switches between the windows.
void draw_switcher_bar(const Actions& actions, const Workbench& bench, Requests& requests);

} // namespace glassbox::gui
