// A game as shared code sees it. Nearly all of that is plain data: names, flags, levels, endings and help.
#pragma once

#include "glassbox/game.hpp"
#include "support/key_value.hpp"
#include "support/text.hpp"

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox {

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

/// A way in which a game can end, besides a win and giving up.
struct OtherEnding {
    Result result;
    std::string_view word; ///< As the window shows it.
};

/// Counts the games with one result. In JSON, its member is the title in lower case.
struct ResultColumn {
    std::string_view title;
    Result result = Result::Won;
};

struct GameHelp {
    std::string summary;
    std::vector<std::string_view> points;   ///< The rules.
    std::vector<std::string_view> by_keys;  ///< How to play with a keyboard and a mouse.
    std::vector<std::string_view> by_touch; ///< How to play on a touch screen.
    std::string_view keys;                  ///< The keys that play it in the window, as in "WASD, arrows".
    std::string_view keys_effect;           ///< As in "move".
    std::vector<std::string_view> examples; ///< Command lines. Each command's help shows those that run it.
};

struct GameFacts {
    std::string_view name;  ///< In lower case, as records and file names hold it. It never changes.
    std::string_view title; ///< As people read it.
    std::string_view turn_noun = "turn"; ///< What the console calls a turn.
    std::string_view move_separator = ",";
    std::string_view move_characters; ///< In lower case. They tell moves from the words around a record.
    std::vector<Flag> rules;
    std::vector<Level> levels{
        {"classic", "Classic", "The usual game.", ""}}; ///< The first has the default rules.
    Flag setup;                                         ///< Places the set-up by hand.
    std::optional<GeneratorRule> generator;
    std::vector<SeedFilter> seed_filters;
    std::vector<std::string_view> breakpoints; ///< Events that a replay can stop on.
    std::vector<OtherEnding> endings;
    std::vector<ResultColumn> columns{{"Won", Result::Won}};
    GameHelp help;

    /// What the window calls a result. Records and the console use `to_string`.
    [[nodiscard]] std::string_view word_for(Result result) const;
};

// A level is only a name for some rules: records store the rules, and the name is found again from them.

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

class Timeline;

/// A game, for code that does not know which one it has. `kind_of` makes one for each game, so kinds are
/// compared by address.
struct GameKind : GameFacts {
    /// A game at its start. Of `settings` it reads the level, the rules and the set-up.
    Expected<std::unique_ptr<Timeline>> (*start)(Seed seed, std::span<const text::Pair> settings) = nullptr;

    /// The rule or the set-up that has this name or alias; null when there is none.
    [[nodiscard]] const Flag* setting(std::string_view key) const;
};

/// The games that a program offers, in the order in which people see them.
using GameList = std::vector<const GameKind*>;

[[nodiscard]] std::size_t index_of(const GameList& games, const GameKind& kind);
[[nodiscard]] Expected<const GameKind*> find_game(const GameList& games, std::string_view name);

/// Reads the name of a result that one of the games can have.
[[nodiscard]] Expected<Result> parse_result(const GameList& games, std::string_view name);

/// Each name between `before` and `after`, as in "game=one or game=other".
[[nodiscard]] std::string list_names(const GameList& games, std::string_view before = "",
                                     std::string_view after = "");

} // namespace glassbox
