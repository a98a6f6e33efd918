#include "replay/history/tally.hpp"

#include "support/text/format.hpp"

namespace glassbox::stats {

PastGame past_game(const replay::Timeline& ended, const replay::Remarks& remarks, std::string record) {
    PastGame game{.kind = &ended.kind(),
                  .level = &ended.level(),
                  .seed = ended.seed(),
                  .end = ended.standing_at(ended.last()),
                  .remarks = remarks,
                  .record = std::move(record)};
    if (ended.origin() == replay::Origin::Hand) game.remarks.assisted = true;
    return game;
}

int Tally::count(Result result) const {
    const auto found = by_result.find(result);
    return found == by_result.end() ? 0 : found->second;
}

std::optional<int> Tally::best_turns() const {
    if (wins_by_turns.empty()) return std::nullopt;
    return wins_by_turns.begin()->first;
}

std::optional<double> Tally::mean_turns() const {
    if (won() == 0) return std::nullopt;
    double total = 0;
    for (const auto& [turns, wins] : wins_by_turns) total += static_cast<double>(turns) * wins;
    return total / won();
}

namespace {

std::string describe_turns(const Tally& tally) {
    if (tally.won() == 0) return "none yet";
    return text::format("last {}, best {}, mean {:.1f}", *tally.last_turns, *tally.best_turns(),
                        *tally.mean_turns());
}

} // namespace

std::string describe(const Tally& tally, const replay::GameKind& kind) {
    std::string line = text::format("Games: {}   ", tally.played);
    for (const replay::ResultColumn& column : kind.columns)
        line += text::format("{}: {}   ", column.title, tally.count(column.result));
    return line + text::format("{}s: {}", text::capitalised(kind.turn_noun), describe_turns(tally));
}

} // namespace glassbox::stats
