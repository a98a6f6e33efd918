// What each move promises and risks, as one cost that the coach keeps as low as it can.
#pragma once

#include "roadster/coach/knowledge.hpp"

#include <span>
#include <vector>

namespace glassbox::roadster::coach {

/// What is on the cell that a move leads to. That cell is always in sight.
enum class Ahead { Floor, Roadster, Decoy, Elon };

/// What speaks against a move. Each part is in turns.
struct Costs {
    double detour = 0;     ///< It may lead away from the Roadster.
    double blindness = 0;  ///< It may not bring the Roadster into sight.
    double danger = 0;     ///< Elon.
    double repetition = 0; ///< The player has stood there before. This is what ends a stand-off.

    [[nodiscard]] double total() const { return detour + blindness + danger + repetition; }
};

struct Prospect {
    Direction move = Direction::North;
    Ahead ahead = Ahead::Floor;
    int routes = 0;       ///< It starts a shortest route to this many of the Roadster's possible cells.
    int sighted = 0;      ///< This many of those cells are in sight after it.
    double encounter = 0; ///< The chance that Elon meets the player on this turn.
    double crowding = 0;  ///< The chance that he moves to where he could do so on the next.
    double waking = 0;    ///< The chance that he wakes, and is that near.
    Costs costs;
};

/// One for each move that no wall refuses, in the order of `Direction`. The game must not be over.
[[nodiscard]] std::vector<Prospect> weigh_moves(const Knowledge& knowledge);

/// A move onto the Roadster, or else the first of those that cost least.
[[nodiscard]] const Prospect& best_of(std::span<const Prospect> prospects);

} // namespace glassbox::roadster::coach
