// Roadster's room: its cells, its rules, and where everyone stands.
#pragma once

#include "glassbox/game.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace glassbox::roadster {

inline constexpr int min_size = 9;
inline constexpr int max_size = 25;
inline constexpr int min_wake = 3;

/// Counted from (0, 0) in the north-west.
struct Cell {
    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
};

enum class Direction { North, West, South, East };

/// In the order in which Elon lists his neighbours.
inline constexpr std::array<Direction, 4> directions{Direction::North, Direction::West, Direction::South,
                                                     Direction::East};

[[nodiscard]] constexpr Cell neighbour(Cell cell, Direction direction) {
    switch (direction) {
    case Direction::North: return {cell.x, cell.y - 1};
    case Direction::West: return {cell.x - 1, cell.y};
    case Direction::South: return {cell.x, cell.y + 1};
    case Direction::East: return {cell.x + 1, cell.y};
    }
    std::unreachable();
}

namespace detail {

/// How far apart two rows or two columns are. Not every compiler allows `std::abs` in a `constexpr` function.
[[nodiscard]] constexpr int apart(int one, int other) {
    return one > other ? one - other : other - one;
}

} // namespace detail

/// The larger of the two distances: the 3 by 3 around a cell is at reach 1.
[[nodiscard]] constexpr int reach(Cell from, Cell to) {
    return std::max(detail::apart(from.x, to.x), detail::apart(from.y, to.y));
}

/// The sum of the two distances: the steps it takes in an empty room.
[[nodiscard]] constexpr int walk(Cell from, Cell to) {
    return detail::apart(from.x, to.x) + detail::apart(from.y, to.y);
}

[[nodiscard]] constexpr bool is_inside(Cell cell, int size) {
    return cell.x >= 0 && cell.x < size && cell.y >= 0 && cell.y < size;
}

/// As people see it: (7, 2) is "H3".
[[nodiscard]] std::string to_string(Cell cell);

/// What getting into the Yugo or the Pinto does while Elon sleeps.
enum class Decoys { Wake, Catch };

struct Rules {
    int size = 15;
    int hunt = 0; ///< The chance, in percent, that a move of Elon's heads for the player.
    Decoys decoys = Decoys::Wake;
    int wake = min_wake; ///< The least chance, in percent, that a step wakes him, however far off he sleeps.

    bool operator==(const Rules&) const = default;
};

struct Layout {
    Cell roadster;
    Cell yugo;
    Cell pinto;
    Cell elon;
    Cell player;

    [[nodiscard]] constexpr bool has_decoy(Cell cell) const { return cell == yugo || cell == pinto; }
    [[nodiscard]] constexpr bool has_car(Cell cell) const { return cell == roadster || has_decoy(cell); }

    bool operator==(const Layout&) const = default;
};

[[nodiscard]] Expected<Deal<Layout>> deal(const Rules& rules, Seed seed);

[[nodiscard]] Expected<void> validate(const Rules& rules);

/// A game starts from five different cells inside the room.
[[nodiscard]] Expected<void> validate(const Layout& layout, const Rules& rules);

} // namespace glassbox::roadster
