// Cutting a line that some program printed into its words, numbers and symbols.
#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

namespace glassbox::text {

using Phrases = std::initializer_list<std::string_view>;

[[nodiscard]] bool mentions(std::string_view text, Phrases phrases);
[[nodiscard]] bool opens_with(std::string_view text, Phrases phrases);
[[nodiscard]] bool is_one_of(std::string_view word, Phrases choices);

enum class TokenKind { Word, Number, Symbol };

struct Token {
    TokenKind kind = TokenKind::Symbol;
    std::string_view text; ///< A run of letters, a run of digits, or one other character.
};

/// Everything but the white space.
[[nodiscard]] std::vector<Token> tokens_of(std::string_view line);

/// The tokens that are no symbols.
[[nodiscard]] std::vector<std::string_view> words_of(std::string_view line);

/// Reads "4" or "four".
[[nodiscard]] std::optional<int> number_in(std::string_view word);

} // namespace glassbox::text
