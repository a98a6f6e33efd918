// The flags that several commands share.
#pragma once

#include "cli/command.hpp"
#include "game/description.hpp"

#include <initializer_list>

namespace glassbox::cli {

/// The flags with these names, from among seed, json, threads and reveal.
[[nodiscard]] Options common_options(std::initializer_list<std::string_view> names);

[[nodiscard]] Options joined(std::initializer_list<Options> groups);

/// `--threads`, or one for each core.
[[nodiscard]] Expected<int> read_threads(const Arguments& arguments);

/// `--seed`, which may be "today", or a fresh one.
[[nodiscard]] Expected<Seed> read_seed(const Arguments& arguments);

// The flags that choose a game and its rules. They have the same names as a record's keys.

/// Which of its flags a game brings to a command.
enum class GameFlags { Rules, RulesAndSetup, RulesAndSeedFilters };

[[nodiscard]] Option level_option(const GameList& games);

/// The games that have the level that `--level` names; all of them without that flag.
[[nodiscard]] Expected<GameList> games_with_level(const GameList& games, const Arguments& arguments);

[[nodiscard]] Options game_options(const GameList& games, GameFlags which);

/// Some of one game's rules, its level or its set-up, by name.
[[nodiscard]] Options game_options(const GameKind& kind, std::initializer_list<std::string_view> names);

/// The games' own examples of a command.
[[nodiscard]] std::vector<std::string> game_examples(const GameList& games, std::string_view command);

/// Every flag that was given, as a record would hold it. A game reads those that are its own.
[[nodiscard]] text::Pairs as_pairs(const Arguments& arguments);

/// The game that the operand names. A flag that belongs only to another game is refused.
[[nodiscard]] Expected<const GameKind*> read_game(const GameList& games, const Arguments& arguments,
                                                  GameFlags which);

} // namespace glassbox::cli
