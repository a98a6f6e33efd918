// Reading the history file, which holds one record a line.
//
// Replaying every line is slow, so no line is read twice: a `Bookmark` says how far the reading has come, and
// `read_history` goes on from there. The file nearly always just grows. But an undo can take a line back, and
// the user can clear or edit the file, so the bookmark also holds the last bytes that were read. Where they
// have changed, the games in them are counted out again, and where all have, the reading starts over.
#pragma once

#include "replay/history/game_log.hpp"
#include "support/files/files.hpp"
#include "support/progress.hpp"

#include <vector>

namespace glassbox::stats {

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
[[nodiscard]] HistoryLines parse_history(std::string_view bytes, const replay::GameList& games,
                                         const Progress& progress);

struct Bookmark {
    std::uintmax_t offset = 0;
    std::string bytes_before;
    bool at_end = false;
};

struct HistoryUpdate {
    bool starts_over = false;
    HistoryLines gone; ///< The last lines that were read before, as far as they are no longer so.
    HistoryLines added;
    Bookmark bookmark;
};

/// Reads the next few megabytes. A missing file is an empty history.
[[nodiscard]] Expected<HistoryUpdate> read_history(const files::Path& file, const Bookmark& from,
                                                   const replay::GameList& games, const Progress& progress);

/// As much of the history as has been read.
class History {
public:
    /// `update` must have been read from `bookmark()`.
    void apply(HistoryUpdate update);

    [[nodiscard]] const GameLog& log() const { return log_; }
    [[nodiscard]] const Bookmark& bookmark() const { return bookmark_; }
    [[nodiscard]] int unreadable_lines() const { return unreadable_; }
    /// One sentence about the unreadable lines.
    [[nodiscard]] std::string describe_faults() const;

private:
    GameLog log_;
    Bookmark bookmark_;
    int line_ends_ = 0;
    int unreadable_ = 0;
    Error first_fault_;
};

/// Reads it all, for its totals: the games' records are not kept.
[[nodiscard]] Expected<History> load_history(const files::Path& file, const replay::GameList& games,
                                             Progress& progress);

/// Moves the history aside, and says where to.
[[nodiscard]] Expected<files::Path> clear_history(const files::Path& file);

} // namespace glassbox::stats
