#include "replay/history/game_log.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace glassbox::stats {
namespace {

std::span<const Aid> selections_of(const PastGame& game) {
    static constexpr std::array aids{Aid::Any, Aid::Unaided};
    return std::span(aids).first(game.remarks.assisted ? 1 : 2);
}

/// `times` is 1 to count a game in, and -1 to count it out.
void count(Tally& tally, replay::Standing end, int times) {
    tally.played += times;
    tally.by_result[end.result] += times;
    if (end.result != Result::Won) return;
    tally.wins_by_turns[end.turns] += times;
    if (tally.wins_by_turns[end.turns] == 0) tally.wins_by_turns.erase(end.turns);
}

} // namespace

const GameLog::Selection& GameLog::select(const replay::GameKind& kind, Aid aid) const {
    static const Selection none;
    const auto found = selections_.find({&kind, aid});
    return found == selections_.end() ? none : found->second;
}

void GameLog::add(PastGame game) {
    for (const Aid aid : selections_of(game)) {
        Selection& selection = selections_[{game.kind, aid}];
        selection.places.push_back(games_.size());
        count(selection.tally, game.end, 1);
        if (game.end.result == Result::Won) selection.tally.last_turns = game.end.turns;
    }
    games_.push_back(std::move(game));
}

PastGame GameLog::remove_last() {
    PastGame game = std::move(games_.back());
    games_.pop_back();
    for (const Aid aid : selections_of(game)) {
        auto& [tally, places] = selections_[{game.kind, aid}];
        places.pop_back();
        count(tally, game.end, -1);
        if (game.end.result != Result::Won) continue;
        const auto win = std::find_if(places.rbegin(), places.rend(), [&](std::size_t place) {
            return games_[place].end.result == Result::Won;
        });
        tally.last_turns = win == places.rend() ? std::nullopt : std::optional(games_[*win].end.turns);
    }
    return game;
}

std::optional<PastGame> GameLog::remove(replay::GameId id) {
    const auto is_it = [id](const PastGame& game) { return game.remarks.id == id; };
    if (std::none_of(games_.rbegin(), games_.rend(), is_it)) return std::nullopt;
    std::vector<PastGame> later;
    while (!is_it(games_.back())) later.push_back(remove_last());
    PastGame removed = remove_last();
    for (PastGame& game : std::views::reverse(later)) add(std::move(game));
    return removed;
}

GameLog GameLog::latest_sitting() const {
    const auto follows_closely = [](const PastGame& earlier, const PastGame& later) {
        return earlier.remarks.ended && later.remarks.ended &&
               abs(*later.remarks.ended - *earlier.remarks.ended) < std::chrono::hours(1);
    };
    std::size_t first = games_.empty() ? 0 : games_.size() - 1;
    while (first > 0 && follows_closely(games_[first - 1], games_[first])) --first;
    GameLog sitting;
    for (const PastGame& game : games_ | std::views::drop(first)) sitting.add(game);
    return sitting;
}

} // namespace glassbox::stats
