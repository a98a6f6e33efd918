#include "replay/history/game_log.hpp"

#include <algorithm>
#include <ranges>

namespace glassbox::stats {
namespace {

/// `times` is 1 to count a game in, and -1 to count it out.
void count(Tally& tally, replay::Standing end, int times) {
    tally.played += times;
    tally.by_result[end.result] += times;
    if (end.result != Result::Won) return;
    tally.wins_by_turns[end.turns] += times;
    if (tally.wins_by_turns[end.turns] == 0) tally.wins_by_turns.erase(end.turns);
}

} // namespace

std::vector<GameLog::Key> GameLog::keys_of(const PastGame& game) {
    std::vector<Key> keys{{game.kind, Aid::Any, nullptr},
                          {game.kind, Aid::Any, game.level},
                          {game.kind, Aid::Unaided, nullptr},
                          {game.kind, Aid::Unaided, game.level}};
    if (game.remarks.assisted) keys.resize(2);
    return keys;
}

int GameLog::streak(const replay::GameKind& kind, const replay::Level& level) const {
    int wins = 0;
    for (const std::size_t place : std::views::reverse(select(kind, Aid::Any, &level).places)) {
        if (games_[place].end.result != Result::Won) break;
        if (!games_[place].remarks.assisted) ++wins;
    }
    return wins;
}

const GameLog::Selection& GameLog::select(const replay::GameKind& kind, Aid aid,
                                          const replay::Level* level) const {
    static const Selection none;
    const auto found = selections_.find({&kind, aid, level});
    return found == selections_.end() ? none : found->second;
}

void GameLog::add(PastGame game) {
    for (const Key& key : keys_of(game)) {
        Selection& selection = selections_[key];
        selection.places.push_back(games_.size());
        count(selection.tally, game.end, 1);
        if (game.end.result == Result::Won) selection.tally.last_turns = game.end.turns;
    }
    games_.push_back(std::move(game));
}

PastGame GameLog::remove_last() {
    PastGame game = std::move(games_.back());
    games_.pop_back();
    for (const Key& key : keys_of(game)) {
        auto& [tally, places] = selections_[key];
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
