#include "mastermind/checker/alphabet.hpp"

#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"
#include "support/text/words.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {
namespace {

bool is_a_digit(std::string_view symbol) {
    return symbol.size() == 1 && text::is_digit(symbol.front());
}

Symbols::const_iterator find_symbol(const Symbols& symbols, std::string_view wanted) {
    const auto lower = [](char c) { return text::lower(c); };
    return std::ranges::find_if(symbols, [&](std::string_view symbol) {
        return std::ranges::equal(symbol, wanted, {}, lower, lower);
    });
}

} // namespace

Alphabet::Alphabet(std::span<const std::string> symbols) {
    if (!symbols.empty() && std::ranges::all_of(symbols, is_a_digit)) {
        const char highest = std::ranges::max(symbols).front();
        for (char digit = '1'; digit <= highest; ++digit) symbols_.push_back({digit});
        if (std::ranges::contains(symbols, "0")) symbols_.emplace_back("0");
        return;
    }
    for (const std::string& symbol : symbols)
        if (size() < max_symbols && find_symbol(symbols_, symbol) == symbols_.end())
            symbols_.push_back(symbol);
}

Alphabet Alphabet::of_digits(int lowest, int highest) {
    return Alphabet(Symbols{std::to_string(lowest), std::to_string(highest)});
}

Expected<Alphabet> Alphabet::parse(std::string_view typed) {
    Symbols symbols = symbols_in(typed);
    if (typed.size() == 3 && typed[1] == '-' && symbols.size() == 2) {
        symbols.clear();
        for (char symbol = typed.front(); symbol <= typed.back(); ++symbol) symbols.push_back({symbol});
    }
    Alphabet alphabet(symbols);
    if (alphabet.size() >= min_colours && alphabet.size() == std::ssize(symbols)) return alphabet;
    return refuse(
        text::format("an alphabet is {} to {} different symbols, as in 1-6, 0-9, RGBY or red,green,blue, "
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
        code.push_back(digit_at(static_cast<int>(found - symbols_.begin())));
    }
    return code;
}

Symbols Alphabet::symbols_of(const Code& code) const {
    Symbols symbols;
    for (const Digit digit : code) symbols.push_back(symbols_.at((digit + max_symbols - 1) % max_symbols));
    return symbols;
}

std::string Alphabet::spell(const Code& code) const {
    const bool has_words =
        std::ranges::any_of(symbols_, [](const std::string& symbol) { return symbol.size() > 1; });
    return text::printable(joined(symbols_of(code), has_words ? " " : ""));
}

std::string Alphabet::describe() const {
    if (is_digits())
        return text::format("digits from {} to {}", std::ranges::min(symbols_), std::ranges::max(symbols_));
    const std::vector<std::string_view> names(symbols_.begin(), symbols_.end());
    return "of " + text::printable(text::list_of(names, "and"));
}

Symbols symbols_in(std::string_view text) {
    const std::vector<std::string_view> words = text::words_of(text);
    if (words.size() != 1) return {words.begin(), words.end()};
    Symbols symbols;
    for (const char c : words.front()) symbols.push_back({c});
    return symbols;
}

std::string joined(std::span<const std::string> symbols, std::string_view separator) {
    std::string all;
    for (const std::string& symbol : symbols) all.append(all.empty() ? "" : separator).append(symbol);
    return all;
}

bool has_repeat(const Code& code) {
    return std::ranges::any_of(code, [&](Digit digit) { return std::ranges::count(code, digit) > 1; });
}

bool brings_in_colours_in_order(const Code& code) {
    Digit highest = 0;
    for (const Digit digit : code) {
        if (digit == 0 || digit > highest + 1) return false;
        highest = std::max(highest, digit);
    }
    return true;
}

Code first_code(const Rules& rules) {
    Code code;
    while (code.size() < rules.pegs) code.push_back(1);
    return code;
}

std::optional<Code> code_after(Code code, const Rules& rules) {
    const Digit highest = digit_at(rules.colours - 1);
    while (!code.empty() && code[code.size() - 1] == highest) code.pop_back();
    if (code.empty()) return std::nullopt;
    const Digit raised = digit_at(code[code.size() - 1]);
    code.pop_back();
    code.push_back(raised);
    while (code.size() < rules.pegs) code.push_back(1);
    return code;
}

} // namespace glassbox::mastermind::checker
