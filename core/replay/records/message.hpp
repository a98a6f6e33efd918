// Finding a record in an e-mail or a chat message.
//
// The record is the unbroken run of `key=value` pairs around the one that names a game. Its start is plain,
// but its end is not: a wrapped line of moves and a short word after them can look alike. So the finder hands
// such words back apart, with what they look like, and the reader settles it by the record's claims where it
// has any.
#pragma once

#include "replay/game_kind.hpp"

#include <functional>

namespace glassbox::replay {

struct FoundRecord {
    enum class Likeness { Moves, Words, Either };

    text::Pairs pairs;
    /// What may be the last of the moves, each with the white space before it.
    std::vector<std::string> loose_ends;
    Likeness likeness = Likeness::Moves;
    bool sentence_goes_on = false; ///< Other words follow the loose ends, on their line.
    std::optional<Error> gap;      ///< Among many records: a part of this one seems to stand apart.
};

/// Empty when no pair names a game. Refuses two different records, and one that other words break in two.
[[nodiscard]] Expected<std::optional<FoundRecord>> find_record(std::string decoded, const GameList& games);

/// Calls `take` for each record of a message that may hold many, with its line, until that returns false.
/// One that is damaged does not affect the others.
void find_records(std::string decoded, int first_line, const GameList& games,
                  const std::function<bool(int line, const FoundRecord&)>& take);

/// Whether text is a record or holds one, be it good or bad, as opposed to being something else altogether.
[[nodiscard]] bool is_meant_as_record(std::string_view bytes, const GameList& games);

} // namespace glassbox::replay
