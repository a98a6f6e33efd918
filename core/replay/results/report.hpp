// What a teacher wants to know of a class's games as a whole.
#pragma once

#include "replay/results/results.hpp"

namespace glassbox::results {

struct FirstMove {
    std::string move;
    int games = 0;
};

/// Of the verified records of one game.
struct Summary {
    int played = 0;
    int won = 0;
    int made_par = 0; ///< Wins in as few turns as the coach, or where the coach does not win.
    int assisted = 0;
    std::map<int, int> wins_by_turns;
    std::vector<FirstMove> first_moves; ///< The five commonest, in that order.
};

[[nodiscard]] Summary summarise(std::span<const Entry> entries, const replay::GameKind& kind);

/// As in "12 games: 10 won, 4 at par or better, 1 assisted".
[[nodiscard]] std::string describe(const Summary& summary);
/// As in "1 1 2 2 (7), 1 2 3 4 (3)".
[[nodiscard]] std::string describe(std::span<const FirstMove> moves);

/// As in "+2", "0" or "-1". Empty for a game that the player or the coach did not win.
[[nodiscard]] std::string against_par(const Entry& entry);

[[nodiscard]] std::string to_csv(std::span<const Entry> entries);

} // namespace glassbox::results
