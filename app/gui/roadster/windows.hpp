#pragma once

#include "gui/frame/game_window.hpp"
#include "gui/roadster/overlay.hpp"
#include "roadster/game.hpp"

namespace glassbox::gui {

using RoadsterContext = GameContext<roadster::Game>;

[[nodiscard]] std::unique_ptr<Window> make_roadster_window(std::shared_ptr<const Overlay> overlay);
[[nodiscard]] std::unique_ptr<Window> make_roadster_coach_window(std::shared_ptr<Overlay> overlay);
[[nodiscard]] std::unique_ptr<Window> make_room_window();
[[nodiscard]] std::unique_ptr<Window> make_simulation_window();

} // namespace glassbox::gui
