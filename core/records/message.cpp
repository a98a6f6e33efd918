#include "records/message.hpp"

#include "records/link.hpp"
#include "records/record.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <set>

namespace glassbox {
namespace {

// Step 1: cut the message into words, without what mail and chat programs put around them.

struct Word {
    std::string_view text; ///< Without the punctuation around it, but with a comma that ends it.
    int line = 0;
    bool is_key = false;  ///< An '=' follows it.
    bool is_last = false; ///< A full stop, a bracket, a quotation mark or a blank line follows it.
};

using Words = std::span<const Word>;

constexpr std::string_view marks = "\"'`()[]{}<>*_~|!?;";

/// How many bytes at the start of `rest` are a mark that no key or value holds, such as a bracket or an
/// emoji. A mark in the middle of a word is a typing error, and stays so that it is reported.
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
    constexpr std::size_t longest_mark = 8; // Without a limit, a long row of marks takes quadratic time.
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
        // "====" underlines a title, and "=>" is an arrow.
        const bool is_equals = c == '=' && !line.substr(at + 1).starts_with('=') &&
                               !line.substr(at + 1).starts_with('>') && (at == 0 || line[at - 1] != '=');
        if (is_equals && words.size() > first_word) make_key(words);
        if (mark > 0 && !words.empty()) words.back().is_last = true;
        at += std::max<std::size_t>(mark, 1);
        if (is_byte_before_key(line, at)) ++at;
        start = at;
    }
}

/// Blanks out the marks that quote a line, and web addresses, which hold pairs of their own.
std::string unquote(std::string decoded) {
    for (std::size_t at = 0; (at = decoded.find("://", at)) != std::string::npos;)
        for (; at < decoded.size() && !text::is_space(decoded[at]); ++at) decoded[at] = '/';
    bool at_line_start = true;
    for (char& c : decoded) {
        if (at_line_start && (c == '>' || c == '|')) c = ' ';
        at_line_start = c == '\n' || (at_line_start && text::is_space(c));
    }
    return decoded;
}

/// The words point into `message`. Comments are left out.
std::vector<Word> split_words(std::string_view message, int first_line) {
    std::vector<Word> words;
    for (int number = first_line; !message.empty(); ++number) {
        const std::string_view line = text::take_line(message);
        if (text::trim(line).empty() && !words.empty()) words.back().is_last = true;
        split_line(words, line, number);
    }
    return words;
}

// Step 2: read a run of pairs from the words.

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

/// Whether there is a word at `index`, and it is this key in any letter case.
bool is_key(Words words, std::size_t index, std::string_view name) {
    return index < words.size() && words[index].is_key && text::lower(words[index].text) == name;
}

/// The words from a run's first key up to the word after its last value.
struct WordRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

/// Reads runs of pairs, taking each value as one game writes it.
class PairReader {
public:
    PairReader(Words words, const GameKind& kind) : words_(words), kind_(kind) {}

    /// The run of pairs that holds the key at `anchor`. It starts no earlier than `from`.
    [[nodiscard]] WordRange run_around(std::size_t anchor, std::size_t from) const {
        WordRange run{from, from};
        while (run.end <= anchor || (run.end < words_.size() && words_[run.end].is_key)) {
            const std::size_t key = run.end;
            if (key > anchor && starts_a_record(key)) break;
            run.end = words_[key].is_key ? end_of_value(key) : key + 1;
            // A stray is a plain word, or an unknown key with no value, as in "mine = game=...".
            const bool is_stray = run.end == key + 1 && !(words_[key].is_key && is_own_key(key));
            if (key < anchor && is_stray) run.begin = run.end;
        }
        return run;
    }

    [[nodiscard]] FoundRecord read(WordRange run) const {
        FoundRecord found;
        for (std::size_t key = run.begin; key < run.end && found.pairs.size() < text::max_pairs;
             key = end_of_value(key)) {
            text::Pair pair{.key = text::lower(words_[key].text), .line = words_[key].line};
            const std::size_t end = end_of_value(key);
            const std::size_t trailing =
                pair.key == "moves" && end == run.end ? first_trailing_word(key, end) : end;
            for (std::size_t index = key + 1; index < trailing; ++index)
                pair.value += index == key + 1 ? std::string(words_[index].text) : with_space(index);
            pair.value = text::trim(pair.value, ",;&");
            if (trailing < end) add_trailing_words(found, key, trailing, end);
            found.pairs.push_back(std::move(pair));
        }
        return found;
    }

