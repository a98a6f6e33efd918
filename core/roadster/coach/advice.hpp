// The coach's suggestion: each move's promise and risk as one cost, the cheapest move, and the reason for it.
#pragma once

#include "roadster/coach/knowledge.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace glassbox::roadster::coach {

/// What is on the cell that a move leads to. That cell is always in sight.
enum class Ahead { Floor, Roadster, Decoy, Elon };

/// What speaks against a move. Each part is in turns, and none is negative.
struct Costs {
    double distance = 0; ///< The mean walk from there to the Roadster, in an empty room.
    double doubt = 0;    ///< The share of the Roadster's cells that the step will leave, on average.
    double detour = 0;   ///< The routes from there must go around Elon or a wrong car.
    double danger = 0;   ///< The step or those routes may run into him.

    [[nodiscard]] double total() const { return distance + doubt + detour + danger; }

    bool operator==(const Costs&) const = default;
};

struct Prospect {
    Direction move = Direction::North;
    Ahead ahead = Ahead::Floor;
    int nearer = 0;     ///< It leads towards this many of the Roadster's possible cells.
    double waking = 0;  ///< The chance that it wakes Elon.
    double meeting = 0; ///< The chance that it ends in an encounter, or in being caught in a wrong car.
    double later = 0;   ///< Roughly, the chance of running into him on the best routes from there.
    Costs costs;

    bool operator==(const Prospect&) const = default;
};

/// Gives the first of the prospects that cost least.
[[nodiscard]] const Prospect& best_of(std::span<const Prospect> prospects);

struct Advice {
    Direction move = Direction::North;
    std::string reason;              ///< One sentence, as in "Go east: the Roadster is right there."
    std::vector<Prospect> prospects; ///< One for each move that no wall refuses.

    bool operator==(const Advice&) const = default;
};

/// Never a move into a wall. Empty once the game is over.
[[nodiscard]] std::optional<Advice> advise(const Knowledge& knowledge);

/// Gives the move that `advise` would, but sooner: it plans no routes for moves that cannot be the best.
[[nodiscard]] Direction best_move(const Knowledge& knowledge);

} // namespace glassbox::roadster::coach
