// The mistakes that scoring functions commonly have, each as a small scorer that makes it.
#pragma once

#include "mastermind/checker/marks.hpp"

#include <span>
#include <string_view>

namespace glassbox::mastermind::checker {

/// What a bug does to the order of the marks.
enum class MarkOrder {
    Grouped,         ///< Nothing: one kind of mark comes first, then the other.
    MayBeByPosition, ///< It often sits in a loop that also prints each mark as it goes.
    ByPosition,      ///< The order is the bug.
};

struct KnownBug {
    std::string_view id;   ///< A stable name for scripts.
    std::string_view name; ///< Completes "Likely bug: ...".
    std::string_view fix;  ///< Whole sentences.
    MarkOrder order = MarkOrder::Grouped;

    /// The marks in the order in which the faulty loops find them.
    Marks (*scorer)(const Code& secret, const Code& guess) = nullptr;
};

/// They live as long as the program, so pointers to them stay valid.
[[nodiscard]] std::span<const KnownBug> known_bugs();

/// Whether a program with this bug prints that. One that `sorts_marks` puts every O first, whatever its bug.
[[nodiscard]] bool would_print(const KnownBug& bug, const Code& secret, const Code& guess,
                               const Marks& printed, bool sorts_marks);

/// What a program with this bug, and no other, prints.
[[nodiscard]] Marks printed_with(const KnownBug& bug, const Code& secret, const Code& guess);

} // namespace glassbox::mastermind::checker
