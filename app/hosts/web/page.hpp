// The interface in a browser's tab. The scripts in this folder call it, and start.js runs the main loop.
#pragma once

#include "gui/shell/shell.hpp"

namespace glassbox::web {

/// Makes the page known to the scripts, which make it by calling `openPage`.
void bind_page(gui::ShellParts (*make_parts)());

} // namespace glassbox::web
