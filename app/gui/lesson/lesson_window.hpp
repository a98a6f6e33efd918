// The Lesson window, which shows the current step as a slide or in an editor.
#pragma once

#include "gui/lesson/presenter.hpp"
#include "gui/window/window.hpp"

namespace glassbox::gui {

/// `presenter` must outlive the window.
[[nodiscard]] std::unique_ptr<Window> make_lesson_window(Presenter& presenter);

} // namespace glassbox::gui
