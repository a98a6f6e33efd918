// A record is a game written down as `key=value` pairs. docs/records.md describes the format.
#pragma once

#include "game/kind.hpp"
#include "game/timeline.hpp"
#include "support/key_value.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace glassbox {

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

/// A player's name as a record keeps it: on one line, with no double quote, and cut short after 60
/// characters.
[[nodiscard]] std::string clean_name(std::string_view decoded);

/// Escapes the value of each `name` as one word of letters and digits. A name may hold spaces, '=' or '#', at
/// which the readers of pairs and of messages would otherwise split it.
[[nodiscard]] std::string shield_names(std::string_view decoded);

inline constexpr int record_version = 1;

/// Tells one game from every other, even from one with the same seed and moves.
using GameId = std::uint64_t;

[[nodiscard]] GameId fresh_game_id();
[[nodiscard]] std::string write_game_id(GameId id);
[[nodiscard]] Expected<GameId> parse_game_id(std::string_view name, std::string_view digits);

/// What a record says about a game beyond the game itself.
struct RecordMetadata {
    bool assisted = false;
    std::string name; ///< Of the player, as `clean_name` gives it. Empty for none.
    // These two are for the history.
    std::optional<text::Time> ended;
    std::optional<GameId> id;
};

struct Record {
    std::unique_ptr<Timeline> timeline; ///< With its cursor at the end.
    RecordMetadata metadata;
};

struct RecordError {
    Error cause;
    bool false_claim = false; ///< It is well formed, but does not replay as it says.
    std::string summary;      ///< Of a false claim: the cause without the advice on accepting an edit.
    // What could be read in spite of the error.
    std::string name;
    bool assisted = false;
    std::shared_ptr<Timeline> as_far_as_read;
};

using RecordOrError = std::expected<Record, RecordError>;

/// Reads a record or a link, alone or inside a message, replays it and verifies its claims. If `bytes` are
/// part of a file, give their `first_line` there, and every error will name a line of that file.
[[nodiscard]] RecordOrError read_record(std::string_view bytes, const GameList& games, int first_line = 0);

struct PlacedRecord {
    int line = 0;
    RecordOrError record;
};

/// Calls `take` for every record and link in decoded text, until that returns false.
void read_records(std::string decoded, int first_line, const GameList& games,
                  const std::function<bool(PlacedRecord)>& take);

/// `read_record` for a line that Glassbox itself has stored, which is nothing but a record. Its claims may
/// have taken it past a record's size limit. An error names `number` as its line, unless that is 0.
[[nodiscard]] RecordOrError read_stored_record(std::string_view line, const GameList& games,
                                               const Progress& progress = {}, int number = 1);

/// A digest of the game as played, which is the value of `check`.
[[nodiscard]] std::string digest(const Timeline& timeline);

/// The record of the game as far as `last`.
[[nodiscard]] text::Pairs record_until(const Timeline& timeline, Position last,
                                       const RecordMetadata& metadata);

/// Leaves out the version and the claims, so that people can edit the record.
[[nodiscard]] text::Pairs without_claims(text::Pairs record);

/// The record of the game's start, with the set-up scrambled.
[[nodiscard]] text::Pairs puzzle_of(const Timeline& timeline);

/// `separator` is ' ' for one line, or '\n' for a file.
[[nodiscard]] std::string write_record(const Timeline& timeline, const RecordMetadata& metadata,
                                       char separator = ' ');

} // namespace glassbox
