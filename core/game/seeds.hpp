// Ways to give a class the same game: the seed of the day, a seed found by a search, or a puzzle.
#pragma once

#include "glassbox/game.hpp"
#include "glassbox/random/dice.hpp"
#include "support/progress.hpp"

#include <cstdint>
#include <ctime>
#include <functional>
#include <limits>
#include <string>
#include <string_view>

namespace glassbox {

using SeedTest = std::function<bool(Seed)>;

struct SeedRange {
    Seed from = 0;
    Seed to = std::numeric_limits<Seed>::max(); ///< Included.
};

/// Hands each seed that passes to `found`, in order, until that returns false or the work is cancelled.
void search_seeds(SeedRange range, const SeedTest& passes, const std::function<bool(Seed)>& found,
                  Progress& progress);

/// The local date as a number: 20261225 on 25 December 2026. Everyone in a class gets the same game.
[[nodiscard]] Seed seed_of_day(std::time_t moment = std::time(nullptr));

/// A seed as a person may type it: a number, or "today". Records hold only the number.
[[nodiscard]] Expected<Seed> read_seed(std::string_view typed, std::string_view name = "seed");

// A puzzle is a set-up that cannot be read at a glance. It is no cipher: it only keeps a student from seeing
// the answer by accident. Stored records hold puzzles, so the scrambling must never change.

inline constexpr std::string_view puzzle_key = "puzzle";

[[nodiscard]] std::string scramble(std::string_view setup);

/// Refuses a puzzle that was mistyped or cut off.
[[nodiscard]] Expected<std::string> unscramble(std::string_view puzzle);

} // namespace glassbox
