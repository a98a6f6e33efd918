#include "mastermind/grader/manner.hpp"

#include "grading/questions.hpp"
#include "mastermind/checker/cues.hpp"
#include "support/text/format.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::mastermind::grader {
namespace {

using checker::Symbols;
using text::mentions;
using Words = std::vector<std::string_view>;

constexpr int fewest_symbols = 3;

template <class Value>
void add_once(std::vector<Value>& values, const Value& value) {
    if (!std::ranges::contains(values, value)) values.push_back(value);
}

bool is_letter(std::string_view word) {
    return word.size() == 1 && !text::is_digit(word.front());
}

bool is_colour(std::string_view word) {
    return text::is_one_of(text::lower(word),
                           {"red", "green", "blue", "yellow", "orange", "purple", "pink", "white", "black",
                            "brown", "cyan", "magenta", "violet", "indigo", "grey", "gray", "teal"});
}

/// The letters of "R, G, B or Y", "(R)ed, (G)reen", "A-F" or "RGBY".
Symbols letters_on(std::string_view line) {
    const std::vector<text::Token> tokens = text::tokens_of(line);
    const bool speaks_of_codes = mentions(text::lower(line), {"colo", "letter", "from", "code", "guess"});
    Symbols letters;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const std::string_view word = tokens[at].text;
        if (tokens[at].kind != text::TokenKind::Word) continue;
        if (is_letter(word) && at + 2 < tokens.size() && is_letter(tokens[at + 2].text) &&
            text::is_one_of(tokens[at + 1].text, {"-", "to", "through"}))
            if (const Expected<Alphabet> range =
                    Alphabet::parse(std::string(word) + '-' + tokens[at + 2].text[0]))
                return range->symbols();
        const Symbols packed = checker::symbols_in(word);
        const bool is_spelt_out = speaks_of_codes && word.size() > 4 &&
                                  Alphabet(packed).symbols() == packed && text::lower(word) != word &&
                                  text::lower(word.substr(1)) != word.substr(1);
        if (is_spelt_out) return packed;
        const std::string_view onward = line.substr(word.data() - line.data());
        const bool ends_a_word = at > 1 && tokens[at - 1].text == "'" && !onward.substr(1).starts_with('\'');
        const bool is_english = text::opens_with(onward, {"a ", "I "}) && at + 1 < tokens.size() &&
                                tokens[at + 1].text.size() > 1;
        if (is_letter(word) && !ends_a_word && !is_english) letters.emplace_back(word);
    }
    return letters;
}

Symbols in_lower_case(Symbols symbols) {
    for (std::string& symbol : symbols) symbol = text::lower(symbol);
    return symbols;
}

Symbols capitalised(Symbols symbols) {
    for (std::string& symbol : symbols) symbol = text::capitalised(text::lower(symbol));
    return symbols;
}

/// The digits of "0 = red, 1 = green" and so on, on one line or on many.
std::optional<Alphabet> numbered_colours_in(std::string_view screen) {
    std::string digits;
    for (const std::string_view line : text::split(screen, "\n")) {
        const Words words = text::words_of(line);
        std::string own;
        for (const std::string_view word : words)
            if (word.size() == 1 && text::is_digit(word.front())) own += word;
        if (std::ssize(own) == std::ranges::count_if(words, is_colour)) digits += own;
    }
    const std::size_t lowest = std::string_view("0123456789").find(digits);
    if (std::ssize(digits) <= fewest_symbols || lowest > 1) return std::nullopt;
    return Alphabet::of_digits(digits.front() - '0', digits.back() - '0');
}

/// The 4 of "four digits" or "a 4-letter code".
std::vector<int> lengths_in(std::string_view screen) {
    const std::string lowered = text::lower(screen);
    const Words words = text::words_of(lowered);
    std::vector<int> lengths;
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
        const int number = text::number_in(words[at]).value_or(0);
        const bool ends_a_range = at > 0 && text::number_in(words[at - 1]).value_or(2) < 2;
        // "6 colours" may be the alphabet, but "a 4-colour code" is not.
        const bool is_of_colours = words[at + 1].starts_with("colo") && at + 2 < words.size() &&
                                   text::opens_with(words[at + 2], {"code", "secret", "combin", "sequence"});
        if (number > min_pegs && number <= max_pegs && !ends_a_range &&
            (is_of_colours ||
             text::opens_with(words[at + 1], {"digit", "number", "letter", "peg", "integer", "character"})))
            add_once(lengths, number);
    }
    return lengths;
}

/// The nearest to `wanted` that a question such as "How many? (3-8)" allows.
std::string number_for(std::string_view question, int wanted) {
    std::vector<int> numbers;
    for (const std::string_view word : text::words_of(question))
        if (const std::optional<int> number = text::number_in(word)) numbers.push_back(*number);
    if (numbers.size() == 2 && numbers[0] < numbers[1]) wanted = std::clamp(wanted, numbers[0], numbers[1]);
    return std::to_string(wanted);
}

} // namespace

