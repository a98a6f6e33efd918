// What each fuzz target shares: libFuzzer's entry point, and the checks that hold for any input.
#pragma once

#include "glassbox/game.hpp"
#include "helpers/both_games.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace glassbox::fuzz {

/// Each target defines this.
void try_input(std::string_view bytes);

inline void require(bool holds) {
    if (!holds) std::abort();
}

inline bool has_control_character(std::string_view text) {
    return std::ranges::any_of(text, [](unsigned char c) { return (c < ' ' && c != '\n') || c == 0x7F; });
}

/// A refusal is one short line that is safe to print.
inline void require_tidy(const Error& error) {
    const std::string& message = error.message;
    require(!message.empty() && message.size() < 700 && !message.contains('\n') &&
            !has_control_character(message));
}

} // namespace glassbox::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers): each target is one source file.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    glassbox::fuzz::try_input({reinterpret_cast<const char*>(data), size});
    return 0;
}
