// The windows that serve every game.
#pragma once

#include "gui/frame/window.hpp"

namespace glassbox::gui {

[[nodiscard]] std::unique_ptr<Window> make_timeline_window();
[[nodiscard]] std::unique_ptr<Window> make_state_window();
[[nodiscard]] std::unique_ptr<Window> make_dice_window();
[[nodiscard]] std::unique_ptr<Window> make_seed_window();
[[nodiscard]] std::unique_ptr<Window> make_statistics_window();

} // namespace glassbox::gui
