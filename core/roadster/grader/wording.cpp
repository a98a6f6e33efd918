#include "roadster/grader/wording.hpp"

#include "grading/questions.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::roadster::grader {
namespace {

using text::is_one_of;
using text::mentions;

/// 1 for warmer and -1 for colder. A line that says both, or speaks of somebody else, is no hint.
int warmth_of(std::string_view line) {
    if (mentions(line, {"elon", "musk", "yugo", "pinto", "footstep", "snor"}) && !line.contains("roadster"))
        return 0;
    bool is_warm = false;
    bool is_cold = mentions(line, {"turn around", "wrong way", "wrong direction", "away from"});
    int sign = 1;
    for (const std::string_view word : text::words_of(line)) {
        if (is_one_of(word, {"not", "t"}) && !is_warm && !is_cold) sign = -1; // The t of "aren't".
        is_warm |= is_one_of(word, {"warmer", "warm", "hotter", "hot", "closer", "nearer"});
        is_cold |= is_one_of(word, {"colder", "cold", "cooler", "farther", "further"});
    }
    return sign * (static_cast<int>(is_warm) - static_cast<int>(is_cold));
}

/// "Times you found the Roadster: 0" is no win.
bool is_tally(std::string_view line) {
    const std::size_t colon = line.find(':');
    const std::string_view value = colon == line.npos ? "" : text::trim(line.substr(colon + 1));
    return mentions(line, {"times", " time.", "number of"}) || (!value.empty() && text::is_digit(value[0]));
}

std::size_t first_mention(std::string_view told, text::Phrases phrases) {
    std::size_t first = told.npos;
    for (const std::string_view phrase : phrases) first = std::min(first, told.find(phrase));
    return first;
}

} // namespace

std::string news_in(std::string_view screen, std::string_view earlier) {
    const std::vector<std::string_view> old_lines = text::split(earlier, "\n");
    std::string news;
    for (const std::string_view line : text::split(screen, "\n"))
        if (!std::ranges::contains(old_lines, line)) news += text::lower(line) + '\n';
    return news;
}

std::string without_numbers(std::string_view screen) {
    std::string words = text::lower(screen);
    std::erase_if(words, text::is_digit);
    return words;
}

std::optional<Hint> hint_in(std::string_view news) {
    int warmth = 0;
    for (const std::string_view line : text::split(news, "\n")) warmth += warmth_of(line);
    if (warmth == 0) return std::nullopt;
    return warmth > 0 ? Hint::Warmer : Hint::Colder;
}

Result result_in(std::string_view news) {
    std::string told;
    for (const std::string_view line : text::split(news, "\n"))
        if (!is_tally(line)) told.append(line).push_back('\n');
    const std::size_t win =
        first_mention(told, {"you win", "you won", "have won", "found the roadster", "got the roadster",
                             "saved the roadster", "entered the roadster", "found the tesla"});
    const std::size_t loss = first_mention(told, {"starman", "star man", "caught", "captured", "you lose",
                                                  "you lost", "yugo", "pinto", "wrong car", "found you"});
    if (win != loss) return win < loss ? Result::Won : Result::Starman;
    const bool cheers = mentions(told, {"congrat", "victory", "winner", "escaped", "got away", "found it"});
    return cheers ? Result::Won : Result::Playing;
}

bool asks_for_move(std::string_view screen) {
    const std::string question = grading::question_on(screen);
    return mentions(question, {"move", "direction", "wasd", "w/a/s/d", "step", "which way", "where"}) &&
           !mentions(question, {"y/n", "yes", "again?", "any key", "to continue", "to start", "to begin"});
}

bool offers_another_game(std::string_view news) {
    if (asks_for_move(news)) return false;
    if (mentions(news, {"play again", "play another", "another game", "another round"})) return true;
    return result_in(news) != Result::Playing &&
           (mentions(news,
                     {"again?", "continue?", "keep playing", "new game", "replay", "restart", "retry"}) ||
            grading::key_for(news, {"play", "start"}));
}

bool refuses_key(std::string_view news) {
    return mentions(news,
                    {"invalid", "not valid", "a valid", "n't valid", "unknown", "not a move", "unrecogni"});
}

} // namespace glassbox::roadster::grader
