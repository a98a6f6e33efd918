#pragma once

#include "gui/frame/window.hpp"

namespace glassbox::gui {

void draw_notices(Notices& notices, Requests& requests);

} // namespace glassbox::gui
