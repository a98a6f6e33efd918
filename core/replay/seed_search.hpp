#pragma once

#include "glassbox/random/dice.hpp"
#include "support/progress.hpp"

#include <cstdint>
#include <functional>
#include <limits>

namespace glassbox::replay {

using SeedTest = std::function<bool(Seed)>;

struct SeedRange {
    Seed from = 0;
    Seed to = std::numeric_limits<Seed>::max(); ///< Included.
};

/// Hands each seed that passes to `found`, in order, until that returns false or the work is cancelled.
void search_seeds(SeedRange range, const SeedTest& passes, const std::function<bool(Seed)>& found,
                  Progress& progress);

} // namespace glassbox::replay
