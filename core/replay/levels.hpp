// A level is only a name for some rules: records store the rules, and the name is found again from them.
#pragma once

#include "replay/game_facts.hpp"
#include "support/text/key_value.hpp"

#include <span>

namespace glassbox::replay {

inline constexpr std::string_view level_key = "level";

/// Stands for all rules that are no level's.
inline constexpr Level custom_level{.name = "custom", .title = "Custom"};

[[nodiscard]] Expected<const Level*> find_level(const GameFacts& game, std::string_view name);

/// `rules` are those that are not the default, as `Timeline::rules` gives them.
[[nodiscard]] const Level& level_of(const GameFacts& game, std::span<const text::Pair> rules);

/// The game's levels, and then `custom_level`.
[[nodiscard]] std::vector<const Level*> levels_and_custom(const GameFacts& game);

/// Adds the rules of the level that `settings` name, if any, behind them: so a rule given by itself wins.
[[nodiscard]] Expected<text::Pairs> with_level(const GameFacts& game, std::span<const text::Pair> settings);

} // namespace glassbox::replay
