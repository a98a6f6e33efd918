// One game as the Checker judged it.
#pragma once

#include "gui/frame/window.hpp"
#include "gui/widgets/widgets.hpp"
#include "mastermind/checks/report.hpp"

namespace glassbox::gui {

[[nodiscard]] Colour colour_of(marking::Verdict verdict);

/// The secret, the findings, the rounds and the reasons for one round's clue. That round is `chosen`, which
/// starts as the first that is at fault.
void draw_checked_game(const mastermind::checks::GameReport& game, std::string_view source_of_secret,
                       std::optional<int>& chosen, Requests& requests);

} // namespace glassbox::gui
