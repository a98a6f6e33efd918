#pragma once

#include <cstdint>
#include <string_view>

namespace glassbox::text {

/// The 32-bit FNV-1a hash, which unlike `std::hash` is the same everywhere.
[[nodiscard]] constexpr std::uint32_t fnv1a(std::string_view bytes) {
    std::uint32_t hash = 0x811c9dc5;
    for (const char c : bytes) hash = (hash ^ static_cast<unsigned char>(c)) * 0x01000193U;
    return hash;
}

} // namespace glassbox::text
