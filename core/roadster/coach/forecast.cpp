#include "roadster/coach/forecast.hpp"

#include "roadster/coach/knowledge.hpp"

#include <utility>

namespace glassbox::roadster::coach {

Forecaster::Forecaster(const Knowledge& knowledge, double negligible)
    : knowledge_(knowledge), negligible_(negligible), awake_chances_(knowledge.view().rules.size) {
    for_each_cell(awake_chances_.size(), [&](Cell cell) {
        const double chance = knowledge.elon_chances()[cell];
        if (chance > negligible) now_.push_back({cell, knowledge.view().elon_awake, chance});
    });
}

Forecast Forecaster::first_step(Direction move) {
    const Cell target = neighbour(knowledge_.view().player, move);
    return target == knowledge_.view().roadster ? Forecast{} : next_step(now_, target);
}

Forecast Forecaster::next_step(std::span<const Whereabouts> elon, Cell player) {
    const View& view = knowledge_.view();
    const bool in_wrong_car = knowledge_.cars().has_decoy(player);
    Forecast forecast;
    forecast.elon.reserve(elon.size() * directions.size());
    for (const Whereabouts& he : elon) {
        if (he.awake && (he.cell == player || in_wrong_car)) {
            forecast.meeting += he.chance;
        } else if (he.awake) {
            let_him_move(he, player, forecast);
        } else if (he.cell == player) {
            forecast.bumping += he.chance;
            forecast.waking += he.chance;
        } else {
            const int percent = in_wrong_car ? 100 : wake_chance_under(view.rules, reach(he.cell, player));
            let_him_sleep(he, percent / 100.0, forecast);
        }
    }
    for (const Cell cell : awake_cells_) {
        const double chance = std::exchange(awake_chances_[cell], 0);
        if (chance > negligible_) forecast.elon.push_back({cell, true, chance});
    }
    awake_cells_.clear();

    if (in_wrong_car && is_wrong_car_fatal(view)) return {.waking = forecast.waking, .meeting = 1};
    return forecast;
}

void Forecaster::let_him_sleep(const Whereabouts& sleeper, double wake_chance, Forecast& forecast) {
    const double wakes = sleeper.chance * wake_chance;
    const double sleeps_on = sleeper.chance - wakes;
    forecast.waking += wakes;
    add_awake(sleeper.cell, wakes);
    if (sleeps_on > negligible_) forecast.elon.push_back({sleeper.cell, false, sleeps_on});
}

void Forecaster::let_him_move(const Whereabouts& walker, Cell player, Forecast& forecast) {
    const ElonMoves moves =
        elon_moves(walker.cell, player, knowledge_.view().rules.hunt, knowledge_.cars().car_chances());
    const std::array<Cell, directions.size()> around = neighbours(walker.cell);
    if (moves.stay > 0) add_awake(walker.cell, walker.chance * moves.stay);
    for (std::size_t way = 0; way < directions.size(); ++way) {
        if (moves.step[way] == 0) continue;
        const Cell cell = around[way];
        const double chance = walker.chance * moves.step[way];
        if (reach(cell, player) == 1) {
            forecast.meeting += chance;
        } else {
            add_awake(cell, chance);
        }
    }
}

void Forecaster::add_awake(Cell cell, double chance) {
    if (awake_chances_[cell] == 0) awake_cells_.push_back(cell);
    awake_chances_[cell] += chance;
}

} // namespace glassbox::roadster::coach
