#include "grading/questions.hpp"

#include "support/text/scan.hpp"
#include "support/text/words.hpp"

#include <algorithm>
#include <ranges>

namespace glassbox::grading {
namespace {

using text::mentions;

/// The key of the entry, among the screen's last lines, that has one of these words: the 1 of "1. Play".
std::optional<std::string> menu_key(std::string_view screen, text::Phrases wanted) {
    constexpr int longest_menu = 12;
    std::optional<std::string> key;
    for (const std::string_view line :
         text::split(screen, "\n") | std::views::reverse | std::views::take(longest_menu)) {
        const std::vector<std::string_view> words = text::words_of(line);
        const std::string lowered = text::lower(line);
        if (words.size() < 2 || !mentions(lowered, wanted) || mentions(lowered, {"how to"})) continue;
        const bool is_order = text::is_one_of(text::lower(words[0]), {"press", "enter", "type"});
        if (const std::string_view first = words[is_order ? 1 : 0]; first.size() == 1) key = first;
    }
    return key;
}

} // namespace

std::string question_on(std::string_view screen) {
    for (const std::string_view line : text::split(screen, "\n") | std::views::reverse)
        if (!text::words_of(line).empty()) return text::lower(text::trim(line));
    return {};
}

std::string agree(std::string_view screen, bool yes) {
    const std::string question = question_on(screen);
    const std::string_view letter = yes ? "y" : "n";
    const std::string_view word = yes ? "yes" : "no";
    const std::vector<std::string_view> words =
        text::words_of(screen.substr(text::lower(screen).rfind(question)));
    for (const std::string_view wanted : {letter, word})
        for (std::size_t at = 0; at < words.size(); ++at) {
            if (text::lower(words[at]) != wanted) continue;
            // "1 for yes" and "1 = yes" want the number.
            for (const std::size_t back : {1U, 2U})
                if (wanted == word && at >= back && text::is_one_of(words[at - back], {"0", "1", "2"}))
                    return std::string(words[at - back]);
            return std::string(words[at]);
        }
    return std::string(letter);
}

std::optional<std::string> usual_answer(std::string_view screen) {
    const std::string question = question_on(screen);
    if (mentions(question, {"press enter", "hit enter", "any key", "enter to ", "press return"})) return "";
    if (mentions(question, {"name"})) return "Ada";
    if (mentions(question, {"y/n", "yes", "y or n", "(y)", "[y]", "'y'"}))
        return agree(screen, !mentions(question, {"instruction", "rules", "help", "cheat", "debug", "load"}));
    if (std::optional<std::string> key = menu_key(screen, {"play", "start", "new game", "begin", "easy"}))
        return key;
    if (mentions(question, {"ready", "want to play", "like to play"})) return "y";
    return std::nullopt;
}

} // namespace glassbox::grading
