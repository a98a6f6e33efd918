#include "glassbox/roadster/detail/coach/car_map.hpp"

#include <algorithm>

namespace glassbox::roadster::coach {

CarMap::CarMap(const View& first)
    : roadster_cells_(cells_of(first.rules.size).begin(), cells_of(first.rules.size).end()),
      contents_(first.rules.size, Content::Unknown), unknown_cells_(first.rules.size * first.rules.size) {
    observe(first);
}

void CarMap::observe(const View& view) {
    if (view.last && view.last->hint) follow_hint(*view.last->stepped_to, view.last->move, *view.last->hint);
    look_around(view);
}

bool CarMap::may_hold_roadster(Cell cell) const {
    return std::ranges::contains(roadster_cells_, cell);
}

Grid<double> CarMap::car_chances() const {
    const double decoy_chance = static_cast<double>(unseen_decoys_) / std::max(unknown_cells_, 1);
    const double roadster_chance = 1.0 / static_cast<double>(roadster_cells_.size());
    const std::array<double, 3> by_content{decoy_chance, 1.0, 0.0};

    Grid<double> chances(contents_.size());
    std::ranges::transform(contents_.values(), chances.values().begin(),
                           [&](Content content) { return by_content[std::to_underlying(content)]; });
    for (const Cell cell : roadster_cells_) chances[cell] = std::min(chances[cell] + roadster_chance, 1.0);
    return chances;
}

void CarMap::follow_hint(Cell stepped_to, Direction move, Hint hint) {
    const Cell came_from = neighbour(stepped_to, opposite(move));
    // The step's own cell is named because a bolt can carry the player off before they look around.
    std::erase_if(roadster_cells_, [&](Cell cell) {
        const bool warmer = walk(stepped_to, cell) < walk(came_from, cell);
        return warmer != (hint == Hint::Warmer) || cell == stepped_to;
    });
}

void CarMap::look_around(const View& view) {
    if (view.roadster) {
        roadster_cells_.assign(1, *view.roadster);
    } else {
        std::erase_if(roadster_cells_, [&](Cell cell) { return reach(view.player, cell) <= sight_reach; });
    }

    if (view.yugo) mark(*view.yugo, Content::Decoy);
    if (view.pinto) mark(*view.pinto, Content::Decoy);
    for (int y = view.player.y - sight_reach; y <= view.player.y + sight_reach; ++y)
        for (int x = view.player.x - sight_reach; x <= view.player.x + sight_reach; ++x)
            if (is_inside({x, y}, view.rules.size)) mark({x, y}, Content::NoDecoy);
}

void CarMap::mark(Cell cell, Content content) {
    if (contents_[cell] != Content::Unknown) return;
    contents_[cell] = content;
    --unknown_cells_;
    if (content == Content::Decoy) --unseen_decoys_;
}

} // namespace glassbox::roadster::coach
