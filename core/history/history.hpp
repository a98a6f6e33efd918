// Games that have ended: their totals, and reading them from the history file.
#pragma once

#include "records/record.hpp"
#include "support/files.hpp"
#include "support/progress.hpp"

#include <deque>
#include <map>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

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
    /// Selects the games of all levels if `level` is null.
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
    void remove(GameId id);

    /// The games since the last pause of an hour or more, which may be the one up to `now`.
    [[nodiscard]] GameLog since_last_pause(std::optional<text::Time> now = {}) const;

private:
    using Key = std::tuple<const GameKind*, Aid, const Level*>;
    [[nodiscard]] static std::vector<Key> keys_of(const PastGame& game);

    std::deque<PastGame> games_;
    std::map<Key, Selection> selections_;
};

// The history file holds one record a line.
//
// Replaying every line is slow, so no line is read twice: a `ReadPosition` says how far the reading has come,
// and `read_history` goes on from there. The file nearly always just grows. But an undo can take a line back,
// and the user can clear or edit the file, so the bookmark also holds the last bytes that were read. Where
// they have changed, the games in them are counted out again, and where all have, the reading starts over.

inline constexpr std::string_view history_file_name = "history.txt";

/// What a stretch of the file holds.
struct HistoryLines {
    std::vector<PastGame> games;
    int line_ends = 0;
    int unreadable = 0;
    int first_unreadable = 0; ///< Its number in the stretch, from 1.
    Error first_cause;
};

/// Replays every line. One that cannot be read costs no other.
[[nodiscard]] HistoryLines parse_history(std::string_view bytes, const GameList& games,
                                         const Progress& progress);

struct ReadPosition {
    std::uintmax_t offset = 0;
    std::string bytes_before;
    bool at_end = false;
};

struct HistoryUpdate {
    bool starts_over = false;
    HistoryLines gone; ///< Lines that were read before, and have since changed or been removed.
    HistoryLines added;
    ReadPosition bookmark;
};

/// Reads the next few megabytes. A missing file is an empty history.
[[nodiscard]] Expected<HistoryUpdate> read_history(const files::Path& file, const ReadPosition& from,
                                                   const GameList& games, const Progress& progress);

/// As much of the history as has been read.
class History {
public:
    /// `update` must have been read from `bookmark()`.
    void apply(HistoryUpdate update);

    [[nodiscard]] const GameLog& log() const { return log_; }
    [[nodiscard]] const ReadPosition& bookmark() const { return bookmark_; }
    [[nodiscard]] int unreadable_lines() const { return unreadable_; }
    /// One sentence about the unreadable lines.
    [[nodiscard]] std::string describe_faults() const;

private:
    GameLog log_;
    ReadPosition bookmark_;
    int line_ends_ = 0;
    int unreadable_ = 0;
    Error first_fault_;
};

/// Reads it all, for its totals: the games' records are not kept.
[[nodiscard]] Expected<History> load_history(const files::Path& file, const GameList& games,
                                             Progress& progress);

} // namespace glassbox::stats
