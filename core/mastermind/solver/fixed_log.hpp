// Logarithms by integer arithmetic alone, because `std::log2` rounds differently from one platform to the
// next.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace glassbox::mastermind {

/// As many as leave room in 63 bits for n log2 n on the largest board.
inline constexpr int log_fraction_bits = 39;

/// Entry n is log2 n with `log_fraction_bits` binary places, for n from 1 to `highest`.
/// log(ab) = log a + log b holds to the last bit, so sums that are equal on paper are equal here.
[[nodiscard]] std::vector<std::int64_t> fixed_log2_table(std::size_t highest);

} // namespace glassbox::mastermind
