#include "roadster/coach/prospects.hpp"

#include "roadster/coach/elon_moves.hpp"
#include "roadster/coach/routes.hpp"

#include <algorithm>
#include <cmath>

namespace glassbox::roadster::coach {
namespace {

/// In turns. The first follows from the rules; the others were tuned by simulation on the default rules.
/// Higher prices for Elon lose fewer games and take more turns.
namespace price {
constexpr double wrong_step = 2; // One turn there and one back.
constexpr double no_sighting = 5;
constexpr double waking_nearby = 6;
constexpr double bolting = 8;
constexpr double starman = 24;
constexpr double each_visit = 0.6;
constexpr double last_resort = 1e6;
} // namespace price

/// From this reach, one move of Elon's can be an encounter.
constexpr int striking_reach = 2;

/// Having him at that reach counts as this much of an encounter.
constexpr double crowding_share = 0.125;

Ahead what_is_on(Cell cell, const View& view) {
    if (cell == view.elon) return Ahead::Elon;
    if (cell == view.roadster) return Ahead::Roadster;
    if (cell == view.yugo || cell == view.pinto) return Ahead::Decoy;
    return Ahead::Floor;
}

double chance_of_waking_nearby(Cell player, const Grid<double>& elon_chances, const Rules& rules) {
    double chance = 0;
    for_each_cell_near(player, striking_reach, elon_chances.size(), [&](Cell elon) {
        chance += elon_chances[elon] * wake_chance_under(rules, reach(elon, player)) / 100;
    });
    return chance;
}

/// Lets Elon answer the step from each cell that he may be on.
void foresee_his_move(Prospect& prospect, Cell player, const Knowledge& knowledge) {
    const Rules& rules = knowledge.view().rules;
    for_each_cell_near(player, striking_reach + 1, rules.size, [&](Cell elon) {
        const double chance = knowledge.elon_chances()[elon];
        if (chance == 0) return;
        const ElonMoves moves = elon_moves(elon, player, rules.hunt, knowledge.cars().car_chances());
        for (std::size_t way = 0; way < directions.size(); ++way) {
            const int distance = reach(neighbour(elon, directions[way]), player);
            if (distance == 1) prospect.encounter += chance * moves.step[way];
            if (distance == striking_reach) prospect.crowding += chance * moves.step[way];
        }
    });
}

Prospect foresee(Direction move, int routes, const Knowledge& knowledge) {
    const View& view = knowledge.view();
    const Cell target = neighbour(view.player, move);
    Prospect prospect{.move = move, .ahead = what_is_on(target, view), .routes = routes};
    if (prospect.ahead == Ahead::Elon) {
        (view.elon_awake ? prospect.encounter : prospect.waking) = 1;
        return prospect;
    }
    for_each_cell_near(target, sight_reach, view.rules.size, [&](Cell cell) {
        if (knowledge.cars().may_hold_roadster(cell)) ++prospect.sighted;
    });
    if (prospect.ahead != Ahead::Floor) return prospect;

    if (view.elon_awake) {
        foresee_his_move(prospect, target, knowledge);
    } else {
        prospect.waking = chance_of_waking_nearby(target, knowledge.elon_chances(), view.rules);
    }
    return prospect;
}

double danger_of(const Prospect& prospect, const View& view) {
    if (prospect.ahead == Ahead::Decoy && (view.elon_awake || view.rules.decoys == Decoys::Catch))
        return 2 * price::last_resort;
    // No route leads through a decoy or a sleeper unless there is no way around.
    const bool is_obstacle =
        prospect.ahead == Ahead::Decoy || (prospect.ahead == Ahead::Elon && !view.elon_awake);
    if (is_obstacle && prospect.routes == 0) return price::last_resort;

    const double encounters = prospect.encounter + (crowding_share * prospect.crowding);
    return (encounters * (view.escapes_left > 0 ? price::bolting : price::starman)) +
           (prospect.waking * price::waking_nearby);
}

Costs costs_of(const Prospect& prospect, const Knowledge& knowledge) {
    const View& view = knowledge.view();
    const auto possible_cells = static_cast<double>(knowledge.cars().roadster_cells().size());
    return {.detour = price::wrong_step * (1 - (prospect.routes / possible_cells)),
            .blindness = price::no_sighting * (1 - (prospect.sighted / possible_cells)),
            .danger = danger_of(prospect, view),
            .repetition = price::each_visit * knowledge.visits(neighbour(view.player, prospect.move))};
}

} // namespace

std::vector<Prospect> weigh_moves(const Knowledge& knowledge) {
    const View& view = knowledge.view();
    const std::array<int, directions.size()> routes = count_routes(knowledge);
    std::vector<Prospect> prospects;
    prospects.reserve(directions.size());
    for (const Direction move : directions) {
        if (!is_inside(neighbour(view.player, move), view.rules.size)) continue;
        Prospect& prospect =
            prospects.emplace_back(foresee(move, routes[std::to_underlying(move)], knowledge));
        prospect.costs = costs_of(prospect, knowledge);
    }
    return prospects;
}

const Prospect& best_of(std::span<const Prospect> prospects) {
    return *std::ranges::min_element(prospects, {}, [](const Prospect& prospect) {
        // Mirror-image moves cost the same but for rounding, which must not pick the winner.
        const long long millionths = std::llround(prospect.costs.total() * 1e6);
        return std::pair(prospect.ahead != Ahead::Roadster, millionths);
    });
}

} // namespace glassbox::roadster::coach
