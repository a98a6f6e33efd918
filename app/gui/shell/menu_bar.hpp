#pragma once

#include "gui/frame/window.hpp"

namespace glassbox::gui {

/// F10 opens the first menu, for the keyboard.
void draw_menu_bar(const Workbench& bench, Requests& requests);

} // namespace glassbox::gui
