// The part of a game's description that is plain data: its names, flags, help and statistics columns.
#pragma once

#include "glassbox/game.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::replay {

/// A setting of a game. Its name is both a key in records and a flag on the command line.
struct Flag {
    std::string_view name;
    std::string_view value_name; ///< As in "--pegs N". Empty for a switch.
    std::string_view help;
    std::string_view alias; ///< Another spelling of the name.
};

/// A name for some rules.
struct Level {
    std::string_view name; ///< As `--level` takes it.
    std::string_view title;
    std::string_view summary;
    std::string_view rules; ///< Exactly as a record writes them.
};

struct NumberRange {
    int lowest = 0;
    int highest = 0;
    int suggested = 0;
};

/// Something that a teacher can ask of a seed, with `glassbox seeds` or in the Seed window.
struct SeedFilter {
    Flag flag;
    std::string_view label;
    std::optional<NumberRange> range; ///< For a filter that takes a number.
};

/// A rule that picks the generator, and so changes what a seed deals.
struct GeneratorRule {
    std::string_view name;
    std::vector<std::string_view> choices; ///< The default first.
    std::string_view help;
};

/// Counts the games with one result. In JSON, its member is the title in lower case.
struct ResultColumn {
    std::string_view title;
    Result result = Result::Won;
};

struct GameHelp {
    std::string summary;
    std::vector<std::string_view> points;
    std::string_view keys;                  ///< Those that play it in the window, as in "WASD, arrows".
    std::string_view keys_effect;           ///< As in "move".
    std::vector<std::string_view> examples; ///< Command lines. Each command's help shows those that run it.
};

struct GameFacts {
    std::string_view name;      ///< In lower case, as records and file names hold it. It never changes.
    std::string_view title;     ///< As people read it.
    std::string_view turn_noun; ///< On the console, which keeps the lab's word: "turn" or "step".
    std::string_view move_separator;
    std::string_view move_characters; ///< In lower case. They tell moves from the words around a record.
    std::vector<Flag> rules;
    std::vector<Level> levels; ///< The first has the default rules.
    Flag setup;                ///< Places the set-up by hand.
    std::optional<GeneratorRule> generator;
    std::vector<SeedFilter> seed_filters;
    std::vector<std::string_view> breakpoints; ///< Events that a replay can stop on.
    std::vector<ResultColumn> columns;
    GameHelp help;
};

} // namespace glassbox::replay
