// Works out how a program writes its clues. Every two things that its replies let one count are tried as the
// exact and the misplaced count, and the reading under which most rounds are right is kept. So a program is
// wrong only when no sensible reading makes it right.
#pragma once

#include "mastermind/checker/transcript.hpp"

namespace glassbox::mastermind::checker {

struct Reading {
    std::optional<Counter> exact;  ///< Empty for the lab sheet's O and #, whose order matters too.
    std::optional<Counter> second; ///< Empty where no digit is ever said to be misplaced.
    bool second_is_total = false;  ///< It counts the exact digits as well.

    /// Empty when the reply holds neither count.
    [[nodiscard]] std::optional<Marks> marks_in(const Reply& reply) const;

    /// As in "X is exact, O is misplaced".
    [[nodiscard]] std::string describe() const;
};

/// What the user says of the clues: a mark, a word by a number, or "first" or "second". Each may be empty.
struct ClueNames {
    std::string exact;
    std::string second;
    bool second_is_total = false;
};

/// Empty when no reading is sure enough to judge by.
[[nodiscard]] std::optional<Reading> infer_reading(std::span<const PrintedGame> games, const ClueNames& names,
                                                   const Progress& progress);

/// The round that the program says is won, or else the first whose clue says so.
[[nodiscard]] const PrintedRound* winning_round(const PrintedGame& game, const Reading& reading);

/// From the surest source there is.
[[nodiscard]] std::optional<KnownSecret> secret_of(const PrintedGame& game, const Reading& reading);

} // namespace glassbox::mastermind::checker
