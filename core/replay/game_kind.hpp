// What the shared code knows of a game without knowing which game it is.
#pragma once

#include "support/text/key_value.hpp"

#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace glassbox::replay {

class Timeline;

struct GameKind {
    std::string_view name;      ///< As in records: "roadster".
    std::string_view title;     ///< As people read it: "Roadster".
    std::string_view turn_noun; ///< "turn" or "step".
    std::span<const std::string_view> rule_keys;
    std::string_view setup_key;                    ///< The key of a set-up placed by hand.
    std::span<const std::string_view> breakpoints; ///< Events that a replay can stop on.

    /// A game at its start. Of `settings` it reads the rules and the set-up, and ignores the rest.
    Expected<std::unique_ptr<Timeline>> (*start)(Seed seed, std::span<const text::Pair> settings);

    /// Cuts the value of `moves` into one piece for each move.
    std::vector<std::string_view> (*split_moves)(std::string_view moves);
};

/// Every game, in the order in which people see them.
[[nodiscard]] std::span<const GameKind* const> game_kinds();

/// Its place among `game_kinds`.
[[nodiscard]] std::size_t index_of(const GameKind& kind);

[[nodiscard]] Expected<const GameKind*> find_game(std::string_view name);

} // namespace glassbox::replay
