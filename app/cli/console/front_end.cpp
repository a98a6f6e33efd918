#include "cli/console/front_end.hpp"

#include "cli/json.hpp"

namespace glassbox::console {

const FrontEnd& front_end_of(const replay::GameKind& kind) {
    static const std::map<std::string_view, const FrontEnd*> front_ends{{"mastermind", &mastermind_front_end},
                                                                        {"roadster", &roadster_front_end}};
    return *front_ends.at(kind.name);
}

cli::Json state_json(const replay::Timeline& timeline) {
    cli::Json json{{"game", timeline.kind().name},
                   {"seed", timeline.seed()},
                   {"result", to_string(timeline.standing().result)},
                   {"turns", timeline.standing().turns}};
    front_end_of(timeline.kind()).add_state(json, timeline);
    json["next_seed"] = next_seed(timeline.seed());
    return json;
}

void add_turns(cli::Json& json, const stats::Tally& tally) {
    json["best_turns"] = tally.best_turns() ? cli::Json(*tally.best_turns()) : nullptr;
    json["mean_turns"] = tally.mean_turns() ? cli::Json(*tally.mean_turns()) : nullptr;
}

} // namespace glassbox::console
