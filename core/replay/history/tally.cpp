#include "replay/history/tally.hpp"

#include "support/text/format.hpp"

namespace glassbox::stats {

PastGame past_game(const replay::Timeline& ended, const replay::Remarks& remarks, std::string record) {
    return {.kind = &ended.kind(),
            .seed = ended.seed(),
            .end = ended.standing_at(ended.last()),
            .remarks = {.assisted = remarks.assisted || ended.placed_by_hand(), .ended = remarks.ended},
            .record = std::move(record)};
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
    if (won == 0) return std::nullopt;
    double total = 0;
    for (const auto& [turns, wins] : wins_by_turns) total += static_cast<double>(turns) * wins;
    return total / won;
}

Tally tally(std::span<const PastGame> games, const replay::GameKind& kind, Aid aid) {
    Tally sum;
    for (const PastGame& game : games) {
        if (game.kind != &kind || (aid == Aid::Unaided && game.remarks.assisted)) continue;
        ++sum.played;
        ++sum.by_result[game.end.result];
        if (game.end.result == Result::Won) {
            ++sum.won;
            ++sum.wins_by_turns[game.end.turns];
            sum.last_turns = game.end.turns;
        }
    }
    return sum;
}

std::string describe_turns(const Tally& tally) {
    if (tally.won == 0) return "none yet";
    return text::format("last {}, best {}, mean {:.1f}", *tally.last_turns, *tally.best_turns(),
                        *tally.mean_turns());
}

std::string describe(const Tally& tally, const replay::GameKind& kind) {
    std::string line = text::format("Games: {}   ", tally.played);
    for (const replay::ResultColumn& column : kind.columns)
        line += text::format("{}: {}   ", column.title, tally.count(column.result));
    return line + text::format("{}s: {}", text::capitalised(kind.turn_noun), describe_turns(tally));
}

std::span<const PastGame> latest_sitting(std::span<const PastGame> games) {
    const auto follows_closely = [](const PastGame& earlier, const PastGame& later) {
        return earlier.remarks.ended && later.remarks.ended &&
               abs(*later.remarks.ended - *earlier.remarks.ended) < std::chrono::hours(1);
    };
    std::size_t first = games.empty() ? 0 : games.size() - 1;
    while (first > 0 && follows_closely(games[first - 1], games[first])) --first;
    return games.subspan(first);
}

} // namespace glassbox::stats
