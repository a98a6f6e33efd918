// A hand-in: a record and its player's name as one word of letters and digits, which HTML, JSON, mail and
// links all leave alone. docs/records.md describes the format.
#pragma once

#include "support/key_value.hpp"

namespace glassbox {

/// The name is kept apart from the record, so that a word that is cut off still says whose it is.
[[nodiscard]] std::string write_word(std::string_view name, const text::Pairs& record);

struct FoundWord {
    int line = 1;
    std::string name;                  ///< Empty if there is none, or it is damaged.
    std::optional<std::string> record; ///< Empty if any of the word is damaged.
};

/// Every hand-in in any text, even one that has lost its start or its end.
[[nodiscard]] std::vector<FoundWord> find_words(std::string_view decoded);

} // namespace glassbox
