#include "roadster/coach/car_map.hpp"

#include <algorithm>

namespace glassbox::roadster::coach {

CarMap::CarMap(const View& first)
    : spots_(first.rules.size, Spot::MaybeRoadster), car_chances_(first.rules.size) {
    roadster_cells_.reserve(spots_.values().size());
    for_each_cell(spots_.size(), [&](Cell cell) { roadster_cells_.push_back(cell); });
    look(first);
}

void CarMap::observe(const View& before, const View& now) {
    if (now.last && now.last->hint) follow_hint(before.player, *now.last->stepped_to, *now.last->hint);
    look(now);
}

void CarMap::follow_hint(Cell from, Cell to, Hint hint) {
    for (const Cell cell : roadster_cells_) {
        const Hint hint_if_there = walk(to, cell) < walk(from, cell) ? Hint::Warmer : Hint::Colder;
        if (hint_if_there != hint) spots_[cell] = Spot::MaybeDecoy;
    }
}

void CarMap::look(const View& view) {
    if (view.roadster)
        for (const Cell cell : roadster_cells_)
            if (cell != view.roadster) spots_[cell] = Spot::MaybeDecoy;
    if (view.yugo) yugo_ = view.yugo;
    if (view.pinto) pinto_ = view.pinto;

    const int size = spots_.size();
    const int sight = view.result == Result::Playing ? sight_reach : size;
    for_each_cell_near(view.player, sight, size, [&](Cell cell) {
        if (cell != view.roadster) spots_[cell] = has_decoy(cell) ? Spot::Decoy : Spot::Empty;
    });
    std::erase_if(roadster_cells_, [&](Cell cell) { return !may_hold_roadster(cell); });
    estimate_car_chances();
}

void CarMap::estimate_car_chances() {
    const auto open_to_decoys =
        std::ranges::count(spots_.values(), Spot::MaybeDecoy) + std::ssize(roadster_cells_);
    const int decoys_hidden = (yugo_ ? 0 : 1) + (pinto_ ? 0 : 1);
    const double decoy = decoys_hidden / static_cast<double>(open_to_decoys);
    const double roadster = 1.0 / static_cast<double>(roadster_cells_.size());

    // In the order of `Spot`.
    const std::array<double, 4> chances{1 - ((1 - roadster) * (1 - decoy)), decoy, 0, 1};
    std::ranges::transform(spots_.values(), car_chances_.values().begin(),
                           [&](Spot spot) { return chances[std::to_underlying(spot)]; });
}

} // namespace glassbox::roadster::coach
