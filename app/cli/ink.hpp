// Colour on a terminal.
#pragma once

#include "cli/command.hpp"
#include "support/text/format.hpp"

namespace glassbox::cli {

/// Each value is its number in an ANSI escape.
enum class Ink { Plain = 0, Bold = 1, Faint = 2, Red = 31, Green = 32, Yellow = 33, Blue = 36 };

/// The text in colour, on a terminal that wants colour.
[[nodiscard]] inline std::string inked(const Terminal& terminal, std::string_view plain, Ink ink) {
    if (!terminal.colour || ink == Ink::Plain) return std::string(plain);
    return text::format("\x1b[{}m{}\x1b[0m", std::to_underlying(ink), plain);
}

} // namespace glassbox::cli
