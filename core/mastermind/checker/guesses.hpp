// Finds what was typed in a transcript, in any language. Many lines end in something like a code; the prompt
// is the text that stands before the most different ones.
#pragma once

#include "mastermind/checker/alphabet.hpp"
#include "support/progress.hpp"

namespace glassbox::mastermind::checker {

enum class Spelling { Digits, Letters, Words };

/// Something like a code.
struct Entry {
    std::string lead; ///< What stands before it, in lower case.
    Symbols symbols;
    std::string tail;
    Spelling spelling = Spelling::Digits;
    std::size_t lines = 1; ///< How many it takes, with its prompt.
};

struct Line {
    std::string text; ///< As it was displayed, less what a chat or a comment put around it.
    std::string lowered;
    std::optional<Entry> entry;
    bool is_prompt = false;
};

struct Page {
    std::vector<Line> lines;
    Entry sample; ///< One guess of the usual kind. It has no symbols where none was found.
};

/// Takes the bytes of a file in any encoding that `text::decode` reads.
[[nodiscard]] Page find_guesses(std::string_view bytes, const Progress& progress);

} // namespace glassbox::mastermind::checker
