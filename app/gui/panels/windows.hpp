// The windows that serve every game.
#pragma once

#include "gui/panels/seed_tools.hpp"

namespace glassbox::gui {

[[nodiscard]] std::unique_ptr<Window> make_timeline_window();
[[nodiscard]] std::unique_ptr<Window> make_state_window();
[[nodiscard]] std::unique_ptr<Window> make_dice_window();
/// `tools` has one entry for each game, in the order of `game_kinds`.
[[nodiscard]] std::unique_ptr<Window> make_seed_window(std::vector<std::unique_ptr<SeedTools>> tools);

} // namespace glassbox::gui
