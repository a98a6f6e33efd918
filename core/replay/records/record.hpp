// A game written down. docs/records.md describes the format.
#pragma once

#include "replay/timeline.hpp"
#include "support/text/time.hpp"

#include <memory>
#include <optional>

namespace glassbox::replay {

inline constexpr int record_version = 1;

/// What a record says about a game beyond the game itself.
struct Remarks {
    bool assisted = false;
    std::optional<text::Time> ended;
};

struct Record {
    std::unique_ptr<Timeline> timeline; ///< With its cursor at the end.
    Remarks remarks;
};

struct RecordError {
    Error cause;
    bool false_claim = false; ///< It is well formed, but does not replay as it says.
};

/// Reads a record in any encoding, replays it and verifies its claims.
[[nodiscard]] std::expected<Record, RecordError> read_record(std::string_view bytes, const GameList& games);

/// `separator` is ' ' for one line, or '\n' for a file.
[[nodiscard]] std::string write_record(const Timeline& timeline, const Remarks& remarks,
                                       char separator = ' ');

} // namespace glassbox::replay