    /// Refuses a run if words outside it seem to be a part of it.
    [[nodiscard]] Expected<void> require_whole(WordRange run, const text::Pairs& pairs) const {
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

        // The next word may be a key without its '=', moves without their key, or the rest of a number.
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

private:
    [[nodiscard]] bool is_own_key(std::size_t index) const {
        return is_key_of(kind_, text::lower(words_[index].text));
    }

    [[nodiscard]] bool starts_a_record(std::size_t key) const {
        return is_key(words_, key, "game") ||
               (is_key(words_, key, "glassbox") && is_key(words_, key + 2, "game"));
    }

    [[nodiscard]] bool looks_like_moves(std::size_t index) const {
        return std::ranges::all_of(words_[index].text, [&](char c) {
            return c == ',' || text::lower(c) == 'q' || kind_.move_characters.contains(text::lower(c));
        });
    }

    [[nodiscard]] bool sentence_goes_on(std::size_t index) const {
        return !words_[index].is_last && index + 1 < words_.size() &&
               words_[index + 1].line == words_[index].line;
    }

    /// The word at `index`, after the separator and the line breaks that come before it.
    [[nodiscard]] std::string with_space(std::size_t index) const {
        const int lines = words_[index].line - words_[index - 1].line;
        return (words_[index - 1].text.ends_with(',') ? "," : " ") + std::string(lines, '\n') +
               std::string(words_[index].text);
    }

    /// Whether the word at `index` continues the value of `key`.
    [[nodiscard]] bool continues(std::size_t key, std::size_t index) const {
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

    [[nodiscard]] std::size_t end_of_value(std::size_t key) const {
        std::size_t end = key + 1;
        while (end < words_.size() && !words_[end].is_key && (end == key + 1 || continues(key, end))) ++end;
        return end;
    }

    /// Where the trailing words begin: they are the last few words of the moves, on the last line of those.
    [[nodiscard]] std::size_t first_trailing_word(std::size_t key, std::size_t end) const {
        constexpr std::size_t most = 4;
        std::size_t first = end;
        while (first > key + 2 && end - first < most && words_[first - 1].line == words_[end - 1].line)
            --first;
        return first;
    }

    void add_trailing_words(FoundRecord& found, std::size_t key, std::size_t trailing,
                            std::size_t end) const {
        for (std::size_t index = trailing; index < end; ++index)
            found.trailing_words.push_back(with_space(index));
        found.sentence_goes_on = sentence_goes_on(end - 1);

        constexpr std::size_t longest_word = 4; // English words made of moves, such as "adds", are no longer.
        const std::string_view last = words_[end - 1].text;
        if (!found.sentence_goes_on || has_digit(last) || last.size() > longest_word) return;
        const bool follows_moves_in_one_piece =
            end == key + 3 && words_[key + 1].text.size() > 1 && words_[key + 1].line == words_[end - 1].line;
        found.likeness = follows_moves_in_one_piece ? Likeness::Words : Likeness::Either;
    }

    Words words_;
    const GameKind& kind_;
};

// Step 3: tell one record from the next. The pair that names a game is its record's anchor.

/// The game that the pair at `index` names; null when it is no such pair.
const GameKind* game_named_at(Words words, std::size_t index, const GameList& games) {
    if (!is_key(words, index, "game") || index + 1 == words.size()) return nullptr;
    return find_game(games, text::trim(words[index + 1].text, ",;&")).value_or(nullptr);
}

/// The record without its spacing, so that it equals a quoted copy that a reply has wrapped differently.
std::string without_layout(const FoundRecord& found) {
    std::string written = text::write_pairs(found.pairs);
    for (const std::string& trailing : found.trailing_words) written += trailing;
    std::erase_if(written, [](char c) { return c == ',' || text::is_space(c); });
    return text::lower(written);
}

/// A pair with its key or its value misspelt is an anchor too, if another key of a record is next to it.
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
        // Any other repeated key is a typing error, which stays in this record so that it is reported.
        constexpr std::size_t two_pairs = 4;
        const bool may_open = words[index].line > words[index - 1].line || next - index <= two_pairs;
        if (is_key(words, index, "glassbox") || (!is_new && may_open)) return index;
    }
    return limit;
}

/// Reads the one record in `words`. Other people's messages surround it, so stray parts of it are looked for
/// only on its own lines.
FoundRecord read_one(Words words, std::size_t anchor, const GameList& games) {
    const GameKind* const named = game_named_at(words, anchor, games);
    const GameKind& kind = named != nullptr ? *named : *games.front();
    const PairReader reader(words, kind);
    const WordRange run = reader.run_around(anchor, 0);
    FoundRecord found = reader.read(run);
    // A check shows by itself whether the record is whole.
    if (named == nullptr || find_pair(found.pairs, "check") != nullptr) return found;
    std::size_t first = run.begin;
    std::size_t end = run.end;
    while (first > 0 && words[first - 1].line == words[run.begin].line) --first;
    // If the record has no moves, look further, or moves that stand apart would be lost silently.
    const bool lacks_moves = find_pair(found.pairs, "moves") == nullptr;
    while (end < words.size() && (lacks_moves || words[end].line == words[run.end - 1].line)) ++end;
    const PairReader own_lines(words.subspan(first, end - first), kind);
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
        const PairReader reader(words, *kind);
        const WordRange run = reader.run_around(index, read_to);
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
    if (has_link(decoded)) return true;
    const std::string message = shield_names(unquote(std::move(decoded)));
    if (!message.contains('=')) return false;
    const std::vector<Word> words = split_words(message, 1);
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

} // namespace glassbox
