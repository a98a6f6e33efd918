#include "records/message.hpp"

#include "records/link.hpp"
#include "records/record.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <set>

namespace glassbox {
namespace {

/// The game that the pair at `index` names; null when it is no such pair.
const GameKind* game_named_at(Words words, std::size_t index, const GameList& games) {
    if (!is_key(words, index, "game") || index + 1 == words.size()) return nullptr;
    return find_game(games, text::trim(words[index + 1].text, ",;&")).value_or(nullptr);
}

/// As when a reply quotes the record that it repeats, perhaps wrapped in other places.
std::string without_layout(const FoundRecord& found) {
    std::string written = text::write_pairs(found.pairs);
    for (const std::string& loose : found.trailing_words) written += loose;
    std::erase_if(written, [](char c) { return c == ',' || text::is_space(c); });
    return text::lower(written);
}

/// The pair that names a game stands for its record, even with one of its halves misspelt.
bool is_anchor(Words words, std::size_t index, const GameList& games) {
    if (!words[index].is_key) return false;
    const auto is_record_key = [&](std::size_t at) {
        return at < words.size() && words[at].is_key && is_key_of_any(games, text::lower(words[at].text));
    };
    const bool has_neighbour = is_record_key(index + 2) || (index >= 2 && is_record_key(index - 2));
    if (is_key(words, index, "game")) return has_neighbour || game_named_at(words, index, games) != nullptr;
    return has_neighbour && index + 1 < words.size() && !is_record_key(index) &&
           std::ranges::contains(games, text::lower(words[index + 1].text), &GameKind::name);
}

/// Where the record of the anchor `next` begins: at a key that the one before already has, after the last
/// blank line, or with its own line, whichever comes first.
std::size_t border(Words words, std::size_t anchor, std::size_t next, std::size_t begin) {
    std::size_t limit = next;
    if (words[next].line > words[anchor].line)
        while (words[limit - 1].line == words[next].line) --limit;
    for (std::size_t index = limit; index > anchor; --index)
        if (words[index].line > words[index - 1].line + 1) {
            limit = index;
            break;
        }
    std::set<std::string> keys;
    for (std::size_t index = begin; index < limit; ++index) {
        if (!words[index].is_key) continue;
        const bool is_new = keys.insert(text::lower(words[index].text)).second;
        if (index <= anchor) continue;
        // Elsewhere a repeated key is a slip, which must stay to be reported.
        constexpr std::size_t two_pairs = 4;
        const bool may_open = words[index].line > words[index - 1].line || next - index <= two_pairs;
        if (is_key(words, index, "glassbox") || (!is_new && may_open)) return index;
    }
    return limit;
}

/// The one record in `words`. Other people's words stand around it, so only its own lines must be whole.
FoundRecord read_one(Words words, std::size_t anchor, const GameList& games) {
    const GameKind* const named = game_named_at(words, anchor, games);
    const GameKind& kind = named != nullptr ? *named : *games.front();
    const RunReader reader(words, kind);
    const RunReader::Run run = reader.run_around(anchor, 0);
    FoundRecord found = reader.read(run);
    if (named == nullptr) return found;
    if (find_pair(found.pairs, "check") != nullptr) {
        // The check shows whether it is whole, so a foreign pair on a later line can be the next message.
        const text::Pair* const moves = find_pair(found.pairs, "moves");
        for (std::size_t index = anchor + 1; moves != nullptr && index < run.end; ++index)
            if (words[index].is_key && words[index].line > moves->line &&
                !is_key_of(kind, text::lower(words[index].text)))
                return RunReader(words.first(index), kind).read({run.begin, index});
        return found;
    }
    std::size_t first = run.begin;
    std::size_t end = run.end;
    while (first > 0 && words[first - 1].line == words[run.begin].line) --first;
    // Moves that stand apart would otherwise be lost without a word.
    const bool lacks_moves = find_pair(found.pairs, "moves") == nullptr;
    while (end < words.size() && (lacks_moves || words[end].line == words[run.end - 1].line)) ++end;
    const RunReader own_lines(words.subspan(first, end - first), kind);
    if (const Expected<void> whole =
            own_lines.require_whole({run.begin - first, run.end - first}, found.pairs);
        !whole)
        found.gap = whole.error();
    return found;
}

} // namespace

Expected<std::optional<FoundRecord>> find_record(std::string decoded, int first_line, const GameList& games) {
    const std::string message = shield_names(unquote(std::move(decoded)));
    const std::vector<Word> words = split_words(message, first_line);
    std::optional<FoundRecord> first;
    std::string first_text;
    Expected<void> whole;
    std::size_t read_to = 0;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const GameKind* kind = game_named_at(words, index, games);
        if (kind == nullptr) continue;
        const RunReader reader(words, *kind);
        const RunReader::Run run = reader.run_around(index, read_to);
        read_to = run.end;
        FoundRecord found = reader.read(run);
        if (!first) {
            whole = reader.require_whole(run, found.pairs);
            first_text = without_layout(found);
            first = std::move(found);
        } else if (without_layout(found) != first_text) {
            return std::unexpected(
                text::at_line(words[index].line, {"a second record starts here; give one at a time"}));
        }
    }
    return whole.transform([&] { return std::move(first); });
}

