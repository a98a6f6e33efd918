#include "support/text/words.hpp"

#include "support/text/scan.hpp"
#include "support/text/utf8.hpp"

#include <algorithm>
#include <array>

namespace glassbox::text {
namespace {

/// Letters with accents count, and so do Greek and Cyrillic ones. Shapes and emoji do not.
TokenKind kind_of(char32_t c) {
    if (c >= '0' && c <= '9') return TokenKind::Number;
    const bool is_letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= U'À' && c < U'\u2000');
    return is_letter ? TokenKind::Word : TokenKind::Symbol;
}

} // namespace

bool mentions(std::string_view text, Phrases phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return text.contains(phrase); });
}

bool opens_with(std::string_view text, Phrases phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return text.starts_with(phrase); });
}

bool is_one_of(std::string_view word, Phrases choices) {
    return std::ranges::contains(choices, word);
}

std::vector<Token> tokens_of(std::string_view line) {
    std::vector<Token> tokens;
    TokenKind before = TokenKind::Symbol;
    for (std::size_t at = 0; at < line.size();) {
        const Character character = first_character(line.substr(at)).value_or(Character{});
        const TokenKind kind = kind_of(character.code_point);
        if (kind == before && kind != TokenKind::Symbol) {
            const std::size_t length = tokens.back().text.size();
            tokens.back().text = line.substr(at - length, length + character.bytes);
        } else if (!is_space(line[at])) {
            tokens.push_back({kind, line.substr(at, character.bytes)});
        }
        before = kind;
        at += character.bytes;
    }
    return tokens;
}

std::vector<std::string_view> words_of(std::string_view line) {
    std::vector<std::string_view> words;
    for (const Token& token : tokens_of(line))
        if (token.kind != TokenKind::Symbol) words.push_back(token.text);
    return words;
}

std::optional<int> number_in(std::string_view word) {
    constexpr std::array<std::string_view, 11> names{"zero", "one",   "two",   "three", "four", "five",
                                                     "six",  "seven", "eight", "nine",  "ten"};
    const auto named = std::ranges::find(names, word);
    if (named != names.end()) return static_cast<int>(named - names.begin());

    constexpr std::size_t most_digits = 9; // Leaves room to count on from it.
    if (word.empty() || word.size() > most_digits || !std::ranges::all_of(word, is_digit))
        return std::nullopt;
    int number = 0;
    for (const char digit : word) number = (number * 10) + (digit - '0');
    return number;
}

} // namespace glassbox::text
