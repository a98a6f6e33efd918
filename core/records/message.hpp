// Finding a record in an e-mail or a chat message.
//
// The record is the unbroken run of `key=value` pairs around the pair that names a game. Its end can be
// unclear, because a wrapped line of moves and a short word can look alike. So such trailing words are handed
// back apart, and `read_record` decides about them, by the record's claims where it has any.
#pragma once

#include "game/kind.hpp"

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox {

struct FoundRecord {
    enum class Likeness { Moves, Words, Either };

    text::Pairs pairs;
    /// What may be the last of the moves, each with the white space before it.
    std::vector<std::string> trailing_words;
    Likeness likeness = Likeness::Moves; ///< What the trailing words look like.
    bool sentence_goes_on = false;       ///< More words follow the trailing words on their line.
    std::optional<Error> gap;            ///< Set by `find_records` if other words break the record in two.
};

/// Empty when no pair names a game. Refuses two different records, and one that other words break in two.
[[nodiscard]] Expected<std::optional<FoundRecord>> find_record(std::string decoded, int first_line,
                                                               const GameList& games);

/// Calls `take` for each record of a message that may hold many, with its line, until that returns false.
/// One that is damaged does not affect the others.
void find_records(std::string decoded, int first_line, const GameList& games,
                  const std::function<bool(int line, const FoundRecord&)>& take);

/// Whether text is a record or holds one, even a damaged one.
[[nodiscard]] bool is_meant_as_record(std::string_view bytes, const GameList& games);

} // namespace glassbox
