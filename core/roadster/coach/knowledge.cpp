#include "roadster/coach/knowledge.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace glassbox::roadster::coach {
namespace {

// Elon is tracked by Bayes' rule: weigh each cell by how well it explains the turn, then scale to 1.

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

/// Rules out the cells that disagree with what the player hears and sees. The view must not show Elon.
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

/// Gives Elon's chance for each cell, going by this view alone.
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

/// Gives his chances after the turn that led from `before` to `now`.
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

} // namespace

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

ElonMoves elon_moves(Cell elon, Cell player, int hunt, const Grid<double>& car_chances) {
    ElonMoves moves{.stay = 1};
    std::array<double, directions.size()> open{};
    double open_total = 0;
    const std::array<Cell, directions.size()> around = neighbours(elon);
    for (std::size_t way = 0; way < directions.size(); ++way) {
        const Cell cell = around[way];
        if (is_inside(cell, car_chances.size()) && cell != player) open[way] = 1 - car_chances[cell];
        open_total += open[way];
        moves.stay *= 1 - open[way];
    }
    if (open_total == 0) return moves;

    const double hunting = hunt / 100.0;
    const double wandering = (1 - hunting) * (1 - moves.stay) / open_total;
    for (std::size_t way = 0; way < directions.size(); ++way) moves.step[way] = wandering * open[way];
    if (hunt == 0) return moves;

    // Each step is one nearer or one farther, so a hunter goes farther only if every nearer way is blocked.
    const std::array<bool, directions.size()> is_nearer{player.y < elon.y, player.x < elon.x,
                                                        elon.y < player.y, elon.x < player.x};
    double hunting_on = hunting;
    for (const bool nearer : {true, false}) {
        double group_open = 0;
        double group_blocked = 1;
        for (std::size_t way = 0; way < directions.size(); ++way) {
            if (is_nearer[way] != nearer) continue;
            group_open += open[way];
            group_blocked *= 1 - open[way];
        }
        if (group_open == 0) continue;
        const double share = hunting_on * (1 - group_blocked) / group_open;
        for (std::size_t way = 0; way < directions.size(); ++way)
            if (is_nearer[way] == nearer) moves.step[way] += share * open[way];
        hunting_on *= group_blocked;
    }
    return moves;
}

Knowledge::Knowledge(const View& first)
    : view_(first), cars_(first), elon_chances_(locate_elon(first, cars_.car_chances())) {}

void Knowledge::observe(const View& next) {
    if (next == view_) return;
    assert(next.turns == view_.turns + (next.result == Result::Quit ? 0 : 1) &&
           "pass every view of the game, in order");

    // The cars come first: one that is seen only now stood in Elon's way all along.
    cars_.observe(view_, next);
    elon_chances_ = track_elon(std::move(elon_chances_), view_, next, cars_.car_chances());
    view_ = next;
}

} // namespace glassbox::roadster::coach
