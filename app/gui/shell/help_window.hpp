#pragma once

#include "gui/frame/window.hpp"

namespace glassbox::gui {

/// The rules of both games, and every key.
[[nodiscard]] std::unique_ptr<Window> make_help_window();

} // namespace glassbox::gui
