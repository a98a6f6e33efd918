#include "mastermind/solver/fixed_log.hpp"

#include <hwy/base.h>

#include <bit>

namespace glassbox::mastermind {
namespace {

/// Squaring a number doubles its logarithm, which moves the next binary place in front of the point.
std::int64_t fixed_log2(std::uint64_t number) {
    constexpr std::uint64_t top_bit = std::uint64_t{1} << 63U;
    std::int64_t log = std::bit_width(number) - 1;
    std::uint64_t mantissa = number << std::countl_zero(number); // From 1 to under 2, with 63 binary places.
    for (int place = 0; place < log_fraction_bits; ++place) {
        std::uint64_t square = 0; // The upper half of the product, with 62 binary places.
        hwy::Mul128(mantissa, mantissa, &square);
        const bool reached_two = square >= top_bit;
        log = (2 * log) + (reached_two ? 1 : 0);
        mantissa = reached_two ? square : 2 * square;
    }
    return log;
}

} // namespace

std::vector<std::int64_t> fixed_log2_table(std::size_t highest) {
    // Only primes are rounded. Every other number adds up the logarithms of its prime factors.
    std::vector<std::int64_t> logs(highest + 1);
    for (std::size_t number = 2; number <= highest; ++number) {
        const bool has_smaller_factor = logs[number] != 0;
        if (has_smaller_factor) continue;
        const std::int64_t log = fixed_log2(number);
        for (std::uint64_t power = number; power <= highest; power *= number)
            for (std::uint64_t multiple = power; multiple <= highest; multiple += power)
                logs[static_cast<std::size_t>(multiple)] += log;
    }
    return logs;
}

} // namespace glassbox::mastermind
