#include "mastermind/checks/codes.hpp"

#include "mastermind/notation.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace glassbox::mastermind::checks {
namespace {

bool is_a_digit(std::string_view symbol) {
    return symbol == "10" || (symbol.size() == 1 && text::is_digit(symbol.front()));
}

Symbols::const_iterator find_symbol(const Symbols& symbols, std::string_view wanted) {
    const auto lower = [](char c) { return text::lower(c); };
    return std::ranges::find_if(symbols, [&](std::string_view symbol) {
        return std::ranges::equal(symbol, wanted, {}, lower, lower);
    });
}

} // namespace

Alphabet::Alphabet(std::span<const std::string> symbols) {
    for (const std::string& symbol : symbols)
        if (size() < max_symbols && find_symbol(symbols_, symbol) == symbols_.end())
            symbols_.push_back(symbol);
    if (is_digits())
        std::ranges::sort(symbols_, {}, [](const std::string& digit) {
            return std::tuple(digit == "0", digit.size(), digit);
        });
}

Alphabet Alphabet::of_digits(int lowest, int highest) {
    Symbols digits;
    for (int digit = lowest; digit <= highest; ++digit) digits.push_back(std::to_string(digit));
    return Alphabet(digits);
}

Expected<Alphabet> Alphabet::parse(std::string_view typed) {
    std::vector<std::string_view> parts = text::split(text::trim(typed), typed.contains(',') ? "," : " ");
    for (std::string_view& part : parts) part = text::trim(part);
    Symbols symbols;
    for (const std::string_view part : parts)
        if (part == "1-10")
            symbols = of_digits(1, 10).symbols();
        else if (part.size() == 3 && part[1] == '-')
            for (int symbol = static_cast<unsigned char>(part.front()); symbol <= part.back(); ++symbol)
                symbols.emplace_back(1, static_cast<char>(symbol));
        else if (parts.size() == 1)
            symbols = characters_of(part);
        else
            symbols.emplace_back(part);
    Alphabet alphabet(symbols);
    if (alphabet.size() >= min_colours && alphabet.size() == std::ssize(symbols)) return alphabet;
    return refuse(
        text::format("an alphabet is {} to {} different symbols, as in 1-6, 0-9,a-f, RGBY or red,green,blue, "
                     "unlike {}",
                     min_colours, max_symbols, text::quote(typed)));
}

bool Alphabet::is_digits() const {
    return std::ranges::all_of(symbols_, is_a_digit);
}

std::optional<Code> Alphabet::code_of(std::span<const std::string> symbols) const {
    Code code;
    for (const std::string& symbol : symbols) {
        const auto found = find_symbol(symbols_, symbol);
        if (found == symbols_.end() || code.size() == max_pegs) return std::nullopt;
        code.push_back(static_cast<Digit>(found - symbols_.begin() + 1));
    }
    return code;
}

Symbols Alphabet::symbols_of(const Code& code) const {
    Symbols symbols;
    for (const Digit digit : code) symbols.push_back(symbols_.at(digit - 1));
    return symbols;
}

Alphabet Alphabet::only(DigitSet digits) const {
    Symbols kept;
    for (std::size_t at = 0; at < symbols_.size(); ++at)
        if (digits[at + 1]) kept.push_back(symbols_[at]);
    return Alphabet(kept);
}

std::string Alphabet::spell(const Code& code) const {
    const Symbols symbols = symbols_of(code);
    const bool has_words =
        std::ranges::any_of(symbols, [](const std::string& symbol) { return symbol.size() > 1; });
    return text::printable(text::joined(symbols, has_words ? " " : ""));
}

int Alphabet::highest() const {
    int highest = 0;
    for (const std::string& symbol : symbols_)
        highest = std::max(highest, text::number_in(symbol).value_or(0));
    return highest;
}

std::string Alphabet::describe() const {
    const int lowest = highest() + 1 - size();
    if (!symbols_.empty() && lowest >= 0 && *this == of_digits(lowest, highest()))
        return text::format("digits from {} to {}", lowest, highest());
    const std::vector<std::string_view> names(symbols_.begin(), symbols_.end());
    return "of " + text::printable(text::list_of(names, "and"));
}

Symbols characters_of(std::string_view text) {
    Symbols characters;
    while (!text.empty()) characters.emplace_back(text::take_character(text));
    return characters;
}

