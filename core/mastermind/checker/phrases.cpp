#include "mastermind/checker/phrases.hpp"

#include "mastermind/notation.hpp"
#include "support/text/scan.hpp"

#include <algorithm>
#include <charconv>

namespace glassbox::mastermind::checker {
namespace {

using Words = std::vector<std::string_view>;

/// What programs and people put between and around digits or marks.
constexpr std::string_view separators = " \t,;[](){}'\"|";

bool is_letter(char c) {
    return c >= 'a' && c <= 'z';
}

bool is_one_of(std::string_view word, Phrases choices) {
    return std::ranges::contains(choices, word);
}

template <class Number>
std::optional<Number> decimal(std::string_view word) {
    Number number = 0;
    const std::from_chars_result read =
        std::from_chars(std::to_address(word.begin()), std::to_address(word.end()), number);
    if (read.ec != std::errc{}) return std::nullopt;
    return number;
}

/// The number that stands just before a word that starts like one of `nouns`.
std::optional<int> number_before(const Words& words, Phrases nouns) {
    for (std::size_t at = 1; at < words.size(); ++at)
        if (opens_with(words[at], nouns))
            if (const std::optional<int> number = number_in(words[at - 1])) return number;
    return std::nullopt;
}

StatedRules settings_in(std::string_view text) {
    StatedRules rules;
    const Words words = text::split(text, " \t=,");
    for (std::size_t at = 1; at < words.size(); ++at) {
        const std::string_view key = words[at - 1];
        if (key == "pegs") rules.pegs = number_in(words[at]);
        if (key == "colours" || key == "colors") rules.colours = number_in(words[at]);
        if (key != "rng") continue;
        if (const Expected<Generator> rng = text::parse_enum<Generator>(key, words[at], generator_names))
            rules.rng = *rng;
    }
    return rules;
}

/// Finds "1 - 6", "1 to 6" or "1 and 6". An example such as "1 2 3 4" is no range.
void read_range(const Words& all_words, StatedRules& rules) {
    Words words = all_words;
    std::erase_if(words, [](std::string_view word) { return is_one_of(word, {"to", "and", "through"}); });
    const auto numeral = [&](std::size_t at) {
        return at < words.size() ? decimal<int>(words[at]) : std::nullopt;
    };
    for (std::size_t at = 1; at < words.size(); ++at) {
        const std::optional<int> lowest = numeral(at);
        const std::optional<int> highest = numeral(at + 1);
        if (!lowest || !highest || *lowest > 1 || *highest <= *lowest) continue;
        if (numeral(at - 1) || numeral(at + 2)) continue;
        rules.lowest_digit = lowest;
        rules.colours = highest;
        return;
    }
}

} // namespace

bool mentions(std::string_view text, Phrases phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return text.contains(phrase); });
}

bool opens_with(std::string_view text, Phrases phrases) {
    return std::ranges::any_of(phrases, [&](std::string_view phrase) { return text.starts_with(phrase); });
}

std::vector<std::string_view> words_of(std::string_view text) {
    Words words;
    for (std::size_t at = 0; at < text.size();) {
        const auto same_kind = is_letter(text[at]) ? is_letter : text::is_digit;
        const std::size_t first = at;
        while (at < text.size() && same_kind(text[at])) ++at;
        if (at > first) {
            words.push_back(text.substr(first, at - first));
        } else {
            ++at;
        }
    }
    return words;
}

std::optional<int> number_in(std::string_view word) {
    constexpr std::array<std::string_view, 10> names{"zero", "one", "two",   "three", "four",
                                                     "five", "six", "seven", "eight", "nine"};
    const auto named = std::ranges::find(names, word);
    if (named != names.end()) return static_cast<int>(named - names.begin());

    // Leaves room to count on from it.
    constexpr int largest = 1'000'000'000;
    const std::optional<int> number = decimal<int>(word);
    return number <= largest ? number : std::nullopt;
}

std::string digits_in(std::string_view text) {
    std::string digits;
    for (const char c : text) {
        if (text::is_digit(c)) {
            digits += c;
        } else if (!separators.contains(c)) {
            return {};
        }
    }
    return digits;
}

std::optional<line::Answer> marks_in(std::string_view text) {
    constexpr std::string_view placeholders = "-_.";
    line::Answer answer{.only_zeros = true};
    for (const char c : text) {
        if (c == 'o' || c == '0' || c == '#') {
            answer.marks += c == '#' ? '#' : 'O';
            answer.only_zeros = answer.only_zeros && c == '0';
        } else if (!separators.contains(c) && !placeholders.contains(c)) {
            return std::nullopt;
        }
    }
    // Not even a mark for every pair of digits makes more: this is a banner.
    constexpr int most_marks = max_pegs * max_pegs;
    if (answer.marks.empty() || std::ssize(answer.marks) > most_marks) return std::nullopt;
    return answer;
}

std::optional<StatedRules> rules_in(std::string_view text) {
    if (text.starts_with("rules:") && text.contains('=')) return settings_in(text);
    if (!mentions(text, {"digit", "number"})) return std::nullopt;
    const Words words = words_of(text);
    StatedRules rules{.pegs = number_before(words, {"digit", "number"})};
    if (rules.pegs < min_pegs) rules.pegs.reset();
    read_range(words, rules);
    const bool asks = opens_with(text, {"enter ", "please enter ", "guess "});
    if (rules.colours || (rules.pegs && asks)) return rules;
    return std::nullopt;
}

std::optional<line::Secret> secret_in(std::string_view text) {
    text = text::trim(text, " .!");
    const std::size_t last_letter = text.find_last_of("abcdefghijklmnopqrstuvwxyz");
    if (last_letter == std::string_view::npos) return std::nullopt;
    const std::string digits = digits_in(text::trim(text.substr(last_letter + 1), " :=->"));
    if (std::ssize(digits) < min_pegs) return std::nullopt;

    // "Enter the secret code: 1 2 3 4" asks for a guess.
    const std::string_view label = text.substr(0, last_letter + 1);
    if (mentions(label, {"enter", "guess the", "your ", "what"})) return std::nullopt;
    const std::string_view last_word = words_of(label).back();
    const bool names_it = label.contains("secret") && is_one_of(last_word, {"secret", "code", "number"});
    const bool tells_it =
        is_one_of(last_word, {"is", "was"}) && mentions(label, {"secret", "code", "answer", "solution"});
    if (!names_it && !tells_it) return std::nullopt;
    return line::Secret{.digits = digits, .looks_back = last_word == "was"};
}

std::optional<Seed> seed_in(std::string_view text) {
    if (!text.contains("seed")) return std::nullopt;
    Words words = words_of(text);
    std::erase(words, "is");
    if (words.size() < 2 || words[words.size() - 2] != "seed") return std::nullopt;
    return decimal<Seed>(words.back());
}

std::optional<int> steps_in(std::string_view text) {
    if (mentions(text, {"left", "remain", "spare", " of ", "/"})) return std::nullopt;
    return number_before(words_of(text),
                         {"step", "guess", "round", "tries", "try", "attempt", "turn", "move"});
}

} // namespace glassbox::mastermind::checker
