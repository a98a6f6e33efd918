// The windows that serve every game.
#pragma once

#include "gui/window/window.hpp"

namespace glassbox::gui {

[[nodiscard]] std::unique_ptr<Window> make_seed_window();
[[nodiscard]] std::unique_ptr<Window> make_timeline_window();
[[nodiscard]] std::unique_ptr<Window> make_state_window();
[[nodiscard]] std::unique_ptr<Window> make_dice_window();

// These two show the active game's page. `pages` has one for each game, or null for a game that has none.
[[nodiscard]] std::unique_ptr<Window> make_coach_window(const GameList& games, Windows pages);
[[nodiscard]] std::unique_ptr<Window> make_strategies_window(Windows pages);

/// What Help shows besides the games' own descriptions.
struct HelpContents {
    std::vector<void (*)()> illustrations; ///< One for each game, or null.
    std::vector<std::pair<ImGuiKeyChord, std::string>> shortcuts;
};

[[nodiscard]] std::unique_ptr<Window> make_help_window(HelpContents contents);

} // namespace glassbox::gui