void find_records(std::string decoded, int first_line, const GameList& games,
                  const std::function<bool(int line, const FoundRecord&)>& take) {
    const std::string message = shield_names(unquote(std::move(decoded)));
    const std::vector<Word> all = split_words(message, first_line);
    const Words words = all;
    const auto anchor_from = [&](std::size_t index) {
        while (index < words.size() && !is_anchor(words, index, games)) ++index;
        return index;
    };
    std::size_t begin = 0;
    for (std::size_t anchor = anchor_from(0); anchor < words.size();) {
        const std::size_t next = anchor_from(anchor + 1);
        const std::size_t end = next == words.size() ? next : border(words, anchor, next, begin);
        if (!take(words[anchor].line, read_one(words.subspan(begin, end - begin), anchor - begin, games)))
            return;
        begin = end;
        anchor = next;
    }
}

bool is_meant_as_record(std::string_view bytes, const GameList& games) {
    std::string decoded = text::decode(bytes);
    if (!take_links(decoded).empty()) return true;
    const std::string message = shield_names(unquote(std::move(decoded)));
    if (!message.contains('=')) return false;
    const std::vector<Word> words = split_words(message);
    bool has_telling_key = false;
    std::size_t keys = 0;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (game_named_at(words, index, games) != nullptr) return true;
        if (!words[index].is_key) continue;
        const std::string key = text::lower(words[index].text);
        if (!is_key_of_any(games, key)) continue;
        ++keys;
        has_telling_key = has_telling_key || key == "glassbox" || key == "game" || key == "moves";
    }
    // A program's output may say "seed = 42" and "game = 1" too, but says much else.
    constexpr std::size_t most_words_a_key = 10;
    return has_telling_key && keys >= 2 && words.size() <= keys * most_words_a_key;
}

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

