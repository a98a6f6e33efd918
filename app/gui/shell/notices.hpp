#pragma once

#include "gui/frame/window.hpp"

namespace glassbox::gui {

/// The messages at the foot of the window. News fades by itself; an error waits for a click or Escape.
void draw_notices(std::vector<Notice>& notices, Requests& requests);

} // namespace glassbox::gui
