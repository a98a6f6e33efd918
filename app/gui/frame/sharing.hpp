// Games going out: as files, lines and links. Only a file holds the moves beyond the cursor.
#pragma once

#include "gui/frame/workbench.hpp"

namespace glassbox::gui {

/// Asks where to put the file, and then writes it.
void offer_to_save(AppState& bench, FileToSave file);

/// Copies the page's address with this after its '#'. Where the address is not known, it is asked for first.
void copy_link_to(AppState& bench, const std::string& fragment, const std::string& news);

// Each of these is about the active game.
void save_game(AppState& bench);
void copy_game(AppState& bench);
void copy_link(AppState& bench);
void copy_puzzle(AppState& bench);
/// Copies the game for a teacher. Where the player has no name yet, it is asked for first.
void hand_in(AppState& bench);

/// Copies `words`, and under them this game at its start, in a form that gives nothing away.
void copy_challenge(AppState& bench, const GameKind& kind, const std::string& words);

} // namespace glassbox::gui
