#include "roadster/notation.hpp"

#include "support/text.hpp"

namespace glassbox::roadster {
namespace {

// Both in the order of `Direction`.
constexpr std::string_view move_letters = "wasd";
constexpr std::array<std::string_view, 4> direction_names{"north", "west", "south", "east"};

Expected<Cell> parse_cell(std::string_view typed) {
    const char column = text::lower(typed.front());
    const Expected<int> row = text::parse_number("row", typed.substr(1), 1, max_size + 1);
    if (column < 'a' || column > 'z' || !row)
        return refuse(text::format("{} is not a cell of the room, such as H3", text::quote(typed)));
    return Cell{.x = column - 'a', .y = *row - 1};
}

} // namespace

char letter_of(Direction direction) {
    return move_letters[std::to_underlying(direction)];
}

std::optional<Direction> direction_of(char letter) {
    const std::size_t index = move_letters.find(text::lower(letter));
    if (index == std::string_view::npos) return std::nullopt;
    return directions[index];
}

std::string_view to_string(Direction direction) {
    return direction_names[std::to_underlying(direction)];
}

std::string_view to_string(Hint hint) {
    return hint == Hint::Warmer ? "warmer" : "colder";
}

std::string_view to_string(Decoy car) {
    return car == Decoy::Yugo ? "Yugo" : "Pinto";
}

std::string_view to_string(Decoys rule) {
    return decoys_names.at(std::to_underlying(rule));
}

std::string to_string(const Layout& layout) {
    std::string written;
    for (const Piece& piece : pieces) written += (written.empty() ? "" : ",") + to_string(layout.*piece.cell);
    return written;
}

Expected<Layout> parse_layout(std::string_view typed, const Rules& rules) {
    const std::vector<std::string_view> cells = text::split(typed, ", \t\n");
    if (cells.size() != pieces.size())
        return refuse(text::format("a layout has five cells (Roadster, Yugo, Pinto, Elon, player), not {}",
                                   cells.size()));
    Layout layout;
    for (std::size_t i = 0; i < pieces.size(); ++i)
        if (const Expected<void> read = text::store(layout.*pieces[i].cell, parse_cell(cells[i])); !read)
            return std::unexpected(read.error());
    return validate(layout, rules).transform([&] { return layout; });
}

Expected<void> set_rule(Rules& rules, std::string_view key, std::string_view value) {
    if (key == "size") return text::store(rules.size, text::parse_number(key, value, min_size, max_size));
    if (key == "hunt") return text::store(rules.hunt, text::parse_number(key, value, 0, 100));
    if (key == "decoys") return text::store(rules.decoys, text::parse_enum<Decoys>(key, value, decoys_names));
    if (key == "wake") return text::store(rules.wake, text::parse_number(key, value, min_wake, 100));
    return refuse(text::format("{} is not a rule of Roadster", text::quote(key)));
}

text::Pairs write_rules(const Rules& rules) {
    constexpr Rules usual;
    text::Pairs pairs;
    if (rules.size != usual.size) pairs.push_back({"size", std::to_string(rules.size)});
    if (rules.hunt != usual.hunt) pairs.push_back({"hunt", std::to_string(rules.hunt)});
    if (rules.decoys != usual.decoys) pairs.push_back({"decoys", std::string(to_string(rules.decoys))});
    if (rules.wake != usual.wake) pairs.push_back({"wake", std::to_string(rules.wake)});
    return pairs;
}

} // namespace glassbox::roadster