std::vector<Digit> Manner::choices() const {
    std::vector<Digit> digits;
    digits.reserve(alphabet.size());
    for (int index = 0; index < alphabet.size(); ++index) digits.push_back(checker::digit_at(index));
    if (alphabet.symbols().back() == "0") std::ranges::rotate(digits, digits.end() - 1);
    return digits;
}

Code foreseen_secret(const Manner& manner, const grading::Luck& luck) {
    const std::vector<Digit> choices = manner.choices();
    Code secret;
    for (const int draw : luck.draws) secret.push_back(choices[draw % choices.size()]);
    return secret;
}

std::vector<Alphabet> usual_alphabets() {
    std::vector<Alphabet> alphabets;
    for (const std::string_view range : {"1-6", "0-5", "0-9", "1-9", "1-8", "0-7", "1-5", "1-4", "0-3"})
        alphabets.push_back(Alphabet::parse(range).value());
    return alphabets;
}

std::vector<Alphabet> alphabets_in(std::string_view screen) {
    std::vector<Alphabet> alphabets;
    if (const std::optional<Alphabet> numbered = numbered_colours_in(screen)) alphabets.push_back(*numbered);
    std::vector<Symbols> lists;
    Symbols legend; // As in "R = red", each on its own line.
    Symbols colours;
    Symbols initials;
    for (const std::string_view line : text::split(screen, "\n")) {
        if (const std::optional<Alphabet> range = checker::cues::range_in(text::lower(line)))
            add_once(alphabets, *range);
        lists.push_back(letters_on(line));
        const Words words = text::words_of(line);
        if (lists.back().size() == 1 && std::ranges::any_of(words, is_colour))
            legend.push_back(lists.back()[0]);
        if (mentions(text::lower(line), {"position", "place", "correct"})) continue; // It explains the clues.
        for (const std::string_view word : words) {
            if (!is_colour(word)) continue;
            colours.emplace_back(word);
            initials.push_back({static_cast<char>(text::lower(word.front()) - 'a' + 'A')});
        }
    }
    std::ranges::stable_sort(lists, std::greater{},
                             [](const Symbols& list) { return Alphabet(list).size(); });
    lists.resize(std::min<std::size_t>(lists.size(), 2));
    lists.insert(lists.end(), {legend, colours, initials, in_lower_case(colours), in_lower_case(initials),
                               capitalised(colours)});
    for (const Symbols& list : lists)
        if (const Alphabet alphabet(list); alphabet.size() > fewest_symbols) add_once(alphabets, alphabet);
    return alphabets;
}

std::vector<Manner> manners_for(std::string_view screen, const Description& description) {
    const checker::Options& form = description.form;
    std::vector<Alphabet> alphabets = form.alphabet ? std::vector{*form.alphabet} : alphabets_in(screen);
    const std::size_t stated_alphabets = alphabets.size();
    std::vector<int> lengths = form.pegs ? std::vector{*form.pegs} : lengths_in(screen);
    const std::size_t stated_lengths = lengths.size();
    std::vector<std::vector<std::string>> answers{description.answers};
    if (!form.alphabet)
        for (const Alphabet& alphabet : usual_alphabets()) add_once(alphabets, alphabet);
    if (!form.pegs)
        for (const int length : {4, 5, 3, 6}) add_once(lengths, length);
    // A menu in a language that is not known most often starts the game with its first entry.
    if (description.answers.empty()) answers.insert(answers.end(), {{"1"}, {"1", "1"}});

    std::vector<Manner> manners;
    for (std::size_t length = 0; length < lengths.size(); ++length)
        for (const std::vector<std::string>& lead : answers)
            for (std::size_t symbols = 0; symbols < alphabets.size(); ++symbols)
                for (const char* const separator : {" ", "", "\n", ","})
                    manners.push_back({lead, alphabets[symbols], lengths[length], separator,
                                       symbols < stated_alphabets, length < stated_lengths});
    return manners;
}

std::optional<std::string> set_up_answer(std::string_view screen, Seed seed) {
    const std::string question = grading::question_on(screen);
    if (question.contains("seed") && !question.contains("y/n")) return std::to_string(seed + 1);
    if (mentions(question, {"how many", "number of", "how long", "length", "size"}) &&
        !mentions(question, {"your guess", "left", "remain"})) {
        if (mentions(question, {"player", "games"})) return "1";
        if (mentions(question, {"guesses", "attempts", "tries", "rounds", "turns", "chances"}))
            return number_for(question, 20);
        const bool is_length = mentions(question, {"long", "length", "size", "in the code", "in the secret"});
        return number_for(question, !is_length && question.contains("colo") ? Rules{}.colours : Rules{}.pegs);
    }
    const bool asks_for_guess = mentions(question, {"guess"}) && !mentions(question, {"y/n", "yes"});
    return asks_for_guess ? std::nullopt : grading::usual_answer(screen);
}

} // namespace glassbox::mastermind::grader
