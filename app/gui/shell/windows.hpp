#pragma once

#include "gui/frame/window.hpp"
#include "gui/shell/actions.hpp"

namespace glassbox::gui {

/// Every window, in the order of the View menu. Help lists `actions`, which must outlive it.
[[nodiscard]] std::vector<WindowEntry> make_windows(const GameEntries& games, const Actions& actions);

} // namespace glassbox::gui
