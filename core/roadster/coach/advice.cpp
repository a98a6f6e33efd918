#include "roadster/coach/advice.hpp"

#include "roadster/coach/forecast.hpp"
#include "roadster/notation.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace glassbox::roadster::coach {
namespace {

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
