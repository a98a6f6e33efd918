// Mastermind's windows.
#pragma once

#include "gui/mastermind/board.hpp"
#include "mastermind/solver/solver.hpp"

namespace glassbox::gui {

// The play window edits the draft, and the coach comments on it.
[[nodiscard]] std::unique_ptr<Window> make_mastermind_window(std::shared_ptr<GuessDraft> draft);
[[nodiscard]] std::unique_ptr<Window> make_mastermind_coach_page(std::shared_ptr<const GuessDraft> draft);
[[nodiscard]] std::unique_ptr<Window> make_solver_page();

/// Refuses a strategy that would keep the user waiting longer than `patience`.
[[nodiscard]] Expected<void> check_offered(const mastermind::Rules& rules, mastermind::Strategy strategy,
                                           mastermind::Seconds patience);

} // namespace glassbox::gui
