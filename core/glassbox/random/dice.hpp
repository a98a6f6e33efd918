// Seeds, and random numbers that keep a log of themselves.
#pragma once

#include "glassbox/random/pcg32.hpp"

#include <cstdint>
#include <string_view>
#include <vector>

namespace glassbox {

using Seed = std::uint32_t;

/// One seed feeds separate streams, so that no use of chance can disturb another.
enum class Stream : std::uint8_t { Setup = 1, Play = 2, NextGame = 3, Bot = 4 };

/// One number taken from a generator.
struct Draw {
    Stream stream = Stream::Setup;
    std::string_view purpose; ///< Points at a string literal.
    std::uint32_t raw = 0;
    int bound = 1;
    int result = 0;         ///< `raw` modulo `bound`.
    bool discarded = false; ///< Drawn again, to keep every result equally likely.

    bool operator==(const Draw&) const = default;
};

using DrawLog = std::vector<Draw>;

/// One stream of one seed. It is a value: a copy rolls the same numbers.
class Dice {
public:
    constexpr Dice(Seed seed, Stream stream)
        : generator_(seed, static_cast<std::uint64_t>(stream)), stream_(stream) {}

    /// A number from 0 to `bound` - 1, each equally likely. `bound` must be at least 1.
    int below(int bound);

    /// The same, with each draw noted in `log`.
    int below(int bound, std::string_view purpose, DrawLog& log);

    [[nodiscard]] constexpr const Pcg32& generator() const { return generator_; }

    bool operator==(const Dice&) const = default;

private:
    Draw draw(int bound, std::string_view purpose);

    Pcg32 generator_;
    Stream stream_;
};

/// The seed of the game that "play again" starts, so that one seed reproduces a whole sitting.
[[nodiscard]] constexpr Seed next_seed(Seed seed) {
    return Pcg32(seed, static_cast<std::uint64_t>(Stream::NextGame)).next();
}

/// A seed from the operating system.
[[nodiscard]] Seed fresh_seed();

} // namespace glassbox
