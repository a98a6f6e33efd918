#include "roadster/coach/advice.hpp"

#include "roadster/coach/forecast.hpp"
#include "roadster/notation.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <limits>
#include <queue>
#include <utility>

namespace glassbox::roadster::coach {
namespace {

// 1. Routes.

/// What is left to do after the first step, as means over the routes.
struct Plan {
    double detour = 0;     ///< The steps beyond those that it would take in an empty room.
    double wrong_cars = 0; ///< How many stand where there is no way around.
    double risk = 0;       ///< The chance of running into Elon.
};

/// This price, in turns, is more than any detour or risk comes to.
inline constexpr double wrong_car_price = 1000;

/// Neighbouring cells have much the same routes, so a few of the Roadster's cells stand for all.
constexpr std::size_t most_goals = 7;

/// An encounter needs a walk of 2 or less, so Elon cannot catch a player whose lead is this many steps.
constexpr int safe_lead = 3;

struct Effort {
    int steps = 0;
    int wrong_cars = 0;
    double risk = 0;
    double cost = 0; ///< All three, in turns.
};

struct Route {
    Cell end;
    Effort effort;
    std::vector<Whereabouts> elon;
};

struct Goal {
    Cell cell;
    Effort best{.cost = std::numeric_limits<double>::infinity()};
};

std::vector<Goal> choose_goals(std::span<const Cell> cells) {
    std::vector<Goal> goals(std::min(cells.size(), most_goals));
    // The cells are cut into equal shares, and the middle cell of each stands for it.
    for (std::size_t share = 0; share < goals.size(); ++share)
        goals[share].cell = cells[((2 * share) + 1) * cells.size() / (2 * goals.size())];
    return goals;
}

/// Whether nothing can get in the way of a player who walks straight on to `goal`.
bool is_clear(const Route& route, Cell goal, const CarMap& cars) {
    const int steps = walk(route.end, goal);
    if (steps <= 1) return true; // Getting in wins before Elon moves.
    const auto can_catch_up = [&](const Whereabouts& he) { return walk(he.cell, goal) < steps + safe_lead; };
    const auto is_between = [&](std::optional<Cell> car) {
        return car && walk(route.end, *car) + walk(*car, goal) == steps;
    };
    return std::ranges::none_of(route.elon, can_catch_up) && std::ranges::none_of(cars.decoys(), is_between);
}

/// Finishes `route` at each goal to which the way is clear. Says whether a longer one might yet help another.
bool finish_where_clear(const Route& route, std::span<Goal> goals, const CarMap& cars) {
    bool is_worth_extending = false;
    for (Goal& goal : goals) {
        const int steps = walk(route.end, goal.cell);
        if (route.effort.cost + steps >= goal.best.cost) continue;
        if (is_clear(route, goal.cell, cars)) {
            goal.best = route.effort;
            goal.best.steps += steps;
            goal.best.cost += steps;
        } else {
            is_worth_extending = true;
        }
    }
    return is_worth_extending;
}

Route extend(const Route& route, Cell next, const CarMap& cars, Forecaster& forecaster,
             double meeting_price) {
    Forecast forecast = forecaster.next_step(route.elon, next);
    Effort effort{.steps = route.effort.steps + 1,
                  .wrong_cars = route.effort.wrong_cars + (cars.has_decoy(next) ? 1 : 0),
                  .risk = std::min(1.0, route.effort.risk + forecast.bumping + forecast.meeting)};
    effort.cost = effort.steps + (effort.wrong_cars * wrong_car_price) + (effort.risk * meeting_price);
    return {next, effort, std::move(forecast.elon)};
}

Plan mean_of(std::span<const Goal> goals, Cell start) {
    Plan sum;
    for (const Goal& goal : goals) {
        sum.detour += goal.best.steps - walk(start, goal.cell);
        sum.wrong_cars += goal.best.wrong_cars;
        sum.risk += goal.best.risk;
    }
    const auto count = static_cast<double>(goals.size());
    return {sum.detour / count, sum.wrong_cars / count, sum.risk / count};
}

/// Finds the best route from `start`, where the first step leads, to each place where the Roadster may be.
/// `elon` is from that step's forecast, and `meeting_price` is in turns.
///
/// It is Dijkstra's search, in which a route costs its steps plus a price for its chance of running into
/// Elon. That chance depends on the whole route so far, because he moves while the player does, and a hunter
/// follows. So each route carries its own forecast.
Plan plan_routes(const Knowledge& knowledge, Forecaster& forecaster, Cell start,
                 std::vector<Whereabouts> elon, double meeting_price) {
    const CarMap& cars = knowledge.cars();
    std::vector<Goal> goals = choose_goals(cars.roadster_cells());
    std::vector<Route> routes{{.end = start, .elon = std::move(elon)}};
    Grid<std::uint8_t> has_route(knowledge.view().rules.size);

    // A cost and an index into `routes`. The index breaks ties, which each library would break in its own
    // way.
    using Waiting = std::pair<double, std::size_t>;
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> cheapest_first;
    cheapest_first.emplace(0, 0);
    while (!cheapest_first.empty()) {
        const Route route = std::move(routes[cheapest_first.top().second]);
        cheapest_first.pop();
        if (!finish_where_clear(route, goals, cars)) continue;
        for (const Cell next : neighbours(route.end)) {
            if (!is_inside(next, has_route.size()) || has_route[next] != 0) continue;
            has_route[next] = 1;
            routes.push_back(extend(route, next, cars, forecaster, meeting_price));
            cheapest_first.emplace(routes.back().effort.cost, routes.size() - 1);
        }
    }
    return mean_of(goals, start);
}

// 2. The cost of each move.

/// Plans leave out any cell on which Elon's chance is this small. That is what keeps them quick.
constexpr double negligible_chance = 0.02;

/// Says how many turns of detour are worth taking to avoid one encounter. The numbers were tuned by
/// simulation. Higher ones lose fewer games and take more turns.
double meeting_price(const View& view) {
    constexpr double least_price = 3;
    constexpr double patience = 65; // Caution wears off over this many turns, which ends a stand-off.
    constexpr double starman_factor = 3;
    const double caution = 11 + (0.4 * view.rules.hunt);
    const double price = least_price + (caution * std::max(0.0, 1 - (view.turns / patience)));
    return view.escapes_left > 0 ? price : price * starman_factor;
}

Ahead what_is_on(Cell cell, const View& view) {
    if (cell == view.elon) return Ahead::Elon;
    if (cell == view.roadster) return Ahead::Roadster;
    if (cell == view.yugo || cell == view.pinto) return Ahead::Decoy;
    return Ahead::Floor;
}

bool is_fatal(Ahead ahead, const View& view) {
    return ahead == Ahead::Decoy ? is_wrong_car_fatal(view) : ahead == Ahead::Elon && view.escapes_left == 0;
}

/// Works out the costs of a move that need no routes.
Prospect glance_at(Direction move, const Knowledge& knowledge) {
    const View& view = knowledge.view();
    const Cell target = neighbour(view.player, move);
    Prospect prospect{.move = move, .ahead = what_is_on(target, view)};
    int steps = 0;
    int seen = 0;
    int warmer = 0; // Of those that stay out of sight.
    for (const Cell cell : knowledge.cars().roadster_cells()) {
        const bool is_nearer = walk(target, cell) < walk(view.player, cell);
        const bool is_seen = reach(target, cell) <= sight_reach;
        steps += walk(target, cell);
        prospect.nearer += is_nearer ? 1 : 0;
        seen += is_seen ? 1 : 0;
        warmer += is_nearer && !is_seen ? 1 : 0;
    }
    const auto cells = static_cast<double>(knowledge.cars().roadster_cells().size());
    const double colder = cells - seen - warmer;
    // A sighting leaves one cell, and a hint leaves all that give the same hint.
    const double mean_cells_left = (seen + (warmer * warmer) + (colder * colder)) / cells;
    prospect.costs = {.distance = steps / cells, .doubt = mean_cells_left / cells};
    return prospect;
}

std::vector<Prospect> glance_at_moves(const Knowledge& knowledge) {
    const View& view = knowledge.view();
    std::vector<Prospect> prospects;
    prospects.reserve(directions.size());
    for (const Direction move : directions)
        if (is_inside(neighbour(view.player, move), view.rules.size))
            prospects.push_back(glance_at(move, knowledge));
    return prospects;
}

/// Adds the costs that need routes.
void look_ahead(Prospect& prospect, const Knowledge& knowledge, Forecaster& forecaster) {
    const View& view = knowledge.view();
    if (is_fatal(prospect.ahead, view)) {
        prospect.costs.danger = 10 * wrong_car_price; // Worse than any route.
        return;
    }
    const double price = meeting_price(view);
    Forecast step = forecaster.first_step(prospect.move);
    const Plan plan = plan_routes(knowledge, forecaster, neighbour(view.player, prospect.move),
                                  std::move(step.elon), price);
    const double wrong_cars = plan.wrong_cars + (prospect.ahead == Ahead::Decoy ? 1 : 0);
    prospect.later = plan.risk;
    prospect.costs.detour = plan.detour + (wrong_cars * wrong_car_price);
    prospect.costs.danger = (step.bumping + step.meeting + plan.risk) * price;
}

/// A lower rank is better. Mirror-image moves cost the same but for rounding, which must not pick the winner.
std::pair<long long, Direction> rank_of(const Prospect& prospect) {
    return {std::llround(prospect.costs.total() * 1e6), prospect.move};
}

/// Gives a prospect for each move that no wall refuses, in the order of `Direction`. The game must not be
/// over.
std::vector<Prospect> weigh_moves(const Knowledge& knowledge) {
    std::vector<Prospect> prospects = glance_at_moves(knowledge);
    Forecaster rough(knowledge, negligible_chance);
    Forecaster exact(knowledge, 0);
    for (Prospect& prospect : prospects) {
        look_ahead(prospect, knowledge, rough);
        const Forecast step = exact.first_step(prospect.move);
        prospect.waking = step.waking;
        prospect.meeting = step.meeting;
    }
    return prospects;
}

// 3. The reason, in words.

/// A risk is never rounded down to "0%", which would promise safety.
std::string percent(double chance) {
    return chance > 0 && chance < 0.01 ? "under 1%" : text::format("{:.0f}%", chance * 100);
}

std::string describe_progress(const Prospect& best, const CarMap& cars) {
    const std::span<const Cell> cells = cars.roadster_cells();
    if (cells.size() == 1)
        return text::format("the Roadster must be on {}, and this step takes you nearer",
                            to_string(cells.front()));
    if (best.nearer == std::ssize(cells))
        return text::format("it leads towards all {} cells where the Roadster can still be", cells.size());
    return text::format("it leads towards {} of the {} cells where the Roadster can still be", best.nearer,
                        cells.size());
}

std::string describe_danger(const Prospect& direct, const Prospect& best) {
    const bool is_mostly_now = direct.meeting - best.meeting > std::max(0.0, direct.later - best.later);
    if (is_mostly_now && percent(direct.meeting) != percent(best.meeting))
        return text::format("the chance of meeting Elon is {} that way and {} this way",
                            percent(direct.meeting), percent(best.meeting));
    return "you are likelier to run into Elon on that route";
}

/// Names the cost in which `best` gains most on the more direct step.
std::string describe_drawback(const Prospect& direct, const Prospect& best) {
    if (direct.ahead == Ahead::Elon) return "Elon is there";
    if (direct.ahead == Ahead::Decoy) return "a wrong car stands there";
    const double danger = direct.costs.danger - best.costs.danger;
    const double detour = direct.costs.detour - best.costs.detour;
    const double doubt = direct.costs.doubt - best.costs.doubt;
    if (danger >= std::max(detour, doubt)) return describe_danger(direct, best);
    if (detour >= doubt) return "from there you would need a longer detour to stay safe";
    return "this step tells you more about where the Roadster is";
}

std::string explain(const Prospect& best, std::span<const Prospect> prospects, const Knowledge& knowledge) {
    const View& view = knowledge.view();
    switch (best.ahead) {
    case Ahead::Roadster: return "the Roadster is right there";
    case Ahead::Elon:
        return view.elon_awake ? "running into Elon is bad, but no other move looks better"
                               : "a bump only wakes Elon, and no other move looks better";
    case Ahead::Decoy:
        return is_wrong_car_fatal(view)
                   ? "you are shut in, and no move can save you"
                   : "there is no way around, and a wrong car only wakes Elon while he sleeps";
    case Ahead::Floor: break;
    }

    const Prospect& direct = *std::ranges::max_element(prospects, {}, &Prospect::nearer);
    if (direct.nearer == best.nearer) return describe_progress(best, knowledge.cars());
    return text::format("{} is more direct, but {}", to_string(direct.move), describe_drawback(direct, best));
}

} // namespace

const Prospect& best_of(std::span<const Prospect> prospects) {
    return *std::ranges::min_element(prospects, {}, rank_of);
}

Direction best_move(const Knowledge& knowledge) {
    std::vector<Prospect> prospects = glance_at_moves(knowledge);
    Forecaster rough(knowledge, negligible_chance);
    // A plan only adds to a cost. So once a move with a plan is the cheapest, the others need none.
    std::array<bool, directions.size()> has_plan{};
    while (true) {
        Prospect& best = *std::ranges::min_element(prospects, {}, rank_of);
        if (std::exchange(has_plan.at(std::to_underlying(best.move)), true)) return best.move;
        look_ahead(best, knowledge, rough);
    }
}

std::optional<Advice> advise(const Knowledge& knowledge) {
    if (knowledge.view().result != Result::Playing) return std::nullopt;
    const std::vector<Prospect> prospects = weigh_moves(knowledge);
    const Prospect& best = best_of(prospects);
    return Advice{.move = best.move,
                  .reason =
                      text::format("Go {}: {}.", to_string(best.move), explain(best, prospects, knowledge)),
                  .prospects = prospects};
}

} // namespace glassbox::roadster::coach
