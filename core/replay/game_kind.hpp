// A game, for code that does not know which one it has. Nobody writes one: `kind_of` makes it.
#pragma once

#include "replay/game_facts.hpp"
#include "replay/narrator.hpp"
#include "support/text/key_value.hpp"
#include "support/text/printer.hpp"

#include <memory>
#include <span>

namespace glassbox::replay {

class Timeline;

/// There is one for each game, so kinds are compared by address.
struct GameKind : GameFacts {
    /// A game at its start. Of `settings` it reads the level, the rules and the set-up.
    Expected<std::unique_ptr<Timeline>> (*start)(Seed seed, std::span<const text::Pair> settings) = nullptr;

    std::unique_ptr<Narrator> (*narrator)(const Timeline&, text::Printer, Reveal) = nullptr;

    /// The rule or the set-up that has this name or alias; null when there is none.
    [[nodiscard]] const Flag* setting(std::string_view key) const;
};

/// The games that a program offers, in the order in which people see them.
using GameList = std::vector<const GameKind*>;

[[nodiscard]] std::size_t index_of(const GameList& games, const GameKind& kind);
[[nodiscard]] Expected<const GameKind*> find_game(const GameList& games, std::string_view name);

/// Each name between `before` and `after`, as in "game=one or game=other".
[[nodiscard]] std::string list_names(const GameList& games, std::string_view before = "",
                                     std::string_view after = "");

} // namespace glassbox::replay
