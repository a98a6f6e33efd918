// What the checker found, ready to print or draw. No text in it comes raw from the transcript.
#pragma once

#include "marking/check.hpp"
#include "mastermind/checks/bugs.hpp"
#include "mastermind/transcripts/rounds.hpp"
#include "support/key_value.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace glassbox::mastermind::checks {

using marking::Verdict;

enum class RoundStatus {
    Right,
    Wrong,
    Contradicts, ///< No secret is known, and this is one of the rounds that no code fits together.
    Undecided,   ///< No secret is known.
    Skipped,     ///< Its guess or its clue is missing or cannot be read.
};

struct RoundReport {
    int number = 0; ///< As the program printed it, or else counted from 1.
    int line = 0;   ///< Of the guess in the transcript, from 1.
    RoundStatus status = RoundStatus::Skipped;
    Sequel sequel = Sequel::Nothing;
    std::optional<Code> guess;
    std::optional<Marks> printed;
    std::optional<Marks> right; ///< Needs the guess and the secret.

    [[nodiscard]] bool is_at_fault() const {
        return status == RoundStatus::Wrong || status == RoundStatus::Contradicts;
    }
};

enum class RemarkKind {
    WrongClues,
    Contradiction,
    Diagnosis,
    Fix,
    UnnoticedWin,
    FalseWin,
    WrongStepCount,
    Note, ///< No fault: something that limits the check, or advice.
};

struct Remark {
    RemarkKind kind = RemarkKind::Note;
    std::string text; ///< Whole sentences.
};

struct GameReport {
    Verdict verdict = Verdict::Incomplete;
    Rules rules; ///< As `PrintedGame` has them.
    Alphabet alphabet = Alphabet::of_digits();
    std::optional<KnownSecret> secret;
    std::vector<RoundReport> rounds;
    std::vector<const KnownBug*> bugs; ///< Each of them explains every clue.
    std::vector<Remark> remarks;       ///< In reading order.
};

struct Report {
    std::vector<GameReport> games; ///< At least one.
    std::string reading;           ///< As in "X is exact, O is misplaced". Empty when no clue could be read.
};

/// As in "4 digits from 1 to 6; X is exact, O is misplaced".
[[nodiscard]] std::string describe_reading(const Report& report, const GameReport& game);

/// How many of the known bugs would have got one of the game's right rounds wrong.
[[nodiscard]] int count_bugs_ruled_out(const GameReport& game);

/// As in "from the winning guess".
[[nodiscard]] std::string describe_source(const KnownSecret& secret, const Rules& rules);

/// The worst verdict of any game.
[[nodiscard]] Verdict verdict_of(const Report& report);

/// The numbers of the rounds that are wrong, or that contradict each other.
[[nodiscard]] std::vector<int> wrong_rounds(const GameReport& game);

/// As in "round 2" and "rounds 1, 2 and 4". A long list is cut short.
[[nodiscard]] std::string name_rounds(std::span<const int> numbers);

/// The reason for the verdict, short enough for one line.
[[nodiscard]] std::string summary(const GameReport& game);

/// The game as the keys of a record: its rules, its set-up, and the guesses that could be read up to the
/// first that is the secret. Empty when the secret is not known, or Glassbox cannot play such a game.
[[nodiscard]] std::optional<text::Pairs> as_record(const GameReport& game);

} // namespace glassbox::mastermind::checks
