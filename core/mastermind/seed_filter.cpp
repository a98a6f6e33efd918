#include "mastermind/seed_filter.hpp"

#include <algorithm>

namespace glassbox::mastermind {
namespace {

bool repeats_a_digit(const Code& code) {
    return std::ranges::any_of(code, [&](Digit digit) { return std::ranges::count(code, digit) > 1; });
}

} // namespace

Expected<replay::SeedTest> seed_test(const Rules& rules, const SeedFilter& filter) {
    if (filter.secret && filter.repeated_digit && !repeats_a_digit(*filter.secret))
        return refuse("no seed can match: " + to_string(*filter.secret) + " has no repeated digit");
    return [rules, filter](Seed seed) {
        const Code secret = deal(rules, seed).value().setup;
        return secret == filter.secret.value_or(secret) &&
               (!filter.repeated_digit || repeats_a_digit(secret));
    };
}

} // namespace glassbox::mastermind
