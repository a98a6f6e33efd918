// Gathers the lines of a console transcript into games and rounds. It judges nothing.
#pragma once

#include "mastermind/checker/lines.hpp"
#include "support/progress.hpp"

namespace glassbox::mastermind::checker {

struct PrintedRound {
    int number = 0; ///< As printed, or else one more than the round before.
    int line = 0;
    std::string typed;          ///< As `line::Typed` has it; empty when the guess was not echoed.
    std::optional<Marks> marks; ///< Empty when no clue could be found, which is not a clue with no marks.
    bool unreadable = false;    ///< Something else stands where the clue should be.
    bool only_zeros = false;    ///< As `line::Answer` has it.
    bool play_went_on = false;  ///< The program asked for another guess, or said that the game was lost.
};

struct PrintedWin {
    std::optional<int> steps;
    bool follows_last_round = false; ///< Nothing is left out between that round and the announcement.
};

struct PrintedGame {
    StatedRules rules;
    std::optional<Seed> seed;
    std::string secret; ///< Its digits, where the program gave it away.
    std::vector<PrintedRound> rounds;
    std::optional<PrintedWin> win;
    bool counts_from_zero = false;
    bool count_is_certain = false; ///< No round can be missing from the number of the last one.
    int numbered_refusals = 0;     ///< Refused guesses that used up a round number.
};

/// Takes the bytes of a file in any encoding that `text::decode` reads. A game that was left before its
/// first round is listed too, with no rounds. Reading stops where it is cancelled.
[[nodiscard]] std::vector<PrintedGame> read_transcript(std::string_view bytes, const Progress& progress = {});

} // namespace glassbox::mastermind::checker
