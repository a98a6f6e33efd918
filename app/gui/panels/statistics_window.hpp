#pragma once

#include "gui/frame/window.hpp"

namespace glassbox::gui {

/// This sitting and all time, with every past game a click away.
[[nodiscard]] std::unique_ptr<Window> make_statistics_window();

} // namespace glassbox::gui
