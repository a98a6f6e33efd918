#pragma once

#include "gui/frame/game_window.hpp"
#include "gui/mastermind/draft.hpp"
#include "mastermind/game.hpp"

namespace glassbox::gui {

using MastermindContext = GameContext<mastermind::Game>;

// The play window owns the draft, and the coach comments on it.
[[nodiscard]] std::unique_ptr<Window> make_mastermind_window(std::shared_ptr<Draft> draft);
[[nodiscard]] std::unique_ptr<Window> make_mastermind_coach_window(std::shared_ptr<const Draft> draft);
[[nodiscard]] std::unique_ptr<Window> make_code_window();
[[nodiscard]] std::unique_ptr<Window> make_strategies_window();
[[nodiscard]] std::unique_ptr<Window> make_checker_window();

} // namespace glassbox::gui
