#include "replay/records/name.hpp"

#include "support/text/format.hpp"
#include "support/text/percent.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::replay {
namespace {

constexpr std::size_t none = std::string_view::npos;
constexpr std::size_t far_enough = 400; ///< For any name. Looking further would make a row of them slow.
constexpr std::string_view blanks = " \t";

bool ends_in_key(std::string_view before) {
    constexpr std::string_view key = "name";
    before = before.substr(0, before.find_last_not_of(blanks) + 1);
    if (before.size() < key.size() || text::lower(before.substr(before.size() - key.size())) != key)
        return false;
    before.remove_suffix(key.size());
    return before.empty() || !text::is_letter(before.back());
}

/// With its quotes. Empty where `rest` starts with none, or they are never closed.
std::string_view quoted_value(std::string_view rest) {
    if (!rest.starts_with('"') && !rest.starts_with('\'')) return {};
    std::size_t close = rest.find(rest.front(), 1);
    // The one in O'Brien closes nothing.
    while (close != none && rest.front() == '\'' && close + 1 < rest.size() &&
           text::is_letter(rest[close + 1]))
        close = rest.find('\'', close + 1);
    const std::string_view value = rest.substr(0, close + 1);
    return value.contains('\n') && value.contains('=') ? "" : value; // A mail may wrap a name.
}

/// People forget the quotes, so a name runs up to the next key on its line. With none there it is one word,
/// unless it has the line to itself.
std::string_view bare_value(std::string_view rest, bool starts_line) {
    std::string_view value = rest.substr(0, rest.find_first_of("\n#"));
    if (const std::size_t equals = value.find('='); equals != none) {
        const std::size_t end_of_key = value.substr(0, equals).find_last_not_of(blanks);
        value = end_of_key == none ? "" : value.substr(0, value.find_last_of(" \t,;&", end_of_key) + 1);
    } else if (!starts_line) {
        value = value.substr(0, value.find_first_of(blanks));
    }
    return value.substr(0, value.find_last_not_of(" \t,;&\"'`*") + 1);
}

} // namespace

std::string clean_name(std::string_view decoded) {
    constexpr std::size_t longest = 60;
    std::string name = text::single_spaced(decoded);
    std::ranges::replace(name, '"', '\'');
    return text::printable(name, longest);
}

std::string write_name(std::string_view name) {
    const bool is_plain =
        std::ranges::all_of(name, [](char c) { return text::is_letter(c) || text::is_digit(c); });
    return is_plain ? std::string(name) : text::format("\"{}\"", name);
}

std::string shield_names(std::string_view decoded) {
    std::string shielded;
    std::size_t copied = 0;
    for (std::size_t at = 0; (at = decoded.find('=', std::max(at, copied))) != none; ++at) {
        const std::string_view before =
            decoded.substr(at - std::min(at, far_enough), std::min(at, far_enough));
        if (!ends_in_key(before)) continue;
        const std::size_t start = std::min(decoded.find_first_not_of(blanks, at + 1), decoded.size());
        const std::string_view rest = decoded.substr(start, far_enough);
        const std::string_view quoted = quoted_value(rest);
        const bool starts_line = text::lower(text::trim(before.substr(before.rfind('\n') + 1))) == "name";
        const std::string_view value = quoted.empty() ? bare_value(rest, starts_line) : quoted;

        shielded.append(decoded.substr(copied, start - copied));
        for (const unsigned char byte : quoted.empty() ? value : value.substr(1, value.size() - 2))
            shielded += text::format("x{:02x}", unsigned{byte});
        shielded.append("x20 ").append(static_cast<std::size_t>(std::ranges::count(value, '\n')), '\n');
        copied = start + value.size();
    }
    return shielded.append(decoded.substr(copied));
}

std::string read_shielded_name(std::string_view word) {
    if (!word.starts_with('x') || !word.contains("x20"))
        return clean_name(word); // It stood on the next line.
    std::string encoded(text::trim(word, ",\n"));
    std::ranges::replace(encoded, 'x', '%');
    return clean_name(text::percent_decode(encoded));
}

} // namespace glassbox::replay
