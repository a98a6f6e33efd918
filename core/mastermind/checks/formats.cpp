// The formats that are worth trying on a program, from what its screen and its source suggest.
#include "mastermind/checks/player.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <cctype>

namespace glassbox::mastermind::checks {
namespace {

/// Symbols to begin with, and others of their kind that the program may take too.
struct Guesswork {
    Symbols first;
    Symbols all;
};

bool is_word(std::string_view text) {
    constexpr std::size_t longest = 12;
    return !text.empty() && text.size() <= longest && text::tokens_of(text).size() == 1 &&
           text::words_of(text).size() == 1 && text::words_of(text)[0] == text;
}

/// Runs of like things: the words or letters of a list, in the source or on the screen.
std::vector<Symbols> lists_in(std::span<const std::string> items) {
    std::vector<Symbols> lists(1);
    for (const std::string& item : items) {
        const bool is_like =
            is_word(item) && (lists.back().empty() || ((lists.back()[0].size() == 1) == (item.size() == 1)));
        if (!is_like && !lists.back().empty()) lists.emplace_back();
        if (is_word(item) && !text::is_digit(item[0])) lists.back().push_back(item);
    }
    return lists;
}

std::vector<Guesswork> likely_alphabets(std::string_view screen, const program::Facts& facts) {
    std::vector<Symbols> lists = lists_in(facts.literals);
    // A table or a chain of comparisons mixes a symbol's letters with its names.
    const auto add_chains = [&](bool of_letters) {
        Symbols items = facts.literals;
        std::erase_if(items, [&](const std::string& item) {
            return is_word(item) && (item.size() == 1) != of_letters;
        });
        for (const Symbols& list : lists_in(items))
            if (!std::ranges::contains(lists, list)) lists.push_back(list);
    };
    add_chains(true);
    for (const std::string& literal : facts.literals) {
        const std::vector<std::string_view> parts = text::split(literal, ", ");
        const Symbols symbols = symbols_in(literal);
        if (Alphabet(symbols).size() == std::ssize(symbols) &&
            (parts.size() == 1 || std::ranges::count(literal, ',') + 2 >= std::ssize(parts)) &&
            !literal.contains('%'))
            lists.push_back(symbols);
    }
    add_chains(false);
    std::vector<Symbols> lines = letters_by_line(screen);
    Symbols letters;
    for (const Symbols& line : lines) std::ranges::copy(line, std::back_inserter(letters));
    lines.push_back(letters);
    lists.insert(lists.begin(), lines.begin(), lines.end());
    for (std::size_t at = 0, count = lists.size(); at < count; ++at) {
        Symbols initials;
        for (const std::string& word : lists[at])
            if (word.size() > 1) initials.push_back(word.substr(0, 1));
        lists.push_back(initials);
    }
    lists.insert(lists.end(), {symbols_in("abcdef"), symbols_in("ABCDEF"),
                               symbols_in("red green blue yellow"), symbols_in("RGBY")});

    // Lists that the screen shows, or that the source has whole, come before single literals cut into
    // letters.
    const marking::Words shown = marking::words_in(screen);
    const auto is_shown = [&](const Symbols& list) {
        return std::ranges::all_of(
            list, [&](const std::string& symbol) { return shown.contains(text::lower(symbol)); });
    };
    std::erase_if(
        lists, [](const Symbols& list) { return Alphabet(list).size() < 4 || Alphabet(list).is_digits(); });
    const auto unshown =
        static_cast<std::size_t>(std::ranges::stable_partition(lists, is_shown).begin() - lists.begin());

    // A digit program may also take hexadecimal letters, or 10.
    Symbols digits = Alphabet::of_digits(0, 10).symbols();
    if (text::mentions(text::lower(std::string(screen) + text::joined(facts.literals, " ")),
                       {"a-f", "abcdef", "hex"}))
        std::ranges::copy(symbols_in("abcdef"), std::back_inserter(digits));
    std::vector<Guesswork> alphabets;
    const auto add = [&](Symbols first, const Symbols& all) {
        first.resize(std::min<std::size_t>(first.size(), max_colours + 1));
        if (!std::ranges::contains(alphabets, first, &Guesswork::first))
            alphabets.push_back({std::move(first), all});
    };
    const auto add_list = [&](const Symbols& list) {
        // The list may have missed some letters.
        Symbols all = list;
        for (char letter = 0; letter < 26 && list[0].size() == 1; ++letter)
            all.emplace_back(1, static_cast<char>((text::lower(list[0]) == list[0] ? 'a' : 'A') + letter));
        if (list[0].size() > 1)
            std::ranges::copy(
                symbols_in("black white orange purple pink brown violet cyan magenta grey gray"),
                std::back_inserter(all));
        // A sign, such as a full stop, may stand for an empty place.
        for (const std::string& literal : facts.literals)
            if (literal.size() == 1 && std::ispunct(static_cast<unsigned char>(literal[0])) != 0)
                all.push_back(literal);
        add(Alphabet(list).symbols(), all);
    };
    for (const Alphabet& range : ranges_in(screen))
        if (range.size() > 3) add(range.symbols(), digits);
    std::ranges::for_each(std::span(lists).first(std::min<std::size_t>(unshown, 2)), add_list);
    if (text::mentions(text::lower(screen), {"abc", "a b c", "a-", "lett", "letr", "buchstab"}))
        for (const std::string_view first : {"ABCDEF", "ABCD", "abcd", "ABC"}) add_list(symbols_in(first));
    add(Alphabet::of_digits().symbols(), digits);
    std::ranges::for_each(std::span(lists).first(2), add_list);
    for (const int lowest : {1, 0}) add(Alphabet::of_digits(lowest, lowest + 3).symbols(), digits);
    std::ranges::for_each(lists, add_list);
    // A list may end with something that is no symbol, such as the key that quits.
    for (const Symbols& list : lists) add({list.begin(), list.begin() + 4}, Alphabet(list).symbols());
    return alphabets;
}

} // namespace

std::vector<Symbols> letters_by_line(std::string_view screen) {
    std::vector<Symbols> lists;
    for (const std::string_view line : text::split(screen, "\n")) {
        Symbols& letters = lists.emplace_back();
        const std::vector<std::string_view> words = text::words_of(line);
        for (std::size_t at = 0; at < words.size(); ++at) {
            const bool is_english =
                text::is_one_of(words[at], {"a", "I"}) && at + 1 < words.size() && words[at + 1].size() > 1;
            if (words[at].size() == 1 && text::is_letter(words[at][0]) && !is_english)
                letters.emplace_back(words[at]);
        }
    }
    return lists;
}

std::optional<InputFormat> declared_format(const Description& declared) {
    if (!declared.separator || !declared.symbols()) return std::nullopt;
    return InputFormat{.answers = declared.answers.value_or(marking::Answers{}),
                       .pegs = declared.pegs.value_or(Rules{}.pegs),
                       .alphabet = *declared.symbols(),
                       .separator = *declared.separator,
                       .after = declared.after};
}

std::vector<InputFormat> likely_formats(const program::Recording& way_in, const Description& declared,
                                        const program::Facts& facts) {
    const std::string screen = way_in.screen();
    std::vector<Guesswork> alphabets = likely_alphabets(screen, facts);
    if (const std::optional<Alphabet> own = declared.symbols())
        alphabets.insert(
            alphabets.begin(),
            {own->symbols(), own->is_digits() ? Alphabet::of_digits(0, 10).symbols() : own->symbols()});

    std::vector<int> lengths{declared.pegs.value_or(Rules{}.pegs)};
    const std::string lowered = text::lower(screen);
    for (const std::string_view word : text::words_of(lowered))
        if (const int number = text::number_in(word).value_or(0); number == 3 || number == 5)
            lengths.push_back(number);
    lengths.insert(lengths.end(), {4, 5, 3, 6, 2});
    for (auto length = lengths.begin(); length != lengths.end(); ++length)
        lengths.erase(std::remove(length + 1, lengths.end(), *length), lengths.end());

    // The rarer separators are tried where the source has them.
    Symbols likely_separators{" ", "", "\n", ","};
    for (const char* const rare : {", ", "-"})
        if (std::ranges::contains(facts.literals, rare)) likely_separators.emplace_back(rare);
    if (declared.separator) likely_separators = {*declared.separator};

    std::multimap<std::size_t, InputFormat> ranked;
    for (std::size_t symbols = 0; symbols < alphabets.size(); ++symbols)
        for (std::size_t length = 0; length < lengths.size(); ++length)
            for (const std::string& separator : likely_separators) {
                Symbols all = alphabets[symbols].first;
                std::ranges::copy(alphabets[symbols].all, std::back_inserter(all));
                if (separator.empty()) std::erase(all, "10");
                if (!std::ranges::all_of(alphabets[symbols].first, [&](const std::string& symbol) {
                        return !separator.empty() || symbol.size() == 1;
                    }))
                    continue;
                InputFormat format{.answers = way_in.inputs(),
                                   .pegs = lengths[length],
                                   .alphabet = Alphabet(all),
                                   .separator = separator,
                                   .after = declared.after};
                for (const std::string& symbol : alphabets[symbols].first)
                    format.accepted |= digits_in(*format.alphabet.code_of({&symbol, 1}));

                ranked.emplace(symbols + (2 * length) + (text::trim(separator).empty() ? 0 : 2),
                               std::move(format));
            }
    std::vector<InputFormat> formats;
    for (auto& [rank, format] : ranked) formats.push_back(std::move(format));
    return formats;
}

} // namespace glassbox::mastermind::checks
