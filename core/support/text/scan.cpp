#include "support/text/scan.hpp"

#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/utf8.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace glassbox::text {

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

std::string replace_all(std::string source, std::string_view from, std::string_view to) {
    for (std::size_t at = source.find(from); at != std::string::npos; at = source.find(from, at + to.size()))
        source.replace(at, from.size(), to);
    return source;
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

} // namespace glassbox::text
