// A value for each cell of a room, and ways to visit cells.
#pragma once

#include "glassbox/roadster/room.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <span>
#include <vector>

namespace glassbox::roadster::coach {

template <class Value>
class Grid {
public:
    explicit Grid(int size, const Value& initial = {})
        : size_(size), values_(static_cast<std::size_t>(size) * size, initial) {}

    [[nodiscard]] int size() const { return size_; }

    [[nodiscard]] Value& operator[](Cell cell) { return values_[index_of(cell)]; }
    [[nodiscard]] const Value& operator[](Cell cell) const { return values_[index_of(cell)]; }

    /// Row by row.
    [[nodiscard]] std::span<Value> values() { return values_; }
    [[nodiscard]] std::span<const Value> values() const { return values_; }

    bool operator==(const Grid&) const = default;

private:
    [[nodiscard]] int index_of(Cell cell) const {
        assert(is_inside(cell, size_) && "check is_inside() first");
        return (cell.y * size_) + cell.x;
    }

    int size_;
    std::vector<Value> values_;
};

/// In the order of `Direction`. Some may be outside the room.
[[nodiscard]] constexpr std::array<Cell, directions.size()> neighbours(Cell cell) {
    return {neighbour(cell, Direction::North), neighbour(cell, Direction::West),
            neighbour(cell, Direction::South), neighbour(cell, Direction::East)};
}

/// Visits the cells of a room at reach `radius` or less from `centre`, row by row.
template <class Visit>
void for_each_cell_near(Cell centre, int radius, int size, Visit visit) {
    const Cell first{std::max(centre.x - radius, 0), std::max(centre.y - radius, 0)};
    const Cell last{std::min(centre.x + radius, size - 1), std::min(centre.y + radius, size - 1)};
    for (int y = first.y; y <= last.y; ++y)
        for (int x = first.x; x <= last.x; ++x) visit(Cell{x, y});
}

/// Visits every cell of a room, row by row.
template <class Visit>
void for_each_cell(int size, Visit visit) {
    for_each_cell_near({0, 0}, size, size, visit);
}

} // namespace glassbox::roadster::coach
