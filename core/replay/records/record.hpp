// A game written down. docs/records.md describes the format.
#pragma once

#include "replay/timeline.hpp"
#include "support/text/time.hpp"

#include <functional>
#include <memory>
#include <optional>

namespace glassbox::replay {

inline constexpr int record_version = 1;

/// Tells one game from every other, even from one with the same seed and moves.
using GameId = std::uint64_t;

[[nodiscard]] GameId fresh_game_id();
[[nodiscard]] std::string write_game_id(GameId id);
[[nodiscard]] Expected<GameId> parse_game_id(std::string_view name, std::string_view digits);

/// What a record says about a game beyond the game itself.
struct Remarks {
    bool assisted = false;
    std::string name; ///< Of the player, as `clean_name` gives it. Empty for none.
    // These two are for the history.
    std::optional<text::Time> ended;
    std::optional<GameId> id;
};

struct Record {
    std::unique_ptr<Timeline> timeline; ///< With its cursor at the end.
    Remarks remarks;
};

struct RecordError {
    Error cause;
    bool false_claim = false; ///< It is well formed, but does not replay as it says.
    // What could be read in spite of the error.
    std::string name;
    bool assisted = false;
    std::shared_ptr<Timeline> as_far_as_read;
};

/// Reads a record or a link in any encoding, alone or inside a message, replays it and verifies its claims.
[[nodiscard]] std::expected<Record, RecordError> read_record(std::string_view bytes, const GameList& games);

struct PlacedRecord {
    int line = 0;
    std::expected<Record, RecordError> record;
};

/// Calls `take` for every record and link in decoded text, until that returns false.
void read_records(std::string decoded, int first_line, const GameList& games,
                  const std::function<bool(PlacedRecord)>& take);

/// `read_record` for a line that Glassbox itself has stored, which is nothing but a record. Its claims may
/// have taken it past a record's limit.
[[nodiscard]] std::expected<Record, RecordError>
read_stored_record(std::string_view line, const GameList& games, const Progress& progress = {});

/// A digest of the game as played, which is the value of `check`.
[[nodiscard]] std::string digest(const Timeline& timeline);

/// The record of the game as far as `last`.
[[nodiscard]] text::Pairs record_until(const Timeline& timeline, Position last, const Remarks& remarks);

/// A record that people can edit.
[[nodiscard]] text::Pairs without_claims(text::Pairs record);

/// The record of its start, with the set-up scrambled.
[[nodiscard]] text::Pairs puzzle_of(const Timeline& timeline);

/// `separator` is ' ' for one line, or '\n' for a file.
[[nodiscard]] std::string write_record(const Timeline& timeline, const Remarks& remarks,
                                       char separator = ' ');

} // namespace glassbox::replay
