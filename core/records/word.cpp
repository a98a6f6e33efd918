#include "records/word.hpp"

#include "records/record.hpp"
#include "support/compression.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace glassbox {
namespace {

// The three marks each have a digit that Base32 lacks, so no field can hold one.
constexpr std::string_view opening_mark = "gbxgame1";
constexpr char field_separator = '0';
constexpr std::string_view closing_mark = "9gbxend";
constexpr std::string_view base32 = "abcdefghijklmnopqrstuvwxyz234567";

/// Base32 of the bytes and their hash.
std::string write_field(std::string bytes) {
    const std::uint32_t hash = text::fnv1a(bytes);
    for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(hash >> shift);
    std::string field = packing::regroup(bytes + '\0', 8, 5).substr(0, ((bytes.size() * 8) + 4) / 5);
    for (char& symbol : field) symbol = base32[static_cast<unsigned char>(symbol)];
    return field;
}

std::optional<std::string> read_field(std::string_view field) {
    constexpr std::size_t hash_bytes = 4;
    std::string values(field);
    for (char& value : values) value = static_cast<char>(base32.find(value));
    std::string bytes = packing::regroup(values, 5, 8);
    bytes.resize(bytes.size() - std::min(bytes.size(), hash_bytes));
    return write_field(bytes) == field ? std::optional(text::decode(bytes)) : std::nullopt;
}

bool is_symbol(char c) {
    return text::is_letter(c) || text::is_digit(c);
}

/// The length of what a carrier has put into a word here. That is one character, or else a tag, an entity or
/// an escape, whose letters are no part of the word: `<wbr>`, `&gt;`, `\n`, `\u003e`, `=20` or `%0A`.
std::size_t length_of_insertion(std::string_view rest) {
    constexpr std::size_t longest_tag = 300;
    constexpr std::size_t longest_entity = 10;
    if (rest.starts_with('<') || rest.starts_with('&')) {
        const bool is_tag = rest.starts_with('<');
        const std::size_t end =
            rest.substr(0, is_tag ? longest_tag : longest_entity).find(is_tag ? '>' : ';');
        // After a word that was cut off, a tag may hold the next one.
        return end == std::string_view::npos || rest.substr(0, end).contains(opening_mark) ? 1 : end + 1;
    }
    if (rest.starts_with("\\u")) return 6;
    if (text::opens_with(rest, {"\\n", "\\r", "\\t"})) return 2;
    const bool is_escape =
        rest.size() > 2 && (rest[0] == '=' || rest[0] == '%') &&
        rest.substr(1, 2).find_first_not_of("0123456789ABCDEFabcdef") == std::string_view::npos;
    return is_escape ? 3 : 1;
}

/// Takes the next letter or digit, in lower case. Gives 0 at the end of the text.
char take_symbol(std::string_view& rest) {
    while (!rest.empty() && !is_symbol(rest.front()))
        rest.remove_prefix(std::min(length_of_insertion(rest), rest.size()));
    if (rest.empty()) return 0;
    const char symbol = text::lower(rest.front());
    rest.remove_prefix(1);
    return symbol;
}

/// Takes the mark if it starts `rest`. A line may have been wrapped inside it.
bool take_mark(std::string_view& rest, std::string_view mark) {
    if (rest.empty() || text::lower(rest.front()) != mark.front()) return false;
    std::string_view ahead = rest;
    if (!std::ranges::all_of(mark, [&](char symbol) { return take_symbol(ahead) == symbol; })) return false;
    rest = ahead;
    return true;
}

/// Takes what follows an opening mark, as far as the closing one. Failing that, it stops at the next word.
FoundWord take_fields(std::string_view& rest) {
    std::string symbols;
    bool is_closed = false;
    while (!rest.empty() && !is_closed) {
        std::string_view symbol = rest;
        const char next = take_symbol(rest);
        if (next == 0) break;
        symbol.remove_prefix(symbol.size() - rest.size() - 1);
        if (std::string_view ahead = symbol; take_mark(ahead, opening_mark)) {
            rest = symbol;
            break;
        }
        is_closed = take_mark(symbol, closing_mark);
        if (is_closed) rest = symbol;
        if (!is_closed) symbols += next;
    }
    const std::size_t separator = symbols.find(field_separator);
    if (separator == std::string::npos) return {};
    const std::optional<std::string> name = read_field(std::string_view(symbols).substr(0, separator));
    return {.name = clean_name(name.value_or("")),
            .record = name && is_closed ? read_field(std::string_view(symbols).substr(separator + 1))
                                        : std::nullopt};
}

/// A page shows a long link as its start and an ellipsis, after the link itself.
bool is_caption(std::string_view written, std::string_view previous) {
    const std::string_view start(written.begin(), std::ranges::find_if_not(written, is_symbol));
    return previous.starts_with(start) &&
           text::opens_with(written.substr(start.size()), {"...", "…", "&hellip;", "\\u2026"});
}

} // namespace

std::string write_word(std::string_view name, const text::Pairs& record) {
    return text::format("{}{}{}{}{}", opening_mark, write_field(std::string(name)), field_separator,
                        write_field(text::write_pairs(without_claims(record))), closing_mark);
}

std::vector<FoundWord> find_words(std::string_view decoded) {
    std::vector<FoundWord> words;
    int line = 1;
    std::string_view previous = decoded; // The text from the last word on.
    for (std::string_view rest = decoded; !rest.empty();) {
        const std::string_view start = rest;
        const bool opens = take_mark(rest, opening_mark);
        if (!opens && !take_mark(rest, closing_mark)) {
            rest.remove_prefix(1);
            continue;
        }
        FoundWord word = opens ? take_fields(rest) : FoundWord{};
        line += static_cast<int>(std::count(previous.begin(), previous.end() - std::ssize(start), '\n'));
        word.line = line;
        // A link in HTML or Markdown holds its word twice.
        const bool is_same_link = !words.empty() && words.back().line == line && words.back().record &&
                                  ((word.record == words.back().record && word.name == words.back().name) ||
                                   is_caption(start, previous));
        if (!is_same_link) words.push_back(std::move(word));
        previous = start;
    }
    return words;
}

} // namespace glassbox
