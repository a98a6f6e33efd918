#include "glassbox/roadster/detail/coach/elon_map.hpp"

#include "glassbox/roadster/detail/coach/elon_move.hpp"

#include <algorithm>

namespace glassbox::roadster::coach {
namespace {

Grid<double> certainly_on(Cell cell, int size) {
    Grid<double> chances(size);
    chances[cell] = 1.0;
    return chances;
}

/// Waking speaks for the cells nearby, and sleeping on speaks against them.
void weigh_sleep(Grid<double>& weights, Cell player, bool woke) {
    for (const Cell cell : cells_of(weights.size())) {
        const int percent = wake_chance(reach(player, cell));
        weights[cell] *= woke ? percent : 100 - percent;
    }
}

/// Moves each weight as Elon would move, keeping the moves that agree about the encounter.
Grid<double> spread(const Grid<double>& weights, const View& after, const Grid<double>& car_chances) {
    const Cell player = *after.last->stepped_to;
    Grid<double> moved(weights.size());
    for (const Cell cell : cells_of(weights.size())) {
        if (weights[cell] == 0.0 || cell == player) continue;
        for (const Landing& landing : elon_landings(cell, player, after.rules.hunt, car_chances))
            if (landing.chance > 0.0 && landing.encounter == after.last->encounter)
                moved[landing.cell] += weights[cell] * landing.chance;
    }
    return moved;
}

/// The fewer cells there are to bolt to, the likelier it was that the player ended on this one.
void weigh_bolt(Grid<double>& weights) {
    const int size = weights.size();
    const auto too_near = [&](int coordinate) {
        return std::min(coordinate + bolt_reach, size) - std::max(coordinate - bolt_reach + 1, 0);
    };
    for (const Cell cell : cells_of(size)) weights[cell] /= (size * size) - (too_near(cell.x) * too_near(cell.y));
}

/// Keeps the cells that agree with what the player hears, and with not seeing him.
void weigh_senses(Grid<double>& weights, const View& view, const Grid<double>& car_chances) {
    const bool heard = view.sound != Sound::Silence;
    for (const Cell cell : cells_of(weights.size())) {
        const int distance = reach(view.player, cell);
        if (distance <= sight_reach || (distance <= hearing_reach) != heard || car_chances[cell] == 1.0)
            weights[cell] = 0.0;
    }
}

/// False where no weight is left to scale.
bool normalise(Grid<double>& weights) {
    double total = 0.0;
    for (const double weight : weights.values()) total += weight;
    if (total == 0.0) return false;
    for (double& weight : weights.values()) weight /= total;
    return true;
}

} // namespace

Grid<double> locate_elon(const View& view, const Grid<double>& car_chances) {
    if (view.elon) return certainly_on(*view.elon, view.rules.size);
    Grid<double> weights(view.rules.size, 1.0);
    weigh_senses(weights, view, car_chances);
    normalise(weights);
    return weights;
}

Grid<double> track_elon(Grid<double> chances, const View& before, const View& after,
                        const Grid<double>& car_chances) {
    if (after.elon || !after.last) return locate_elon(after, car_chances);

    const Events& turn = *after.last;
    if (!turn.stepped_to) return certainly_on(neighbour(before.player, turn.move), after.rules.size);
    if (before.elon_awake) {
        chances = spread(chances, after, car_chances);
    } else if (!turn.wrong_car) { // A slamming door wakes him wherever he is, which tells nothing.
        weigh_sleep(chances, after.player, turn.elon_woke);
    }
    if (turn.bolted) weigh_bolt(chances);
    weigh_senses(chances, after, car_chances);

    // In a very long game the true cell's weight can become too small for a double.
    if (!normalise(chances)) return locate_elon(after, car_chances);
    return chances;
}

} // namespace glassbox::roadster::coach
