#pragma once

#include "gui/frame/window.hpp"

namespace glassbox::gui {

[[nodiscard]] std::unique_ptr<Window> make_lesson_window();

} // namespace glassbox::gui
