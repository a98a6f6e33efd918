#include "roadster/coach/routes.hpp"

#include <algorithm>
#include <bitset>
#include <limits>
#include <vector>

namespace glassbox::roadster::coach {
namespace {

using RouteCounts = std::array<int, directions.size()>;

/// The shortest routes from the player to one cell.
struct Routes {
    int length = std::numeric_limits<int>::max();
    std::bitset<directions.size()> first_steps;
};

/// A breadth-first search, in which each cell hands its first steps on to the cells behind it.
Grid<Routes> search(Cell player, int size, const std::vector<Cell>& obstacles) {
    Grid<Routes> routes(size);
    // No route is this short, so the search never enters these cells.
    for (const Cell cell : obstacles) routes[cell].length = 0;
    routes[player].length = 0;

    std::vector<Cell> queue{player};
    queue.reserve(routes.values().size());
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const Cell from = queue[next];
        const Routes so_far = routes[from];
        for (std::size_t way = 0; way < directions.size(); ++way) {
            const Cell to = neighbour(from, directions[way]);
            if (!is_inside(to, size) || routes[to].length <= so_far.length) continue;
            if (routes[to].first_steps.none()) queue.push_back(to);
            routes[to].length = so_far.length + 1;
            routes[to].first_steps |= so_far.first_steps;
            if (from == player) routes[to].first_steps.set(way);
        }
    }
    return routes;
}

std::vector<Cell> obstacles_of(const Knowledge& knowledge) {
    std::vector<Cell> obstacles;
    for (const std::optional<Cell>& decoy : knowledge.cars().decoys())
        if (decoy) obstacles.push_back(*decoy);
    if (const std::optional<Cell> elon = knowledge.elon_asleep_at()) obstacles.push_back(*elon);
    return obstacles;
}

bool is_in_the_way(Cell obstacle, const Knowledge& knowledge) {
    const Cell player = knowledge.view().player;
    return std::ranges::any_of(knowledge.cars().roadster_cells(), [&](Cell cell) {
        return walk(player, obstacle) + walk(obstacle, cell) == walk(player, cell);
    });
}

RouteCounts count_around(const std::vector<Cell>& obstacles, const Knowledge& knowledge) {
    const Grid<Routes> routes = search(knowledge.view().player, knowledge.view().rules.size, obstacles);
    RouteCounts counts{};
    for (const Cell cell : knowledge.cars().roadster_cells())
        for (std::size_t way = 0; way < directions.size(); ++way)
            counts[way] += routes[cell].first_steps[way] ? 1 : 0;
    return counts;
}

/// With nothing in the way, a step starts a shortest route to every cell on its side of the player.
RouteCounts count_straight(const Knowledge& knowledge) {
    const Cell player = knowledge.view().player;
    int north = 0;
    int west = 0;
    int south = 0;
    int east = 0;
    for (const Cell cell : knowledge.cars().roadster_cells()) {
        north += cell.y < player.y ? 1 : 0;
        west += cell.x < player.x ? 1 : 0;
        south += cell.y > player.y ? 1 : 0;
        east += cell.x > player.x ? 1 : 0;
    }
    return {north, west, south, east};
}

} // namespace

RouteCounts count_routes(const Knowledge& knowledge) {
    const std::vector<Cell> obstacles = obstacles_of(knowledge);
    if (std::ranges::any_of(obstacles, [&](Cell cell) { return is_in_the_way(cell, knowledge); }))
        if (const RouteCounts counts = count_around(obstacles, knowledge); counts != RouteCounts{})
            return counts;
    return count_straight(knowledge);
}

} // namespace glassbox::roadster::coach
