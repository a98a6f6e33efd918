#include "replay/lessons/entries.hpp"

#include "replay/lessons/lesson.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

#include <algorithm>
#include <array>
#include <limits>

namespace glassbox::lessons {
namespace {

/// In the order of `Key`.
constexpr std::array<std::string_view, 14> key_names{"lesson", "title",   "record", "step",   "show",
                                                     "mark",   "note",    "ask",    "choice", "answer",
                                                     "field",  "predict", "move",   "why"};
constexpr std::string_view quoting = " \t>";

struct Opening {
    std::string_view word;
    std::optional<Key> key;
    std::string_view rest;
};

/// The "word:" that starts a line. Unless it is a key, a space must follow, as none does in a web address.
std::optional<Opening> opening_of(std::string_view line) {
    const std::string_view word(line.begin(), std::ranges::find_if_not(line, text::is_letter));
    const std::string_view after = text::trim(line.substr(word.size()));
    if (word.empty() || !after.starts_with(':')) return std::nullopt;
    Opening opening{.word = word, .rest = text::trim(after.substr(1))};
    if (const auto known = std::ranges::find(key_names, text::lower(word)); known != key_names.end())
        opening.key = static_cast<Key>(known - key_names.begin());
    return opening.key || after.size() == 1 || text::is_space(after[1]) ? std::optional(opening)
                                                                        : std::nullopt;
}

std::optional<Opening> opening_of_quoted(std::string_view line) {
    return opening_of(text::trim(line, " \t>\"'`"));
}

std::string_view version_in(const Opening& first_line) {
    return text::trim(first_line.rest.substr(0, first_line.rest.find('#')));
}

/// A mail's "Lesson: week 3" is no first line.
bool is_first_line(std::string_view line) {
    const std::optional<Opening> opening = opening_of_quoted(line);
    if (!opening || opening->key != Key::Lesson) return false;
    const std::string_view version = version_in(*opening);
    return !version.empty() && std::ranges::all_of(version, text::is_digit);
}

/// In prose a '#' is a clue's mark, and starts no comment.
bool holds_prose(Key key) {
    return key == Key::Title || (key >= Key::Note && key != Key::Answer && key != Key::Field);
}

/// A line with no key must not vanish into the entry above, unless it can be more of that.
bool may_continue(const Entry& above, std::string_view line, bool is_indented) {
    if (line.empty() || above.key == Key::Record) return true;
    if (!holds_prose(above.key))
        return text::trim(above.value).ends_with(',') || (above.key != Key::Lesson && above.value == "\n");
    return is_indented || !text::lower(line).starts_with("step turn");
}

bool ends_lesson(std::string_view line) {
    return line.starts_with("```") || line == "--"; // The end of a code block, or a mail's signature.
}

/// Takes off as many of a reply's '>' as the first line has.
std::string_view unquoted(std::string_view line, std::ptrdiff_t depth) {
    for (; depth > 0 && text::trim(line).starts_with('>'); --depth) line.remove_prefix(line.find('>') + 1);
    return line;
}

Expected<void> check_version(std::string_view first_line) {
    const std::string_view digits = version_in(*opening_of_quoted(first_line));
    const Expected<int> version =
        text::parse_number("the lesson's version", digits, 1, std::numeric_limits<int>::max());
    if (!version) return std::unexpected(version.error());
    if (*version <= format_version) return {};
    return refuse(text::format(
        "this lesson is from a newer version of Glassbox (format {}; this version reads format {})", *version,
        format_version));
}

} // namespace

std::string_view to_string(Key key) {
    return key_names.at(std::to_underlying(key));
}

bool has_entries(std::string_view decoded) {
    std::set<Key> keys;
    bool has_first_line = false;
    while (!decoded.empty()) {
        const std::string_view line = text::take_line(decoded);
        has_first_line = has_first_line || is_first_line(line);
        if (const std::optional<Opening> opening = opening_of_quoted(line); opening && opening->key)
            keys.insert(*opening->key);
    }
    const bool has_step = keys.contains(Key::Step);
    return (has_first_line && (has_step || keys.contains(Key::Title) || keys.size() == 1)) ||
           (has_step && keys.contains(Key::Record));
}

Expected<std::vector<Entry>> read_entries(std::string_view decoded) {
    int number = 0;
    std::string_view line;
    for (; !is_first_line(line); ++number) {
        if (decoded.empty()) return refuse("line 1: a lesson starts with the line 'lesson: 1'");
        line = text::take_line(decoded);
    }
    if (const Expected<void> known = check_version(line); !known)
        return std::unexpected(text::at_line(number, known.error()));
    const std::string_view before = line.substr(0, line.find_first_of("lL"));
    const std::ptrdiff_t depth = std::ranges::count(before, '>');
    // Quotes that open before the lesson close after it.
    if (const std::size_t quote = before.find_first_not_of(quoting); quote != std::string_view::npos)
        decoded = decoded.substr(0, decoded.find_last_not_of(text::format(" \t\n{}", before[quote])) + 1);

    std::vector<Entry> entries{{.line = number}};
    std::size_t indent_of_key = 0;
    while (!decoded.empty()) {
        ++number;
        const std::string_view whole = unquoted(text::take_line(decoded), depth);
        line = text::trim(whole);
        if (ends_lesson(line)) break;
        const std::size_t indent = whole.find_first_not_of(" \t");
        const bool continues_prose = holds_prose(entries.back().key) && indent > indent_of_key;
        const std::optional<Opening> opening = opening_of(line);
        if (opening && opening->key) {
            entries.push_back({.key = *opening->key, .line = number});
            indent_of_key = indent;
            line = opening->rest;
        } else if (opening && !continues_prose) {
            return std::unexpected(text::at_line(
                number, {text::format("unknown key {}; if this line goes on with the text above, indent it",
                                      text::quote(opening->word))}));
        } else if (line.starts_with('#') && !continues_prose) {
            line = {};
        } else if (!may_continue(entries.back(), line, indent > indent_of_key)) {
            return std::unexpected(
                text::at_line(number, {"expected a key and a colon, not " + text::quote(line)}));
        }
        // A record has comments of its own, and a link has a '#'.
        const Key key = entries.back().key;
        if (!holds_prose(key) && key != Key::Record) line = line.substr(0, line.find('#'));
        entries.back().value.append(line).append("\n");
    }
    return entries;
}

std::string write_entry(Key key, std::string_view value) {
    constexpr std::size_t width = 76;
    std::string written = text::format("{}:", to_string(key));
    std::size_t start_of_line = 0;
    for (const std::string_view word : text::split(value)) {
        const std::string_view rest(std::to_address(word.begin()), std::to_address(value.end()));
        const bool may_start_line = holds_prose(key) && !opening_of(rest) && text::lower(word) != "step" &&
                                    !std::string_view("#>`-").contains(word.front());
        if (may_start_line && !written.ends_with(':') &&
            written.size() - start_of_line + word.size() >= width) {
            start_of_line = written.size();
            written += "\n ";
        }
        written.append(" ").append(word);
    }
    return written + '\n';
}

} // namespace glassbox::lessons
