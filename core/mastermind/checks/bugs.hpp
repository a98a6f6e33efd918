// The mistakes that scoring functions commonly have, each as a small scorer that makes it.
#pragma once

#include "mastermind/checks/codes.hpp"
#include "support/progress.hpp"

#include <span>
#include <string_view>

namespace glassbox::mastermind::checks {

/// What a bug does to the order of the marks.
enum class MarkOrder {
    Grouped,         ///< Nothing: one kind of mark comes first, then the other.
    MayBeByPosition, ///< It often sits in a loop that also prints each mark as it goes.
    ByPosition,      ///< The order is the bug.
};

struct KnownBug {
    std::string_view id; ///< A stable name for scripts.
    /// The marks in the order in which the faulty loops find them.
    Marks (*scorer)(const Code& secret, const Code& guess) = nullptr;
    MarkOrder order = MarkOrder::Grouped;
    std::string_view name; ///< Completes "Likely bug: ...".
    std::string_view fix;  ///< Whole sentences.
};

/// They live as long as the program, so pointers to them stay valid.
[[nodiscard]] std::span<const KnownBug> known_bugs();

/// What a program printed for a guess.
struct ScoredGuess {
    Code secret;
    Code guess;
    Marks printed;
};

/// Whether a program with this bug prints that. One that `sorts_marks` puts every O first, whatever its bug.
[[nodiscard]] bool would_print(const KnownBug& bug, const ScoredGuess& scored, bool sorts_marks);

struct Diagnosis {
    std::vector<const KnownBug*> bugs; ///< Those that explain the most, if that is nearly all.
    int unexplained = 0;               ///< Clues.
    bool sorts_marks = true;

    /// Names the bugs.
    [[nodiscard]] std::string describe() const;
    /// A sentence or two for each fix.
    [[nodiscard]] std::vector<std::string> fixes() const;
};

/// Some of the clues must be wrong.
[[nodiscard]] Diagnosis diagnose(std::span<const ScoredGuess> clues);

/// What a program with this bug, and no other, prints.
[[nodiscard]] Marks printed_with(const KnownBug& bug, const Code& secret, const Code& guess);

struct Symptom {
    const KnownBug* bug = nullptr;
    Marks printed;
};

/// A secret and a guess that bring bugs to light.
struct TellingPair {
    Code secret;
    Code guess;
    Marks right;
    std::vector<Symptom> symptoms; ///< Every known bug that gets this pair wrong.
};

enum class Repeats { Allowed, NotInSecret };

/// A short list for the default rules. Each known bug that can show with such secrets gets at least one pair
/// wrong, and no two that can be told apart print the same for all of them. It is searched for on each call,
/// so keep the result.
[[nodiscard]] std::vector<TellingPair> telling_pairs(Repeats repeats, const Progress& progress = {});

} // namespace glassbox::mastermind::checks
