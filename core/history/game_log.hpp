// Statistics over finished games.
#pragma once

#include "records/record.hpp"

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <tuple>

namespace glassbox::stats {

/// A game that has ended.
struct PastGame {
    const GameKind* kind = nullptr;
    const Level* level = nullptr;
    Seed seed = 0;
    GameProgress end;
    RecordMetadata metadata;
    std::string record;
};

[[nodiscard]] PastGame past_game(const Timeline& ended, const RecordMetadata& metadata, std::string record);

struct Tally {
    int played = 0;
    std::map<Result, int> by_result;
    std::map<int, int> wins_by_turns;
    std::optional<int> last_turns; ///< Of the latest win. `best_turns` and `mean_turns` are of wins too.

    [[nodiscard]] int count(Result result) const;
    [[nodiscard]] int won() const { return count(Result::Won); }
    [[nodiscard]] std::optional<int> best_turns() const;
    [[nodiscard]] std::optional<double> mean_turns() const;
};

/// One line with the game's own columns, as in "Games: 3   Won: 2   Steps: last 4, best 3, mean 3.5".
[[nodiscard]] std::string describe(const Tally& tally, const GameKind& kind);

enum class Aid { Any, Unaided };

/// Past games in order, with running totals: adding one costs the same however many there are.
class GameLog {
public:
    struct Selection {
        Tally tally;
        std::vector<std::size_t> places; ///< In `games`, oldest first.
    };

    [[nodiscard]] const std::deque<PastGame>& games() const { return games_; }
    /// With no `level`, of all levels.
    [[nodiscard]] const Selection& select(const GameKind& kind, Aid aid, const Level* level = nullptr) const;
    [[nodiscard]] const Tally& tally(const GameKind& kind, Aid aid = Aid::Any,
                                     const Level* level = nullptr) const {
        return select(kind, aid, level).tally;
    }
    /// Unaided wins since the last game on this level that was not won.
    [[nodiscard]] int streak(const GameKind& kind, const Level& level) const;

    void add(PastGame game);
    /// The log must not be empty.
    PastGame remove_last();
    /// Gives the game, if it was here.
    std::optional<PastGame> remove(GameId id);

    /// The games at the end with no pause of an hour between them.
    [[nodiscard]] GameLog latest_sitting() const;

private:
    using Key = std::tuple<const GameKind*, Aid, const Level*>;
    [[nodiscard]] static std::vector<Key> keys_of(const PastGame& game);

    std::deque<PastGame> games_;
    std::map<Key, Selection> selections_;
};

} // namespace glassbox::stats
