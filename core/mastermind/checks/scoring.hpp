// Judging a program's clues, once its games have been solved.
#pragma once

#include "marking/assignment.hpp"
#include "mastermind/checks/player.hpp"

namespace glassbox::mastermind::checks {

/// Plays guesses that are likely to show a bug, in a game whose secret is known.
void probe(Player& player, Game& game, int guesses);

/// Finds the second count, compares every clue with the right one, and adds `scoring` with its bugs and
/// example. Gives the format of the clues, where that was found.
std::optional<ClueFormat> judge_scoring(Player& player, const std::deque<Game>& games,
                                        const Description& declared, marking::Findings& found);

} // namespace glassbox::mastermind::checks
