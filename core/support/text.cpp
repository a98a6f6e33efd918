#include "support/text.hpp"

#include "support/unicode.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace glassbox::text {
namespace {

/// Chinese and Japanese put no spaces between words, so each of their characters is a word by itself.
bool is_a_word_alone(char32_t c) {
    return c >= U'\u3040' && c <= U'\u9fff';
}

/// Letters of any script count, as does the stand-in for a byte of an old encoding. Shapes and emoji do not.
TokenKind kind_of(char32_t c) {
    if (c >= '0' && c <= '9') return TokenKind::Number;
    const bool is_letter = (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == U'\uFFFD' ||
                           (c >= U'À' && c < U'\u2000' && c != U'×') || (c >= U'\u3040' && c <= U'\ud7af');
    return is_letter ? TokenKind::Word : TokenKind::Symbol;
}

} // namespace

std::string lower(std::string_view source) {
    std::string result(source);
    for (char& c : result) c = lower(c);
    return result;
}

std::string_view trim(std::string_view source, std::string_view unwanted) {
    const std::size_t first = source.find_first_not_of(unwanted);
    if (first == std::string_view::npos) return {};
    return source.substr(first, source.find_last_not_of(unwanted) - first + 1);
}

std::string_view take_line(std::string_view& source) {
    const std::string_view line = source.substr(0, source.find('\n'));
    source.remove_prefix(std::min(source.size(), line.size() + 1));
    return line;
}

std::vector<std::string_view> split(std::string_view source, std::string_view separators) {
    std::vector<std::string_view> pieces;
    std::size_t first = source.find_first_not_of(separators);
    while (first != std::string_view::npos) {
        const std::size_t end = source.find_first_of(separators, first);
        pieces.push_back(source.substr(first, end - first));
        first = source.find_first_not_of(separators, end);
    }
    return pieces;
}

std::string replace_all(std::string_view source, std::string_view from, std::string_view to) {
    std::string replaced;
    for (std::size_t at = 0; (at = source.find(from)) != std::string_view::npos;) {
        replaced.append(source.substr(0, at)).append(to);
        source.remove_prefix(at + from.size());
    }
    return replaced.append(source);
}

std::string joined(std::span<const std::string> pieces, std::string_view separator) {
    std::string all;
    for (const std::string& piece : pieces)
        all.append(&piece == pieces.data() ? "" : separator).append(piece);
    return all;
}

std::string single_spaced(std::string_view source) {
    std::string line;
    while (!source.empty()) {
        const Character next = first_character(source).value_or(Character{});
        const bool is_gap = next.code_point <= ' ' || (next.code_point >= 0x7F && next.code_point < 0xA0);
        if (!is_gap) line += source.substr(0, next.bytes);
        if (is_gap && !line.empty() && line.back() != ' ') line += ' ';
        source.remove_prefix(next.bytes);
    }
    if (line.ends_with(' ')) line.pop_back();
    return line;
}

std::string list_of(std::span<const std::string_view> words, std::string_view conjunction) {
    std::string list;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) list += i + 1 == words.size() ? text::format(" {} ", conjunction) : ", ";
        list += words[i];
    }
    return list;
}

Expected<std::uint64_t> parse_unsigned(std::string_view name, std::string_view digits, std::uint64_t lowest,
                                       std::uint64_t highest) {
    digits = trim(digits);
    std::uint64_t number = 0;
    const char* const first = std::to_address(digits.begin());
    const char* const end = std::to_address(digits.end());
    const std::from_chars_result read = std::from_chars(first, end, number);
    if (read.ec == std::errc{} && read.ptr == end && number >= lowest && number <= highest) return number;
    return refuse(text::format("{} must be a whole number from {} to {}, not {}", name, lowest, highest,
                               quote(digits)));
}

Expected<Seed> parse_seed(std::string_view digits, std::string_view name) {
    return parse_number<Seed>(name, digits, 0, std::numeric_limits<Seed>::max());
}

Expected<std::size_t> parse_choice(std::string_view name, std::string_view word,
                                   std::span<const std::string_view> choices) {
    const auto found = std::ranges::find(choices, lower(trim(word)));
    if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
    return refuse(text::format("{} must be {}, not {}", name, list_of(choices, "or"), quote(word)));
}

Expected<bool> parse_yes_or_no(std::string_view name, std::string_view word) {
    constexpr std::array<std::string_view, 2> words{"no", "yes"};
    return parse_enum<bool>(name, word, words);
}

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
        const bool stands_alone = kind == TokenKind::Symbol || is_a_word_alone(character.code_point);
        if (kind == before && !stands_alone) {
            const std::size_t length = tokens.back().text.size();
            tokens.back().text = line.substr(at - length, length + character.bytes);
        } else if (!is_space(line[at])) {
            tokens.push_back({kind, line.substr(at, character.bytes)});
        }
        before = stands_alone ? TokenKind::Symbol : kind;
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

std::string format_erased(std::string_view pattern, std::format_args arguments) {
    return std::vformat(pattern, arguments);
}

std::string counted(long long count, std::string_view noun) {
    return counted(count, noun, std::string(noun) + 's');
}

std::string counted(long long count, std::string_view one, std::string_view many) {
    return text::format("{} {}", count, count == 1 ? one : many);
}

std::string percent(double share) {
    constexpr double rounding_error = 1e-12;
    if (share > 0 && share < 0.01) return "<1%";
    if (share > 0.99 && share < 1 - rounding_error) return ">99%";
    return text::format("{:.0f}%", share * 100);
}

std::string capitalised(std::string_view words) {
    std::string result(words);
    if (!result.empty() && result.front() >= 'a' && result.front() <= 'z') result.front() -= 'a' - 'A';
    return result;
}

std::string sentence(std::string_view message) {
    std::string result = capitalised(message);
    if (!result.empty() && !std::string_view(".!?").contains(result.back())) result += '.';
    return result;
}

std::string printable(std::string_view raw, std::size_t limit) {
    std::string shown;
    for (std::size_t count = 0; !raw.empty(); ++count) {
        if (count >= limit) return shown + "...";
        const std::optional<Character> next = first_character(raw);
        const unsigned code = next ? next->code_point : static_cast<unsigned char>(raw.front());
        const std::size_t bytes = next ? next->bytes : 1;
        const bool is_control = code < 0x20 || (code >= 0x7F && code < 0xA0);
        if (!next || is_control || is_invisible(code)) {
            shown += code < 0x100 ? text::format("\\x{:02x}", code) : text::format("\\u{:04x}", code);
            count += 3; // An escape is as wide as four characters.
        } else {
            shown += raw.substr(0, bytes);
        }
        raw.remove_prefix(bytes);
    }
    return shown;
}

std::string quote(std::string_view raw) {
    constexpr std::size_t longest = 40;
    return '\'' + printable(raw, longest) + '\'';
}

} // namespace glassbox::text
