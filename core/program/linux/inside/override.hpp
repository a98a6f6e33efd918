// The library that is preloaded into a student's program. It stands in for chance, for time and for what the
// program expects of Windows. Each function that replaces one of the system's is declared with that one's
// symbol. They use the C library alone.
//
// GLASSBOX_SEED and GLASSBOX_FILL hold the run's start. GLASSBOX_LINES_TYPED names a file with that count,
// and GLASSBOX_DRAWS one that grows by a byte for each random number.
#pragma once

#include <dlfcn.h>

#include <cstdint>
#include <cstdlib>

namespace overrides {

inline std::uint32_t setting(const char* name) {
    const char* const digits = std::getenv(name);
    return digits == nullptr ? 0 : static_cast<std::uint32_t>(std::strtoul(digits, nullptr, 10));
}

inline std::uint32_t seed() {
    static const std::uint32_t given = setting("GLASSBOX_SEED");
    return given;
}

/// Unrelated bits for each seed and index: the finishing steps of SplitMix64.
inline std::uint64_t noise(std::uint32_t index) {
    std::uint64_t bits = (std::uint64_t{seed()} << 32U | index) + 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31U;
}

/// What each index of `noise` is for.
enum Purpose : std::uint8_t { Fraction, ProcessId, FirstEntropy };

/// The function that one of ours hides.
template <class Function>
Function* original(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

} // namespace overrides
