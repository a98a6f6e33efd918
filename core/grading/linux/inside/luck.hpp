// The library that is preloaded into a student's program to stand in for chance and time. Each function that
// replaces one of the system's is declared with that one's symbol. They use the C library alone.
//
// GLASSBOX_LUCK holds "SEED CHOICES DRAW...", and GLASSBOX_LINES_TYPED names a file with that count.
#pragma once

#include <dlfcn.h>

#include <cstdint>
#include <cstdlib>

namespace luck {

/// The number at this place in GLASSBOX_LUCK, or -1.
inline long long setting(int place) {
    const char* rest = std::getenv("GLASSBOX_LUCK");
    for (char* end = nullptr; rest != nullptr; rest = end) {
        const long long number = std::strtoll(rest, &end, 10);
        if (end == rest) break;
        if (place-- == 0) return number;
    }
    return -1;
}

/// Unrelated bits for each seed and index: the finishing steps of SplitMix64.
inline std::uint64_t noise(std::uint32_t index) {
    static const auto seed = static_cast<std::uint64_t>(setting(0));
    std::uint64_t bits = (seed << 32U | index) + 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31U;
}

/// What each index of `noise` is for.
enum Purpose : std::uint8_t { Date, Fraction, ProcessId, FirstEntropy };

/// The function that one of ours hides.
template <class Function>
Function* original(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

} // namespace luck
