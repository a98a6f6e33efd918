#include "roadster/coach/advice.hpp"

#include "roadster/coach/prospects.hpp"
#include "roadster/notation.hpp"
#include "support/text/format.hpp"

#include <algorithm>

namespace glassbox::roadster::coach {
namespace {

/// A risk is never rounded down to "0%", which would promise safety.
std::string percent(double chance) {
    return chance > 0 && chance < 0.01 ? "under 1%" : text::format("{:.0f}%", chance * 100);
}

std::string describe_progress(const Prospect& best, const CarMap& cars) {
    const std::span<const Cell> cells = cars.roadster_cells();
    if (best.routes == 0) return "no free step leads towards the Roadster, and this one costs least";
    if (cells.size() == 1)
        return text::format("the Roadster must be on {}, and this is a shortest way there",
                            to_string(cells.front()));
    if (best.routes == std::ssize(cells))
        return text::format("it leads towards all {} cells where the Roadster can still be", cells.size());
    return text::format("it leads towards {} of the {} cells where the Roadster can still be", best.routes,
                        cells.size());
}

std::string describe_danger(const Prospect& direct, const Prospect& best) {
    if (direct.waking > best.waking) return "it is likelier to wake Elon while he is close";
    if (direct.encounter > best.encounter && percent(direct.encounter) != percent(best.encounter))
        return text::format("the chance of meeting Elon is {} that way and {} this way",
                            percent(direct.encounter), percent(best.encounter));
    return "it is likelier to leave Elon close to you";
}

/// Names the cost in which `best` gains most on the more direct step.
std::string describe_drawback(const Prospect& direct, const Prospect& best) {
    const double danger = direct.costs.danger - best.costs.danger;
    const double blindness = direct.costs.blindness - best.costs.blindness;
    const double repetition = direct.costs.repetition - best.costs.repetition;
    if (danger >= std::max(blindness, repetition)) return describe_danger(direct, best);
    if (blindness >= repetition) return "this way is likelier to bring the Roadster into sight";
    return "you have already tried that way";
}

std::string explain(const Prospect& best, std::span<const Prospect> prospects, const Knowledge& knowledge) {
    const View& view = knowledge.view();
    switch (best.ahead) {
    case Ahead::Roadster: return "the Roadster is right there";
    case Ahead::Elon:
        return view.elon_awake ? "running into Elon is bad, but every other move looks worse"
                               : "Elon sleeps in the only way through, and a bump only wakes him";
    case Ahead::Decoy:
        return view.elon_awake || view.rules.decoys == Decoys::Catch
                   ? "wrong cars have shut you in, and no move can save you"
                   : "there is no way around, and a wrong car only wakes Elon while he sleeps";
    case Ahead::Floor: break;
    }

    const Prospect* direct = &best;
    for (const Prospect& other : prospects)
        if (other.ahead == Ahead::Floor && other.routes > direct->routes) direct = &other;
    if (direct == &best) return describe_progress(best, knowledge.cars());
    return text::format("{} is more direct, but {}", to_string(direct->move),
                        describe_drawback(*direct, best));
}

} // namespace

std::optional<Advice> advise(const Knowledge& knowledge) {
    if (knowledge.view().result != Result::Playing) return std::nullopt;
    const std::vector<Prospect> prospects = weigh_moves(knowledge);
    const Prospect& best = best_of(prospects);
    return Advice{.move = best.move,
                  .reason =
                      text::format("Go {}: {}.", to_string(best.move), explain(best, prospects, knowledge))};
}

} // namespace glassbox::roadster::coach
