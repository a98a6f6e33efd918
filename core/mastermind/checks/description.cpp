#include "mastermind/checks/description.hpp"

#include "game/kind.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <ranges>

namespace glassbox::mastermind::checks {
namespace {

Expected<void> set(Description& description, const std::string& key, const std::string& value) {
    if (key == "pegs")
        return text::store(description.pegs, text::parse_number(key, value, min_pegs, max_pegs));
    if (key == "colours")
        return text::store(description.colours, text::parse_number(key, value, min_colours, max_colours));
    if (key == "rounds")
        return text::store(description.rounds, text::parse_number(key, value, 1, max_round_limit));
    if (key == "alphabet") return text::store(description.alphabet, Alphabet::parse(value));
    if (key == "repeats") return text::store(description.repeats, text::parse_yes_or_no(key, value));
    if (key == "separator") {
        constexpr std::array<std::string_view, 4> names{"space", "none", "comma", "line"};
        constexpr std::array<const char*, 4> between{" ", "", ",", "\n"};
        return text::parse_choice(key, value, names).transform([&](std::size_t index) {
            description.separator = between.at(index);
        });
    }
    if (key == level_key) {
        description.pegs = description.pegs.value_or(Rules{}.pegs);
        description.colours = description.colours.value_or(Rules{}.colours);
    }
    if (key == "answers") description.answers = marking::parse_answers(value);
    if (key == "after") description.after = value == "enter" ? "" : value;
    if (key == "exact") description.exact = value;
    if (key == "steps") description.steps = text::lower(value);
    if (key == "misplaced" || key == "total") {
        description.second = value;
        description.second_is_total = key == "total";
    }
    return {};
}

} // namespace

Expected<Description> parse_description(std::span<const text::Pair> settings) {
    Description description;
    // Of two settings with one key the first counts, so it is read last.
    for (const text::Pair& pair : settings | std::views::reverse)
        if (const Expected<void> read = set(description, pair.key, pair.value); !read)
            return std::unexpected(text::at_line(pair.line, read.error()));

    const text::Pair* const misplaced = text::find_pair(settings, "misplaced");
    const text::Pair* const total = text::find_pair(settings, "total");
    if (misplaced != nullptr && total != nullptr && (misplaced->line == 0) == (total->line == 0))
        return refuse("give misplaced or total, not both");
    if (description.alphabet && text::find_pair(settings, "colours") != nullptr &&
        description.alphabet->size() != description.colours)
        return refuse(text::format("colours is {}, but the alphabet has {} symbols", *description.colours,
                                   description.alphabet->size()));
    return description;
}

} // namespace glassbox::mastermind::checks
