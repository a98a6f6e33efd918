#pragma once

#include "glassbox/mastermind/engine.hpp"
#include "replay/seed_search.hpp"

namespace glassbox::mastermind {

/// What a teacher wants of a seed.
struct SeedFilter {
    std::optional<Code> secret;
    bool repeated_digit = false;
};

/// Refuses a filter that no secret can pass. `rules` must be valid.
[[nodiscard]] Expected<replay::SeedTest> seed_test(const Rules& rules, const SeedFilter& filter);

} // namespace glassbox::mastermind
