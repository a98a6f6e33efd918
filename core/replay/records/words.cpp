#include "replay/records/words.hpp"

#include "support/text/scan.hpp"
#include "support/text/utf8.hpp"

#include <algorithm>

namespace glassbox::replay {
namespace {

void replace_all(std::string& text, std::string_view old, std::string_view fresh) {
    std::string replaced;
    std::size_t from = 0;
    for (std::size_t at = 0; (at = text.find(old, from)) != std::string::npos; from = at + old.size())
        replaced.append(text, from, at - from).append(fresh);
    text = replaced.append(text, from);
}

constexpr std::string_view marks = "\"'`()[]{}<>*_~|!?;";

/// How many bytes at the start of `rest` are a mark that no key or value holds, such as a bracket or an
/// emoji. One in the middle of a word is a slip, which must stay to be reported.
std::size_t length_of_mark(std::string_view rest, bool in_word) {
    if (marks.contains(rest.front())) {
        const std::size_t after = rest.find_first_not_of(marks);
        const char next = after == std::string_view::npos ? ' ' : rest[after];
        if (in_word && (text::is_digit(next) || text::is_letter(next))) return 0;
        return std::min(after, rest.size());
    }
    constexpr char32_t first_symbol = 0x2000;
    const text::Character next = text::first_character(rest).value_or(text::Character{});
    return next.code_point >= first_symbol ? next.bytes : 0;
}

/// In "Game #3: game=...", the # starts no comment.
bool starts_comment(std::string_view line, std::size_t at) {
    const std::string_view before = text::trim(line.substr(0, at));
    return before.empty() || before.contains('=') || !line.contains('=');
}

void add_word(std::vector<Word>& words, std::string_view written, int line) {
    const std::size_t end = written.find_last_not_of(".:") + 1;
    if (end > 0) words.push_back({.text = written.substr(0, end), .line = line});
    if (end < written.size() && !words.empty()) words.back().is_last = true;
}

/// A key may have other text stuck in front, as in "look:game" or "seed=1,moves".
void make_key(std::vector<Word>& words) {
    const Word word = words.back();
    const std::size_t start = word.text.find_last_of(std::string(marks) + ",.:/&") + 1;
    if (start > 0 && start < word.text.size()) {
        words.back().text = word.text.substr(0, start);
        words.push_back({.text = word.text.substr(start), .line = word.line});
    }
    words.back().is_key = true;
}

void split_line(std::vector<Word>& words, std::string_view line, int number) {
    const std::size_t first_word = words.size();
    if (const std::size_t hash = line.find('#'); hash != std::string_view::npos && starts_comment(line, hash))
        line = line.substr(0, hash);
    constexpr std::size_t longest_mark = 8; // Looking further would make a row of them slow.
    std::size_t start = 0;
    for (std::size_t at = 0; at <= line.size();) {
        const char c = at < line.size() ? line[at] : ' ';
        const std::size_t mark =
            at < line.size() ? length_of_mark(line.substr(at, longest_mark), at > start) : 0;
        if (mark == 0 && c != '=' && c != '#' && !text::is_space(c)) {
            ++at;
            continue;
        }
        add_word(words, line.substr(start, at - start), number);
        // A row of them underlines a title, and "=>" is an arrow.
        const bool is_equals = c == '=' && !line.substr(at + 1).starts_with('=') &&
                               !line.substr(at + 1).starts_with('>') && (at == 0 || line[at - 1] != '=');
        if (is_equals && words.size() > first_word) make_key(words);
        if (mark > 0 && !words.empty()) words.back().is_last = true;
        at += std::max<std::size_t>(mark, 1);
        start = at;
    }
}

} // namespace

std::string unquote(std::string decoded) {
    if (decoded.contains("game=3D")) {
        replace_all(decoded, "=\n", "");
        replace_all(decoded, "=20\n", " \n");
        replace_all(decoded, "=3D", "=");
    }
    for (std::size_t at = 0; (at = decoded.find("://", at)) != std::string::npos;)
        for (; at < decoded.size() && !text::is_space(decoded[at]); ++at) decoded[at] = '/';
    bool at_line_start = true;
    for (char& c : decoded) {
        if (at_line_start && (c == '>' || c == '|')) c = ' ';
        at_line_start = c == '\n' || (at_line_start && text::is_space(c));
    }
    return decoded;
}

std::vector<Word> split_words(std::string_view message, int first_line) {
    std::vector<Word> words;
    for (int number = first_line; !message.empty(); ++number) {
        const std::string_view line = text::take_line(message);
        if (text::trim(line).empty() && !words.empty()) words.back().is_last = true;
        split_line(words, line, number);
    }
    return words;
}

} // namespace glassbox::replay
