#include "history/game_log.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <ranges>

namespace glassbox::stats {

PastGame past_game(const Timeline& ended, const RecordMetadata& metadata, std::string record) {
    PastGame game{.kind = &ended.kind(),
                  .level = &ended.level(),
                  .seed = ended.seed(),
                  .end = ended.game_progress_at(ended.last()),
                  .metadata = metadata,
                  .record = std::move(record)};
    if (ended.origin() == Origin::Hand) game.metadata.assisted = true;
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

std::string describe(const Tally& tally, const GameKind& kind) {
    std::string line = text::format("Games: {}   ", tally.played);
    for (const ResultColumn& column : kind.columns)
        line += text::format("{}: {}   ", column.title, tally.count(column.result));
    return line + text::format("{}s: {}", text::capitalised(kind.turn_noun), describe_turns(tally));
}

namespace {

/// `times` is 1 to count a game in, and -1 to count it out.
void count(Tally& tally, GameProgress end, int times) {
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
    if (game.metadata.assisted) keys.resize(2);
    return keys;
}

int GameLog::streak(const GameKind& kind, const Level& level) const {
    int wins = 0;
    for (const std::size_t place : std::views::reverse(select(kind, Aid::Any, &level).places)) {
        if (games_[place].end.result != Result::Won) break;
        if (!games_[place].metadata.assisted) ++wins;
    }
    return wins;
}

const GameLog::Selection& GameLog::select(const GameKind& kind, Aid aid, const Level* level) const {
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

std::optional<PastGame> GameLog::remove(GameId id) {
    const auto is_it = [id](const PastGame& game) { return game.metadata.id == id; };
    if (std::none_of(games_.rbegin(), games_.rend(), is_it)) return std::nullopt;
    std::vector<PastGame> later;
    while (!is_it(games_.back())) later.push_back(remove_last());
    PastGame removed = remove_last();
    for (PastGame& game : std::views::reverse(later)) add(std::move(game));
    return removed;
}

GameLog GameLog::latest_sitting() const {
    const auto follows_closely = [](const PastGame& earlier, const PastGame& later) {
        return earlier.metadata.ended && later.metadata.ended &&
               abs(*later.metadata.ended - *earlier.metadata.ended) < std::chrono::hours(1);
    };
    std::size_t first = games_.empty() ? 0 : games_.size() - 1;
    while (first > 0 && follows_closely(games_[first - 1], games_[first])) --first;
    GameLog sitting;
    for (const PastGame& game : games_ | std::views::drop(first)) sitting.add(game);
    return sitting;
}

} // namespace glassbox::stats
