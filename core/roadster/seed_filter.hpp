#pragma once

#include "glassbox/roadster/room.hpp"
#include "replay/seed_search.hpp"

namespace glassbox::roadster {

/// What a teacher wants of a seed. The defaults let every seed pass.
struct SeedFilter {
    int elon_within = max_size; ///< Elon's reach from the player's start, at most.
    int min_walk = 1;           ///< The walk to the Roadster, at least.
};

/// From corner to corner.
[[nodiscard]] constexpr int longest_walk(const Rules& rules) {
    return 2 * (rules.size - 1);
}

/// `rules` must be valid.
[[nodiscard]] inline replay::SeedTest seed_test(const Rules& rules, const SeedFilter& filter) {
    return [rules, filter](Seed seed) {
        const Layout room = deal(rules, seed).value().setup;
        return reach(room.player, room.elon) <= filter.elon_within &&
               walk(room.player, room.roadster) >= filter.min_walk;
    };
}

} // namespace glassbox::roadster
