#pragma once

#include <bit>
#include <cstdint>

namespace glassbox {

/// Melissa O'Neill's PCG32 (XSH-RR output). It is spelled out here because a seed must give the same
/// game on every platform, which the standard library's distributions do not promise.
class Pcg32 {
public:
    constexpr Pcg32(std::uint64_t seed, std::uint64_t stream) : increment_((stream << 1U) | 1U) {
        next();
        state_ += seed;
        next();
    }

    constexpr std::uint32_t next() {
        const std::uint64_t old = state_;
        state_ = (old * multiplier) + increment_; // Overflows on purpose: unsigned numbers wrap around.
        // The state's low bits are easy to predict, so the output is mixed from its high ones.
        const auto shuffled = static_cast<std::uint32_t>(((old >> 18U) ^ old) >> 27U);
        return std::rotr(shuffled, static_cast<int>(old >> 59U));
    }

    [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

    bool operator==(const Pcg32&) const = default;

private:
    static constexpr std::uint64_t multiplier = 6364136223846793005U;

    std::uint64_t state_ = 0;
    std::uint64_t increment_;
};

} // namespace glassbox
