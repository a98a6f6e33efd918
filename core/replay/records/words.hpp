// A message cut into words, without what mail and chat programs put around them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace glassbox::replay {

struct Word {
    std::string_view text; ///< Without the punctuation around it, but with a comma that ends it.
    int line = 0;
    bool is_key = false;  ///< An '=' follows it.
    bool is_last = false; ///< A full stop, a bracket, a quotation mark or a blank line follows it.
};

/// Blanks out the marks that quote a line, and web addresses, which hold pairs of their own. It also undoes
/// the encoding of a raw e-mail.
[[nodiscard]] std::string unquote(std::string decoded);

/// The words point into `message`. Comments are left out.
[[nodiscard]] std::vector<Word> split_words(std::string_view message, int first_line = 1);

} // namespace glassbox::replay
