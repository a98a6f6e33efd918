// Finds what was typed in a transcript, in any language. Many lines end in something like a code; the prompt
// is the text that stands before the most different ones.
#pragma once

#include "mastermind/checks/codes.hpp"
#include "support/progress.hpp"

namespace glassbox::mastermind::checks {

enum class Spelling { Digits, Letters, Words };

/// Something like a code.
struct TypedCode {
    std::string lead; ///< What stands before it, in lower case.
    Symbols symbols;
    std::string tail;
    Spelling spelling = Spelling::Digits;
    std::size_t lines = 1; ///< How many it takes, with its prompt.
};

struct Line {
    std::string text; ///< As it was displayed, less what a chat or a comment put around it.
    std::string lowered;
    std::string coloured; ///< With its colour escapes. Empty where it has none.
    std::optional<TypedCode> entry;
    bool is_prompt = false;
};

struct Page {
    std::vector<Line> lines;
    TypedCode sample; ///< One guess of the usual kind. It has no symbols where none was found.
};

/// Takes the bytes of a file in any encoding that `text::decode` reads.
[[nodiscard]] Page find_guesses(std::string_view bytes, const Progress& progress);

/// Whether these words, in lower case, label the code after them as the secret. The manual names them.
[[nodiscard]] bool names_secret(std::string_view lead);

} // namespace glassbox::mastermind::checks
