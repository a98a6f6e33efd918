// Works out how a transcript writes its clues. Every two things that its replies let one count are tried as
// the exact and the misplaced count. A transcript has no fresh games to predict, so a reading must beat its
// rivals: by enough that one wrong clue cannot have made it look right, or at all where it is to accuse.
#pragma once

#include "mastermind/checks/lab.hpp"
#include "mastermind/transcripts/rounds.hpp"

#include <limits>

namespace glassbox::mastermind::checks {

class ClueReader {
public:
    ClueReader(std::span<const PrintedGame> games, const Description& declared, const Progress& progress);

    /// Empty when no reading is sure enough to judge by.
    [[nodiscard]] const std::optional<ClueFormat>& format() const { return format_; }

    /// The format is sure enough for `ok`, but not for `wrong`.
    [[nodiscard]] bool is_tentative() const { return is_tentative_; }
    void withdraw() { format_.reset(); }

    /// From the surest source there is.
    [[nodiscard]] std::optional<KnownSecret> secret_of(const PrintedGame& game) const;

    /// Empty where the reply may mean something else. A reply with no count in it may be an empty clue, a
    /// refusal or a clue in another form, so it is read only if the `right` clue is empty too or it has
    /// nothing unusual.
    [[nodiscard]] std::optional<Marks> clue_in(const PrintedRound& round, std::optional<Clue> right) const;

    /// Words that no other reply has may end one game and start another.
    [[nodiscard]] bool has_unusual_words(const PrintedRound& round) const;

private:
    [[nodiscard]] int marks_in_prose(const Reply& reply) const;

    std::optional<ClueFormat> format_;
    std::map<std::string, int> word_uses_;
    int fewest_in_prose_ = std::numeric_limits<int>::max();
    bool is_tentative_ = false;
    bool numbers_vary_ = false;
};

} // namespace glassbox::mastermind::checks
