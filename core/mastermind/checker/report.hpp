// What the checker found, ready to print or draw. No text in it comes raw from the transcript.
#pragma once

#include "glassbox/mastermind/engine.hpp"
#include "mastermind/checker/bugs.hpp"
#include "mastermind/pairing.hpp"

#include <optional>
#include <span>
#include <string>
#include <vector>

namespace glassbox::mastermind::checker {

/// From best to worst.
enum class Verdict { Ok, Incomplete, Wrong };

enum class SecretSource { Given, GivenSeed, Printed, WinningGuess, PrintedSeed };

struct KnownSecret {
    Code code;
    SecretSource source = SecretSource::Given;
    std::optional<Seed> seed; ///< The seed that deals it under the game's rules, where it came from one.
};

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
    std::optional<Code> guess;
    std::optional<Marks> printed;
    std::optional<Marks> right;   ///< Needs the guess and the secret.
    std::vector<Pairing> reasons; ///< One for each digit of the guess, wherever `right` is known.

    [[nodiscard]] bool is_at_fault() const {
        return status == RoundStatus::Wrong || status == RoundStatus::Contradicts;
    }
};

enum class FindingKind {
    WrongClues,
    Contradiction,
    Diagnosis,
    Fix,
    UnnoticedWin,
    FalseWin,
    WrongStepCount,
    Note, ///< No fault: something that limits the check, or advice.
};

struct Finding {
    FindingKind kind = FindingKind::Note;
    std::string text; ///< Whole sentences.
};

struct GameReport {
    Verdict verdict = Verdict::Incomplete;
    Rules rules; ///< Never has a round limit.
    std::optional<KnownSecret> secret;
    std::vector<RoundReport> rounds;
    std::vector<const KnownBug*> bugs; ///< Each of them explains every clue.
    std::vector<Finding> findings;     ///< In reading order.
};

struct Report {
    std::vector<GameReport> games; ///< At least one.
};

/// "ok", "incomplete" or "wrong".
[[nodiscard]] std::string_view to_string(Verdict verdict);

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

/// The guesses to put on a timeline: those that could be read, up to the first that is the secret.
[[nodiscard]] std::vector<Code> playable_guesses(const GameReport& game);

} // namespace glassbox::mastermind::checker
