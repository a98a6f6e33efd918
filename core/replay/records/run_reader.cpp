#include "replay/records/run_reader.hpp"

#include "replay/records/keys.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

namespace glassbox::replay {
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
    for (std::size_t index = loose; index < end; ++index) found.loose_ends.push_back(with_space(index));
    found.sentence_goes_on = sentence_goes_on(end - 1);

    constexpr std::size_t longest_word = 4; // That can be spelt with a few keys' letters, such as "adds".
    const std::string_view last = words_[end - 1].text;
    if (!found.sentence_goes_on || has_digit(last) || last.size() > longest_word) return;
    const bool follows_moves_in_one_piece =
        end == key + 3 && words_[key + 1].text.size() > 1 && words_[key + 1].line == words_[end - 1].line;
    found.likeness = follows_moves_in_one_piece ? Likeness::Words : Likeness::Either;
}

} // namespace glassbox::replay
