// What each reply comes to under a reading. The hard case is a reply with no count in it: it may be an empty
// clue, a refusal or a clue in another form, and only the program's other replies can tell.
#pragma once

#include "mastermind/checker/reading.hpp"

namespace glassbox::mastermind::checker {

struct PrintedClue {
    enum class Kind {
        Read,
        Refusal, ///< The guess was no round.
        Ending,  ///< The game's end is announced in the place of a clue.
        Missing, ///< The text breaks off.
        Unreadable,
    };

    Kind kind = Kind::Read;
    Marks marks;
};

class ClueReader {
public:
    /// With no reading, no clue can be read.
    ClueReader(std::span<const PrintedGame> games, std::optional<Reading> reading);

    [[nodiscard]] const std::optional<Reading>& reading() const { return reading_; }
    [[nodiscard]] PrintedClue read(const PrintedRound& round) const;

private:
    [[nodiscard]] std::string unusual_words(const Reply& reply) const;
    [[nodiscard]] bool has_stray_number(const Reply& reply) const;

    std::optional<Reading> reading_;
    std::set<std::string> usual_words_; ///< Of the replies that hold a count.
    std::set<Counter> usual_numbers_;   ///< Of those that hold both.
    bool clues_follow_blank_ = false;
    std::map<std::string, int>
        votes_for_empty_; ///< For each wording: right clues that are empty, less the rest.
};

} // namespace glassbox::mastermind::checker
