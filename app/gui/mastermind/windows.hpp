#pragma once

#include "gui/frame/game_window.hpp"
#include "mastermind/game.hpp"

namespace glassbox::gui {

using MastermindContext = GameContext<mastermind::Game>;

/// The half-typed guess. The play window owns it, and the coach comments on it.
using Draft = std::shared_ptr<mastermind::Code>;

[[nodiscard]] std::unique_ptr<Window> make_mastermind_window(Draft draft);
[[nodiscard]] std::unique_ptr<Window> make_mastermind_coach_window(Draft draft);
[[nodiscard]] std::unique_ptr<Window> make_code_window();
[[nodiscard]] std::unique_ptr<Window> make_strategies_window();
[[nodiscard]] std::unique_ptr<Window> make_checker_window();

} // namespace glassbox::gui
