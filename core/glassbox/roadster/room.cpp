// Dealing the room, and then the checks on input.
#include "glassbox/roadster/room.hpp"

#include "glassbox/roadster/detail/purposes.hpp"

namespace glassbox::roadster {
namespace {

using FiveCells = std::array<Cell, 5>;

/// Whether the cell at `index` is the same as one before it.
bool is_taken(const FiveCells& cells, std::size_t index) {
    for (std::size_t earlier = 0; earlier < index; ++earlier)
        if (cells[earlier] == cells[index]) return true;
    return false;
}

Layout place_all(int size, Dice& dice, DrawLog& draws) {
    FiveCells cells;
    for (std::size_t placed = 0; placed < cells.size(); ++placed) {
        do {
            const int number = dice.below(size * size, purpose::place[placed], draws);
            cells[placed] = {.x = number % size, .y = number / size};
        } while (is_taken(cells, placed));
    }
    return {.roadster = cells[0], .yugo = cells[1], .pinto = cells[2], .elon = cells[3], .player = cells[4]};
}

/// Whoever stood in such a corner could not be reached, or leave, without getting into a wrong car.
bool walls_off_a_corner(const Layout& layout, int size) {
    const int last = size - 1;
    for (const Cell corner : {Cell{0, 0}, Cell{last, 0}, Cell{0, last}, Cell{last, last}})
        if (walk(corner, layout.yugo) == 1 && walk(corner, layout.pinto) == 1) return true;
    return false;
}

} // namespace

Expected<Deal<Layout>> deal(const Rules& rules, Seed seed) {
    const Expected<void> valid = validate(rules);
    if (!valid) return refuse(valid.error().message);
    Deal<Layout> dealt;
    Dice dice(seed, Stream::Setup);
    do {
        dealt.setup = place_all(rules.size, dice, dealt.draws);
    } while (walls_off_a_corner(dealt.setup, rules.size));
    return dealt;
}

std::string to_string(Cell cell) {
    const char column = static_cast<char>('A' + cell.x);
    return column + std::to_string(cell.y + 1);
}

Expected<void> validate(const Rules& rules) {
    if (rules.size < min_size || rules.size > max_size)
        return refuse("size must be from " + std::to_string(min_size) + " to " + std::to_string(max_size));
    if (rules.hunt < 0 || rules.hunt > 100) return refuse("hunt must be from 0 to 100");
    if (rules.wake < min_wake || rules.wake > 100)
        return refuse("wake must be from " + std::to_string(min_wake) + " to 100");
    return {};
}

Expected<void> validate(const Layout& layout, const Rules& rules) {
    const FiveCells cells{layout.roadster, layout.yugo, layout.pinto, layout.elon, layout.player};
    for (std::size_t i = 0; i < cells.size(); ++i) {
        constexpr int letters = 26; // A cell further out has no name to put in the message.
        if (!is_inside(cells[i], letters)) return refuse("a cell is outside the room");
        if (!is_inside(cells[i], rules.size))
            return refuse(to_string(cells[i]) + " is outside the room, which ends at " +
                          to_string({rules.size - 1, rules.size - 1}));
        if (is_taken(cells, i))
            return refuse(to_string(cells[i]) + " is used twice; the five cells must differ");
    }
    return {};
}

} // namespace glassbox::roadster
