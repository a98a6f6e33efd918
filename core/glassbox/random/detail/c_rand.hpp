// What `srand(seed)` and `rand()` do in three C libraries, on any platform.
#pragma once

#include "glassbox/random/dice.hpp"

#include <array>
#include <cstddef>
#include <cstdint>

namespace glassbox::detail {

/// The step of Park and Miller's "minimal standard" generator, which glibc and macOS both use.
[[nodiscard]] constexpr std::uint32_t minimal_standard_step(std::int64_t value) {
    constexpr std::int64_t modulus = 2147483647;
    const std::int64_t remainder = value * 16807 % modulus;
    return static_cast<std::uint32_t>(remainder < 0 ? remainder + modulus : remainder);
}

/// GNU/Linux: each number is the sum of those 3 and 31 places before it.
class GlibcRand {
public:
    explicit constexpr GlibcRand(Seed seed) {
        recent_[0] = seed == 0 ? 1 : seed;
        // glibc reads the seed as signed, which matters from 2^31 up.
        for (std::size_t i = 1; i < recent_.size(); ++i)
            recent_[i] = minimal_standard_step(static_cast<std::int32_t>(recent_[i - 1]));
        for (int i = 0; i < warm_up_draws; ++i) next();
    }

    constexpr std::uint32_t next() {
        std::uint32_t& sum = recent_[(position_ + 3) % recent_.size()];
        sum += recent_[position_];
        position_ = (position_ + 1) % recent_.size();
        return sum >> 1U;
    }

private:
    static constexpr int warm_up_draws = 310;

    std::array<std::uint32_t, 31> recent_{};
    std::size_t position_ = 0;
};

/// Microsoft's C runtime: fifteen middle bits of a linear congruential generator.
class MsvcRand {
public:
    explicit constexpr MsvcRand(Seed seed) : state_(seed) {}

    constexpr std::uint32_t next() {
        state_ = (state_ * 214013U) + 2531011U;
        return (state_ >> 16U) & 0x7FFFU;
    }

private:
    std::uint32_t state_;
};

/// macOS: the minimal standard generator itself.
class MacosRand {
public:
    explicit constexpr MacosRand(Seed seed) : state_(seed) {}

    constexpr std::uint32_t next() {
        // Zero would stay zero for ever.
        state_ = minimal_standard_step(state_ == 0 ? 123459876 : state_);
        return state_;
    }

private:
    std::uint32_t state_;
};

} // namespace glassbox::detail
