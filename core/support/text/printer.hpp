// Lines of text for a terminal, in colour where that is wanted.
#pragma once

#include "support/text/format.hpp"

#include <ostream>
#include <utility>

namespace glassbox::text {

/// Each value is its number in an ANSI escape.
enum class Ink { Plain = 0, Bold = 1, Faint = 2, Red = 31, Green = 32, Yellow = 33, Blue = 36 };

class Printer {
public:
    Printer(std::ostream& out, bool colour) : out_(&out), colour_(colour) {}

    void say(std::string_view line = {}) const { *out_ << line << '\n'; }

    [[nodiscard]] std::string inked(std::string_view plain, Ink ink) const {
        if (!colour_ || ink == Ink::Plain) return std::string(plain);
        return text::format("\x1b[{}m{}\x1b[0m", std::to_underlying(ink), plain);
    }

private:
    std::ostream* out_;
    bool colour_;
};

} // namespace glassbox::text
