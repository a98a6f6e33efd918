#include "glassbox/random/dice.hpp"

#include <cassert>
#include <random>

namespace glassbox {

Draw Dice::draw(int bound, std::string_view purpose) {
    assert(bound >= 1 && "below() needs at least one number to choose from");
    const std::uint32_t modulus = static_cast<std::uint32_t>(bound);
    // 2^32 is rarely a multiple of the bound. Keeping the surplus would favour the low results.
    constexpr std::uint64_t raw_values = 4'294'967'296; // 2^32
    const std::uint32_t surplus = static_cast<std::uint32_t>(raw_values % modulus);
    const std::uint32_t raw = generator_.next();
    return {.stream = stream_,
            .purpose = purpose,
            .raw = raw,
            .bound = bound,
            .result = static_cast<int>(raw % modulus),
            .discarded = raw < surplus};
}

int Dice::below(int bound) {
    while (true) {
        const Draw drawn = draw(bound, {});
        if (!drawn.discarded) return drawn.result;
    }
}

int Dice::below(int bound, std::string_view purpose, DrawLog& log) {
    while (true) {
        const Draw& drawn = log.emplace_back(draw(bound, purpose));
        if (!drawn.discarded) return drawn.result;
    }
}

Seed fresh_seed() {
    std::random_device device;
    return device();
}

} // namespace glassbox
