#include "roadster/coach/elon_map.hpp"

#include "roadster/coach/elon_moves.hpp"

#include <algorithm>
#include <numeric>

namespace glassbox::roadster::coach {
namespace {

/// Chances that need not add up to 1.
using Weights = Grid<double>;

/// The nearer he sleeps, the likelier a step is to wake him. Only ratios matter, so the far cells, which
/// are all alike, keep their weights.
void weigh_by_waking(Weights& weights, Cell player, bool woke, const Rules& rules) {
    const auto likelihood = [&](int distance) {
        const int chance = wake_chance_under(rules, distance);
        return woke ? chance : 100 - chance;
    };
    const double far_off = likelihood(weights.size());
    for_each_cell_near(player, hearing_reach, weights.size(),
                       [&](Cell cell) { weights[cell] *= likelihood(reach(cell, player)) / far_off; });
}

/// Lets him move from every cell, and keeps the moves that agree with whether there was an encounter.
Weights after_his_move(const Weights& weights, const Events& events, int hunt,
                       const Grid<double>& car_chances) {
    const int size = weights.size();
    const Cell player = *events.stepped_to;
    Weights moved(size);
    for_each_cell(size, [&](Cell from) {
        const double weight = weights[from];
        if (weight == 0) return;
        const ElonMoves moves = elon_moves(from, player, hunt, car_chances);
        for (std::size_t way = 0; way < directions.size(); ++way) {
            const Cell to = neighbour(from, directions[way]);
            if (moves.step[way] > 0 && (reach(to, player) == 1) == events.encounter)
                moved[to] += weight * moves.step[way];
        }
        if (!events.encounter) moved[from] += weight * moves.stay;
    });
    return moved;
}

/// The fewer cells there are to bolt to, the likelier it was to end on this one.
void weigh_by_bolt(Weights& weights, Cell player) {
    const int size = weights.size();
    for_each_cell(size, [&](Cell cell) {
        if (weights[cell] == 0) return;
        int far_cells = size * size;
        for_each_cell_near(cell, bolt_reach - 1, size, [&](Cell) { --far_cells; });
        weights[cell] = reach(cell, player) >= bolt_reach ? weights[cell] / far_cells : 0;
    });
}

/// For a view that does not show him.
void rule_out_by_senses(Weights& weights, const View& view) {
    const int size = weights.size();
    const auto rule_out = [&](Cell cell) { weights[cell] = 0; };
    if (view.sound == Sound::Silence) {
        for_each_cell_near(view.player, hearing_reach, size, rule_out);
        return;
    }
    Weights in_earshot(size);
    for_each_cell_near(view.player, hearing_reach, size,
                       [&](Cell cell) { in_earshot[cell] = weights[cell]; });
    weights = std::move(in_earshot);
    for_each_cell_near(view.player, sight_reach, size, rule_out);
}

void rule_out_cars(Weights& weights, const Grid<double>& car_chances) {
    std::ranges::transform(weights.values(), car_chances.values(), weights.values().begin(),
                           [](double weight, double car) { return car < 1 ? weight : 0; });
}

double total_of(const Weights& weights) {
    return std::accumulate(weights.values().begin(), weights.values().end(), 0.0);
}

Grid<double> divided(Weights weights, double total) {
    for (double& weight : weights.values()) weight /= total;
    return weights;
}

} // namespace

Grid<double> locate_elon(const View& view, const Grid<double>& car_chances) {
    Weights weights(view.rules.size, view.elon ? 0 : 1);
    if (view.elon) {
        weights[*view.elon] = 1;
    } else {
        rule_out_by_senses(weights, view);
        rule_out_cars(weights, car_chances);
    }
    const double total = total_of(weights);
    return divided(std::move(weights), total);
}

Grid<double> track_elon(Grid<double> chances, const View& before, const View& now,
                        const Grid<double>& car_chances) {
    if (now.elon) return locate_elon(now, car_chances);

    // A bump or a slammed door wakes him wherever he is, and gives him no move.
    const Events& events = *now.last;
    if (events.stepped_to && !events.wrong_car) {
        if (before.elon_awake) {
            chances = after_his_move(chances, events, now.rules.hunt, car_chances);
        } else {
            weigh_by_waking(chances, *events.stepped_to, events.elon_woke, now.rules);
        }
    }
    if (events.bolted) weigh_by_bolt(chances, now.player);
    rule_out_by_senses(chances, now);
    rule_out_cars(chances, car_chances);

    // In a very long game the chance of the truth could shrink to less than a double holds.
    const double total = total_of(chances);
    return total > 0 ? divided(std::move(chances), total) : locate_elon(now, car_chances);
}

} // namespace glassbox::roadster::coach
