#pragma once

#include "glassbox/game.hpp"
#include "glassbox/random/dice.hpp"
#include "support/progress.hpp"

#include <cstdint>
#include <ctime>
#include <functional>
#include <limits>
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

} // namespace glassbox