Symbols symbols_in(std::string_view text) {
    const std::vector<std::string_view> words = text::words_of(text);
    const bool is_packed =
        words.size() == 1 ||
        (words.size() > 1 && text::trim(text).find_first_of(" ,\t-;") == std::string_view::npos);
    const Symbols symbols(words.begin(), words.end());
    return is_packed ? characters_of(text::joined(symbols, "")) : symbols;
}

std::vector<Alphabet> ranges_in(std::string_view text) {
    constexpr std::size_t longest_link = 7; // As in "through".
    std::vector<Alphabet> ranges;
    const std::vector<text::Token> tokens = text::tokens_of(text);
    for (std::size_t at = 0; at + 2 < tokens.size(); ++at) {
        // "1-6" is a range, and so is "between 1111 and 6666". The start of "1-2-3-4" or "1, 2, 3" is none.
        const std::string_view lowest = tokens[at].text;
        const std::string_view link = tokens[at + 1].text;
        const std::string_view highest = tokens[at + 2].text;
        const bool is_link =
            text::is_one_of(link, {"-", "–", "~"}) ||
            (tokens[at + 1].kind == text::TokenKind::Word && link.size() <= longest_link && link != "of");
        if (is_link && tokens[at + 2].kind == text::TokenKind::Number && lowest.size() == highest.size() &&
            text::trim(lowest, "01").empty() && text::trim(highest, highest.substr(0, 1)).empty() &&
            highest.front() > '1' && (at + 3 == tokens.size() || tokens[at + 3].text != link))
            ranges.push_back(Alphabet::of_digits(lowest.back() - '0', highest.front() - '0'));
    }
    return ranges;
}

DigitSet digits_in(const Code& code) {
    DigitSet digits;
    for (const Digit digit : code) digits.set(digit);
    return digits;
}

bool has_repeat(const Code& code) {
    return static_cast<int>(digits_in(code).count()) < code.size();
}

Code with_digit(const Code& code, int place, Digit digit) {
    Code changed;
    for (const Digit old : code) changed.push_back(changed.size() == place ? digit : old);
    return changed;
}

Code pattern_of(const Code& code) {
    std::array<Digit, max_symbols + 1> names{};
    Digit used = 0;
    Code pattern;
    for (const Digit digit : code) {
        if (names[digit] == 0) names[digit] = ++used;
        pattern.push_back(names[digit]);
    }
    return pattern;
}

Code first_code(const Rules& rules) {
    Code code;
    while (code.size() < rules.pegs) code.push_back(1);
    return code;
}

std::optional<Code> code_after(Code code, const Rules& rules) {
    for (int place = code.size() - 1; place >= 0; code = with_digit(code, place--, 1))
        if (code[place] < rules.colours) return with_digit(code, place, static_cast<Digit>(code[place] + 1));
    return std::nullopt;
}

Clue clue_for(const Code& secret, const Code& guess) {
    // For each digit, its unmatched copies so far: above 0 in the secret, and below 0 in the guess.
    std::array<std::int8_t, max_symbols + 1> surplus{};
    Clue clue;
    for (int place = 0; place < guess.size(); ++place) {
        if (secret[place] == guess[place]) {
            ++clue.exact;
        } else {
            clue.misplaced += surplus[secret[place]]++ < 0 ? 1 : 0;
            clue.misplaced += surplus[guess[place]]-- > 0 ? 1 : 0;
        }
    }
    return clue;
}

Marks marks_of(Clue clue) {
    return Marks(clue.exact, 'O').append(clue.misplaced, '#');
}

Clue tally(const Marks& marks) {
    const auto exact = static_cast<int>(std::ranges::count(marks, 'O'));
    return {.exact = exact, .misplaced = static_cast<int>(marks.size()) - exact};
}

Marks in_order(const Marks& marks) {
    return marks_of(tally(marks));
}

std::string spell(const Marks& marks) {
    std::string spelled;
    for (const char mark : marks) spelled.append(spelled.empty() ? "" : " ").push_back(mark);
    return marks.empty() ? "no marks" : spelled;
}

std::string explain_wrong_clue(const Code& secret, const Code& guess, const Marks& printed,
                               const Alphabet& alphabet) {
    std::string lines = text::format("    printed: {}\n    right:   {}\n", spell(printed),
                                     spell(marks_of(clue_for(secret, guess))));
    for (int place = 0; const Pairing& pairing :
                        pair_digits(secret, guess, [&](Digit digit) { return alphabet.spell({digit}); }))
        lines += text::format("      place {}: {}\n", ++place, pairing.reason);
    return lines;
}

} // namespace glassbox::mastermind::checks
