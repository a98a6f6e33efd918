#include "glassbox/roadster/detail/coach/grid.hpp"

namespace glassbox::roadster::coach {
namespace {

using CellsBySize = std::array<std::vector<Cell>, max_size + 1>;

CellsBySize list_all_rooms() {
    CellsBySize rooms;
    for (int size = min_size; size <= max_size; ++size)
        for (int y = 0; y < size; ++y)
            for (int x = 0; x < size; ++x) rooms[size].push_back({x, y});
    return rooms;
}

} // namespace

std::span<const Cell> cells_of(int size) {
    assert(size >= min_size && size <= max_size && "validate() the rules first");
    static const CellsBySize rooms = list_all_rooms();
    return rooms[size];
}

} // namespace glassbox::roadster::coach
