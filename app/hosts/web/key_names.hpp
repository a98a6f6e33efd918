// From a browser's keys to the interface's.
#pragma once

#include "gui/shell/key_feed.hpp"

#include <emscripten/val.h>

namespace glassbox::web {

/// Takes the object that keyboard.js sends.
[[nodiscard]] gui::KeyEvent key_event(const emscripten::val& sent);

} // namespace glassbox::web
