#include "glassbox/roadster/detail/coach/elon_move.hpp"

namespace glassbox::roadster::coach {
namespace {

/// Some of Elon's neighbours, taken together.
struct Exits {
    double free = 0.0;        ///< How many he can expect to be free.
    double all_blocked = 1.0; ///< The chance that none is.

    void add(double free_chance) {
        free += free_chance;
        all_blocked *= 1.0 - free_chance;
    }

    /// What each free one gets when `chance` is shared among them.
    [[nodiscard]] double share(double chance) const { return free > 0.0 ? chance / free : 0.0; }
};

} // namespace

Landings elon_landings(Cell elon, Cell player, int hunt, const Grid<double>& car_chances) {
    const auto is_closer = [&](Cell cell) { return walk(cell, player) < walk(elon, player); };

    Landings landings;
    Exits closer;
    Exits further;
    for (std::size_t i = 0; i < directions.size(); ++i) {
        const Cell cell = neighbour(elon, directions[i]);
        if (!is_inside(cell, car_chances.size()) || cell == player) continue;
        landings[i] = {.cell = cell, .chance = 1.0 - car_chances[cell], .encounter = reach(cell, player) == 1};
        (is_closer(cell) ? closer : further).add(landings[i].chance);
    }

    // A step changes the walk by exactly one, so a hunt takes a closer cell unless all of them are blocked.
    const double boxed_in = closer.all_blocked * further.all_blocked;
    const double hunting = hunt / 100.0;
    const double wandering = Exits{.free = closer.free + further.free}.share((1.0 - hunting) * (1.0 - boxed_in));
    const double to_closer = wandering + closer.share(hunting * (1.0 - closer.all_blocked));
    const double to_further = wandering + further.share(hunting * (closer.all_blocked - boxed_in));
    for (Landing& landing : landings) landing.chance *= is_closer(landing.cell) ? to_closer : to_further;
    landings.back() = {.cell = elon, .chance = boxed_in};
    return landings;
}

} // namespace glassbox::roadster::coach
