// Statistics over finished games.
#pragma once

#include "replay/records/record.hpp"

#include <map>
#include <optional>
#include <string>

namespace glassbox::stats {

/// A game that has ended.
struct PastGame {
    const replay::GameKind* kind = nullptr;
    const replay::Level* level = nullptr;
    Seed seed = 0;
    replay::Standing end;
    replay::Remarks remarks;
    std::string record;
};

[[nodiscard]] PastGame past_game(const replay::Timeline& ended, const replay::Remarks& remarks,
                                 std::string record);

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
[[nodiscard]] std::string describe(const Tally& tally, const replay::GameKind& kind);

} // namespace glassbox::stats
