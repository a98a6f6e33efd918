#pragma once

#include "replay/history/tally.hpp"

#include <deque>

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
    [[nodiscard]] const Selection& select(const replay::GameKind& kind, Aid aid) const;
    [[nodiscard]] const Tally& tally(const replay::GameKind& kind, Aid aid = Aid::Any) const {
        return select(kind, aid).tally;
    }

    void add(PastGame game);
    /// The log must not be empty.
    PastGame remove_last();
    /// Gives the game, if it was here.
    std::optional<PastGame> remove(replay::GameId id);

    /// The games at the end with no pause of an hour between them.
    [[nodiscard]] GameLog latest_sitting() const;

private:
    std::deque<PastGame> games_;
    std::map<std::pair<const replay::GameKind*, Aid>, Selection> selections_;
};

} // namespace glassbox::stats
