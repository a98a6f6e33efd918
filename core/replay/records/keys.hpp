#pragma once

#include "replay/game_kind.hpp"

#include <algorithm>
#include <array>

namespace glassbox::replay {

/// The keys that a record of any game may have.
inline constexpr std::array<std::string_view, 12> common_keys{"glassbox", "game",     "seed",  "puzzle",
                                                              "name",     "assisted", "ended", "id",
                                                              "result",   "turns",    "check", "moves"};

[[nodiscard]] inline bool is_key_of(const GameKind& kind, std::string_view key) {
    return std::ranges::contains(common_keys, key) || kind.setting(key) != nullptr;
}

[[nodiscard]] inline bool is_key_of_any(const GameList& games, std::string_view key) {
    return std::ranges::any_of(games, [&](const GameKind* kind) { return is_key_of(*kind, key); });
}

} // namespace glassbox::replay
