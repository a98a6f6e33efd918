#pragma once

#include "gui/frame/window.hpp"

namespace glassbox {

/// Every game, in the order in which people see them.
[[nodiscard]] gui::GameEntries all_games();

} // namespace glassbox
