#pragma once

#include "replay/history/tally.hpp"

#include <deque>
#include <tuple>

namespace glassbox::stats {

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
    [[nodiscard]] const Selection& select(const replay::GameKind& kind, Aid aid,
                                          const replay::Level* level = nullptr) const;
    [[nodiscard]] const Tally& tally(const replay::GameKind& kind, Aid aid = Aid::Any,
                                     const replay::Level* level = nullptr) const {
        return select(kind, aid, level).tally;
    }
    /// Unaided wins since the last game on this level that was not won.
    [[nodiscard]] int streak(const replay::GameKind& kind, const replay::Level& level) const;

    void add(PastGame game);
    /// The log must not be empty.
    PastGame remove_last();
    /// Gives the game, if it was here.
    std::optional<PastGame> remove(replay::GameId id);

    /// The games at the end with no pause of an hour between them.
    [[nodiscard]] GameLog latest_sitting() const;

private:
    using Key = std::tuple<const replay::GameKind*, Aid, const replay::Level*>;
    [[nodiscard]] static std::vector<Key> keys_of(const PastGame& game);

    std::deque<PastGame> games_;
    std::map<Key, Selection> selections_;
};

} // namespace glassbox::stats
