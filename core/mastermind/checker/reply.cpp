#include "mastermind/checker/reply.hpp"

#include "mastermind/checker/cues.hpp"
#include "support/text/scan.hpp"
#include "support/text/utf8.hpp"
#include "support/text/words.hpp"

#include <algorithm>
#include <array>

namespace glassbox::mastermind::checker {
namespace {

using text::Token;
using text::TokenKind;

/// What programs put between and around marks.
constexpr std::string_view separators = " \t,;[](){}'\"|";

bool has_lower_case(std::string_view text) {
    return std::ranges::any_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
}

bool is_divider(std::string_view line) {
    constexpr std::size_t shortest = 10;
    return text::words_of(line).empty() && text::tokens_of(line).size() >= shortest;
}

std::vector<std::string> characters_of(std::string_view text) {
    std::vector<std::string> characters;
    while (!text.empty()) {
        characters.emplace_back(
            text.substr(0, text::first_character(text).value_or(text::Character{}).bytes));
        text.remove_prefix(characters.back().size());
    }
    return characters;
}

/// A clue has at most three kinds of mark: exact, misplaced and a filler.
bool could_be_marks(std::string_view chunk) {
    const std::vector<std::string> characters = characters_of(chunk);
    std::set<std::string> kinds(characters.begin(), characters.end());
    const bool is_word =
        text::is_one_of(text::lower(chunk),
                        {"no", "not", "too", "to", "go", "of", "on", "or", "you", "won", "now", "ok"}) ||
        (has_lower_case(chunk) && kinds.size() > 2 && chunk.find_first_of("aeiu") != std::string_view::npos);
    return kinds.size() <= 3 && !is_word;
}

void count(Reply& reply, Sign sign, const std::string& name) {
    ++reply.counts[{sign, name, name}];
}

/// True when the line, after any label, is all marks.
bool count_marks(Reply& reply, std::string_view line) {
    const std::size_t label_end = std::max({line.rfind(':') + 1, line.rfind("->") + 1, line.rfind("=>") + 1});
    const std::vector<std::string_view> chunks =
        text::split(text::trim(line.substr(label_end), label_end > 0 ? " >" : " "), separators);
    if (chunks.size() == 1 && text::number_in(chunks[0]) && cues::counts_rounds(text::lower(line)))
        return false;
    const bool is_pure = std::ranges::all_of(chunks, could_be_marks);
    for (std::string_view chunk : chunks) {
        if (!is_pure && chunk.size() > 1 && chunk.ends_with('.')) chunk.remove_suffix(1);
        if (!is_pure && (has_lower_case(chunk) || !could_be_marks(chunk))) continue;
        for (const std::string& mark : characters_of(chunk)) {
            count(reply, is_pure ? Sign::Mark : Sign::MarkInProse, mark);
            if (!is_pure) continue;
            if (text::is_one_of(mark, {"O", "o", "0", "#"})) reply.marks += mark == "#" ? '#' : 'O';
            if (!text::words_of(mark).empty())
                reply.wording.insert(text::is_digit(mark.front()) ? "0" : mark);
        }
    }
    return is_pure;
}

/// The words from `at`, going by `step`, up to a number or the end of the clause.
Counter label_at(std::span<const Token> tokens, std::ptrdiff_t at, std::ptrdiff_t step) {
    std::vector<std::string_view> words;
    for (; at >= 0 && at < std::ssize(tokens); at += step) {
        const Token& token = tokens[at];
        if (text::number_in(token.text) || text::is_one_of(token.text, {",", ".", "!", ";", "|", "no"}))
            break;
        if (token.kind == TokenKind::Word && token.text != "and") words.push_back(token.text);
    }
    if (step < 0) std::ranges::reverse(words);

    Counter counter{.sign = Sign::Number};
    constexpr std::size_t stem = 5;
    for (std::string_view word : words) {
        counter.name.append(counter.name.empty() ? "" : " ").append(word);
        if (text::is_one_of(word, {"is", "are", "was", "were", "has", "have", "est", "sont"})) continue;
        if (word.size() > 1 && word.ends_with('s')) word.remove_suffix(1);
        counter.key.append(word.substr(0, stem)).append(" ");
    }
    return counter;
}

void count_numbers(Reply& reply, std::string_view line) {
    const std::vector<Token> tokens = text::tokens_of(line);
    const std::vector<std::string_view> words = text::words_of(line);
    const bool labels_come_first = !words.empty() && text::number_in(words.back());
    for (std::ptrdiff_t at = 0; at < std::ssize(tokens); ++at) {
        const std::optional<int> number = text::number_in(tokens[at].text);
        if (!number) continue;
        const Counter after = label_at(tokens, at + 1, 1);
        const bool follows_label =
            at > 0 && text::is_one_of(tokens[at - 1].text, {":", "="}) &&
            (after.name.empty() ||
             line.find_first_of(":=", tokens[at].text.data() - line.data()) != std::string_view::npos);
        Counter counter = labels_come_first || follows_label ? label_at(tokens, at - 1, -1) : after;

        // Numbers with one label, or with none, are told apart by their order. A lone one is no part of a
        // pair.
        if (counter.name.empty() && words.size() == 1) counter.key = "alone";
        constexpr std::array<std::string_view, 4> ordinals{"first", "second", "third", "fourth"};
        for (const std::string_view ordinal : ordinals) {
            const bool is_named = !counter.name.empty() && ordinal == ordinals.front();
            if (reply.counts
                    .emplace(
                        Counter{Sign::Number, counter.key, is_named ? counter.name : std::string(ordinal)},
                        *number)
                    .second)
                break;
            counter.key += '+';
        }
    }
}

void count_words(Reply& reply, std::string_view line, bool is_marks) {
    std::string sentence;
    for (const Token& token : text::tokens_of(is_marks ? line.substr(0, line.rfind(':') + 1) : line)) {
        if (token.kind == TokenKind::Number) reply.wording.insert("0");
        if (token.kind != TokenKind::Word) continue;
        reply.wording.emplace(token.text);
        count(reply, Sign::Word, std::string(token.text));
        if (token.text.size() > 1) sentence.append(sentence.empty() ? "" : " ").append(token.text);
    }
    if (!sentence.empty()) count(reply, Sign::Sentence, sentence);
}

} // namespace

Reply read_reply(std::span<const std::string> lines) {
    // No clue is this long, and the limits keep a flood from costing much.
    constexpr std::size_t most_lines = 40;
    constexpr std::size_t longest_line = 300;

    Reply reply{.opens_blank = !lines.empty() && text::trim(lines.front()).empty()};
    bool is_first = true;
    for (const std::string& whole : lines.first(std::min(lines.size(), most_lines))) {
        const std::string_view line = text::trim(std::string_view(whole).substr(0, longest_line));
        if (line.empty() || is_divider(line)) continue;
        const std::string lowered = text::lower(line);
        if (std::exchange(is_first, false)) reply.refuses = cues::refuses(lowered);
        count_words(reply, lowered, count_marks(reply, line));
        count_numbers(reply, lowered);
    }
    return reply;
}

} // namespace glassbox::mastermind::checker
