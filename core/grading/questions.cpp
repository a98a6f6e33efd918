#include "grading/questions.hpp"

#include "support/text/scan.hpp"

#include <algorithm>
#include <ranges>

namespace glassbox::grading {
namespace {

using text::is_one_of;
using text::mentions;
using text::Phrases;
using Words = std::vector<std::string_view>;

/// The lines that have words, from the bottom up, as far as a menu could reach.
std::vector<std::string_view> last_lines(std::string_view screen) {
    constexpr std::size_t longest_menu = 12;
    std::vector<std::string_view> lines;
    for (const std::string_view line : text::split(screen, "\n") | std::views::reverse) {
        if (!text::words_of(line).empty()) lines.push_back(line);
        if (lines.size() == longest_menu) break;
    }
    return lines;
}

Words::const_iterator find_word(const Words& words, Phrases wanted) {
    return std::ranges::find_if(words,
                                [&](std::string_view word) { return is_one_of(text::lower(word), wanted); });
}

bool has_word(std::string_view line, Phrases wanted) {
    const Words words = text::words_of(line);
    return find_word(words, wanted) != words.end();
}

/// Whether `word`, a part of `line`, is one character that is not English: not the end of "let's" or "a
/// game".
bool is_key(std::string_view word, std::string_view line) {
    const auto at = static_cast<std::size_t>(word.data() - line.data());
    const bool ends_a_word = at >= 2 && line[at - 1] == '\'' && !line.substr(at + 1).starts_with('\'');
    return word.size() == 1 && !ends_a_word && !text::opens_with(line.substr(at), {"a ", "I "});
}

/// A line puts all its keys before their meanings or all after them, and its last word shows which.
std::optional<std::string> key_in(std::string_view line, Phrases wanted) {
    constexpr std::size_t furthest = 5; // As in "1 if you want to play".
    const Words words = text::words_of(line);
    for (std::size_t at = 0; at < words.size(); ++at) {
        if (!is_one_of(text::lower(words[at]), wanted)) continue;
        const bool keys_follow = is_key(words.back(), line);
        for (std::size_t gap = 1; gap <= std::min(furthest, keys_follow ? words.size() - 1 - at : at); ++gap)
            if (const std::string_view word = words[keys_follow ? at + gap : at - gap]; is_key(word, line))
                return std::string(word);
    }
    return std::nullopt;
}

/// Stricter than `key_for`, because rules and stories speak of playing too: the key must open its line.
std::optional<std::string> menu_key(std::string_view screen, Phrases wanted) {
    constexpr std::size_t longest_entry = 10;
    std::optional<std::string> key;
    for (const std::string_view line : last_lines(screen)) {
        const Words words = text::words_of(line);
        if (words.size() < 2 || words.size() > longest_entry || mentions(text::lower(line), {"how to"}))
            continue;
        const bool is_order = is_one_of(text::lower(words[0]), {"press", "enter", "type"});
        if (const std::string_view first = words[is_order ? 1 : 0]; key_in(line, wanted) == first)
            key = first;
    }
    return key;
}

} // namespace

std::string question_on(std::string_view screen) {
    for (const std::string_view line : text::split(screen, "\n") | std::views::reverse)
        if (!text::words_of(line).empty()) return text::lower(text::trim(line));
    return {};
}

std::optional<std::string> key_for(std::string_view screen, Phrases wanted) {
    for (const std::string_view line : last_lines(screen))
        if (std::optional<std::string> key = key_in(line, wanted)) return key;
    return std::nullopt;
}

std::string agree(std::string_view screen, bool yes) {
    const std::string_view letter = yes ? "y" : "n";
    const std::string_view word = yes ? "yes" : "no";
    const std::vector<std::string_view> lines = last_lines(screen);
    const Words words = lines.empty() ? Words{} : text::words_of(lines.front());
    if (const auto offered = find_word(words, {letter}); offered != words.end()) return std::string(*offered);
    if (std::optional<std::string> key = key_for(screen, {word, yes ? "true" : "false"})) return *key;
    if (const auto offered = find_word(words, {word}); offered != words.end()) return std::string(*offered);
    return (yes ? key_for(screen, {"play", "again", "continue", "new", "start", "restart", "replay"})
                : key_for(screen, {"quit", "exit", "stop"}))
        .value_or(std::string(letter));
}

std::optional<std::string> usual_answer(std::string_view screen) {
    const std::string question = question_on(screen);
    if (mentions(question, {"press enter", "hit enter", "any key", "enter to ", "press return"})) return "";
    if (mentions(question, {"any number"})) return "1";
    if (has_word(question, {"name", "username", "nickname"})) return "Ada";
    if (has_word(question, {"yes", "true"}) || mentions(question, {"y/n", "y or n", "(y)", "[y]", "'y'"}))
        return agree(screen, !mentions(question, {"instruction", "rules", "help", "cheat", "debug", "load",
                                                  "change", "your own", "to quit?", "to exit?"}));
    // The usual level comes before the easy one, which may bend the rules that are graded.
    for (const Phrases wanted : {Phrases{"play", "start", "new", "begin"},
                                 Phrases{"classic", "normal", "standard", "medium"}, Phrases{"easy"}})
        if (std::optional<std::string> key = menu_key(screen, wanted)) return key;
    if (has_word(question, {"ready"}) || mentions(question, {"want to play", "like to play"})) return "y";
    return std::nullopt;
}

std::vector<std::string> answers_in(std::string_view list) {
    std::vector<std::string> answers;
    while (!list.empty()) {
        answers.emplace_back(list.substr(0, list.find(',')));
        list.remove_prefix(std::min(answers.back().size() + 1, list.size()));
    }
    return answers;
}

} // namespace glassbox::grading