/// In Big5 and Shift-JIS a character's second byte may be a letter, which decoding leaves stuck to the next
/// word. For example, a full-width colon before "game=" gives the replacement character and "Ggame=".
bool is_byte_before_key(std::string_view line, std::size_t at) {
    if (at >= line.size() || !line.substr(0, at).ends_with(text::replacement_character)) return false;
    constexpr std::size_t longest_key = 10;
    const std::string_view next = line.substr(at + 1, longest_key);
    return std::ranges::contains(common_keys, text::lower(next.substr(0, next.find('='))));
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
        if (is_byte_before_key(line, at)) ++at;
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

namespace {

using Likeness = FoundRecord::Likeness;

bool has_digit(std::string_view word) {
    return std::ranges::any_of(word, text::is_digit);
}

bool has_capital(std::string_view word) {
    return text::lower(word) != word;
}

std::unexpected<Error> fault(const Word& word, std::string cause) {
    return std::unexpected(text::at_line(word.line, {std::move(cause)}));
}

} // namespace

bool is_key(Words words, std::size_t index, std::string_view name) {
    return index < words.size() && words[index].is_key && text::lower(words[index].text) == name;
}

RunReader::Run RunReader::run_around(std::size_t anchor, std::size_t from) const {
    Run run{from, from};
    while (run.end <= anchor || (run.end < words_.size() && words_[run.end].is_key)) {
        const std::size_t key = run.end;
        if (key > anchor && (starts_a_record(key) || is_in_other_paragraph(key, key))) break;
        run.end = words_[key].is_key ? end_of_value(key) : key + 1;
        // Words, or the "mine =" of "mine = game=...".
        const bool is_stray = run.end == key + 1 && !(words_[key].is_key && is_own_key(key));
        if (key < anchor && (is_stray || is_in_other_paragraph(key, run.end))) run.begin = run.end;
    }
    return run;
}

FoundRecord RunReader::read(Run run) const {
    FoundRecord found;
    for (std::size_t key = run.begin; key < run.end && found.pairs.size() < text::max_pairs;
         key = end_of_value(key)) {
        text::Pair pair{.key = text::lower(words_[key].text), .line = words_[key].line};
        const std::size_t end = end_of_value(key);
        const std::size_t loose = pair.key == "moves" && end == run.end ? first_loose_end(key, end) : end;
        for (std::size_t index = key + 1; index < loose; ++index)
            pair.value += index == key + 1 ? std::string(words_[index].text) : with_space(index);
        pair.value = text::trim(pair.value, ",;&");
        if (loose < end) describe_loose_ends(found, key, loose, end);
        found.pairs.push_back(std::move(pair));
    }
    return found;
}

Expected<void> RunReader::require_whole(Run run, const text::Pairs& pairs) const {
    const auto is_missing = [&](std::size_t index) {
        const std::string key = text::lower(words_[index].text);
        const bool changes_the_game =
            key == "seed" || key == "puzzle" || key == "moves" || kind_.setting(key) != nullptr;
        return changes_the_game && text::find_pair(pairs, key) == nullptr;
    };
    const auto stray = [&](std::size_t index) {
        return fault(words_[index], "expected key=value, not " + text::quote(words_[index].text));
    };
    for (std::size_t index = 0; index < words_.size(); ++index)
        if (words_[index].is_key && (index < run.begin || index >= run.end) && is_missing(index))
            return fault(words_[index],
                         text::format("other words stand between {} and the rest of the record",
                                      text::quote(words_[index].text)));

    // A key without its '=', moves without their key, or the rest of a number.
    const std::size_t next = run.end;
    if (next == words_.size() || words_[next - 1].is_last) return {};
    if (is_missing(next) && next + 1 < words_.size() &&
        (looks_like_moves(next + 1) || has_digit(words_[next + 1].text)))
        return stray(next);
    const bool could_be_value = (looks_like_moves(next) && !has_capital(words_[next].text)) ||
                                std::ranges::all_of(words_[next].text, text::is_digit);
    if (could_be_value && text::find_pair(pairs, "moves") == nullptr &&
        (!sentence_goes_on(next) || looks_like_moves(next + 1)))
        return stray(next);
    return {};
}

bool RunReader::is_own_key(std::size_t index) const {
    return is_key_of(kind_, text::lower(words_[index].text));
}

bool RunReader::is_in_other_paragraph(std::size_t key, std::size_t border) const {
    if (is_own_key(key) || words_[border].line < words_[border - 1].line + 2) return false;
    const std::size_t beside = border == key ? key + 2 : key - 1;
    return beside < words_.size() && words_[beside].line == words_[key].line && !words_[beside].is_key;
}

bool RunReader::starts_a_record(std::size_t key) const {
    return is_key(words_, key, "game") ||
           (is_key(words_, key, "glassbox") && is_key(words_, key + 2, "game"));
}

bool RunReader::looks_like_moves(std::size_t index) const {
    return std::ranges::all_of(words_[index].text, [&](char c) {
        return c == ',' || text::lower(c) == 'q' || kind_.move_characters.contains(text::lower(c));
    });
}

bool RunReader::sentence_goes_on(std::size_t index) const {
    return !words_[index].is_last && index + 1 < words_.size() &&
           words_[index + 1].line == words_[index].line;
}

std::string RunReader::with_space(std::size_t index) const {
    const int lines = words_[index].line - words_[index - 1].line;
    return (words_[index - 1].text.ends_with(',') ? "," : " ") + std::string(lines, '\n') +
           std::string(words_[index].text);
}

bool RunReader::continues(std::size_t key, std::size_t index) const {
    const std::string name = text::lower(words_[key].text);
    const std::string_view word = words_[index].text;
    const Word& before = words_[index - 1];
    if (word == ",") return true;
    if (name != "moves" && name != kind_.setup.name) return false;
    // After a comma even a mistyped entry belongs to the list, so that it is reported and not dropped.
    if (before.text.ends_with(',') && has_digit(word) && has_digit(words_[key + 1].text)) return true;
    if (before.is_last || !looks_like_moves(index)) return false;
    if (name != "moves") return before.text.size() == 1 && text::trim(word, ",").size() == 1;
    // "Dad" and "As" are words, unless the moves are in capitals too.
    return has_digit(word) || text::lower(word) == "q" ||
           has_capital(word) == has_capital(words_[key + 1].text);
}

std::size_t RunReader::end_of_value(std::size_t key) const {
    std::size_t end = key + 1;
    while (end < words_.size() && !words_[end].is_key && (end == key + 1 || continues(key, end))) ++end;
    return end;
}

std::size_t RunReader::first_loose_end(std::size_t key, std::size_t end) const {
    constexpr std::size_t most = 4;
    std::size_t first = end;
    while (first > key + 2 && end - first < most && words_[first - 1].line == words_[end - 1].line) --first;
    return first;
}

void RunReader::describe_loose_ends(FoundRecord& found, std::size_t key, std::size_t loose,
                                    std::size_t end) const {
    for (std::size_t index = loose; index < end; ++index) found.trailing_words.push_back(with_space(index));
    found.sentence_goes_on = sentence_goes_on(end - 1);

    constexpr std::size_t longest_word = 4; // That can be spelt with a few keys' letters, such as "adds".
    const std::string_view last = words_[end - 1].text;
    if (!found.sentence_goes_on || has_digit(last) || last.size() > longest_word) return;
    const bool follows_moves_in_one_piece =
        end == key + 3 && words_[key + 1].text.size() > 1 && words_[key + 1].line == words_[end - 1].line;
    found.likeness = follows_moves_in_one_piece ? Likeness::Words : Likeness::Either;
}

} // namespace glassbox
