// What Elon will do while the player walks on, as chances. It follows lines 1, 3, 4 and 5 of the table in
// docs/rules.md.
#pragma once

#include "roadster/coach/knowledge.hpp"

#include <span>
#include <vector>

namespace glassbox::roadster::coach {

/// One state that Elon may be in, and its chance.
struct Whereabouts {
    Cell cell;
    bool awake = false;
    double chance = 0;
};

/// The chances of what one step leads to.
struct Forecast {
    double waking = 0;             ///< The chance that it wakes him.
    double bumping = 0;            ///< The chance that he sleeps on that very cell.
    double meeting = 0;            ///< The chance of an encounter, or of being caught in a wrong car.
    std::vector<Whereabouts> elon; ///< Afterwards, where the player has neither bumped into him nor met him.
};

class Forecaster {
public:
    /// Whereabouts with a chance of `negligible` or less are dropped. `knowledge` must outlive this.
    Forecaster(const Knowledge& knowledge, double negligible);

    [[nodiscard]] Forecast first_step(Direction move);

    /// `elon` is from the forecast of the step before.
    [[nodiscard]] Forecast next_step(std::span<const Whereabouts> elon, Cell player);

private:
    void let_him_sleep(const Whereabouts& sleeper, double wake_chance, Forecast& forecast);
    void let_him_move(const Whereabouts& walker, Cell player, Forecast& forecast);
    void add_awake(Cell cell, double chance);

    const Knowledge& knowledge_;
    double negligible_;
    std::vector<Whereabouts> now_;

    // He can reach a cell from several sides, so a step adds up his chances here. Both are empty between
    // steps.
    Grid<double> awake_chances_;
    std::vector<Cell> awake_cells_;
};

/// Whether a step into the Yugo or the Pinto would end the game.
[[nodiscard]] inline bool is_wrong_car_fatal(const View& view) {
    return view.elon_awake || view.rules.decoys == Decoys::Catch;
}

} // namespace glassbox::roadster::coach
