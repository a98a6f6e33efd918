#pragma once

#include "gui/shell/actions.hpp"

namespace glassbox::gui {

/// The Window menu, which acts on the window that has the focus, and the layouts.
void add_window_menus(Actions& all);

} // namespace glassbox::gui
