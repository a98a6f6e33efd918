// Reading the history file, which holds one record a line.
//
// Replaying every line is slow, so no line is read twice: a `Bookmark` says how far the reading has come, and
// `read_history` goes on from there. The file nearly always just grows. But an undo can take a line back, and
// the user can clear or edit the file, so the bookmark also holds the last bytes that were read. Where they
// have changed, the games in them are counted out again, and where all have, the reading starts over.
#pragma once

#include "history/game_log.hpp"
#include "support/files.hpp"
#include "support/progress.hpp"

#include <chrono>
#include <deque>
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
[[nodiscard]] HistoryLines parse_history(std::string_view bytes, const GameList& games,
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
                                                   const GameList& games, const Progress& progress);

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
[[nodiscard]] Expected<History> load_history(const files::Path& file, const GameList& games,
                                             Progress& progress);

/// Moves the history aside, and says where to.
[[nodiscard]] Expected<files::Path> clear_history(const files::Path& file);

// Writing the history without ever waiting for another process.
//
// Glassbox holds the file's lock for microseconds. A change that finds it taken stays in a queue, to be tried
// again. Whoever keeps it for longer than `patience` is a stopped process or another program, and then the
// change is made without the lock, because a game must not be lost nor an exit delayed.

class HistoryWriter {
public:
    static constexpr std::chrono::milliseconds patience{100};

    explicit HistoryWriter(files::Path file) : file_(std::move(file)) {}

    [[nodiscard]] const files::Path& file() const { return file_; }

    // These only queue a change.
    void add(const PastGame& game);
    /// For a game that an earlier start of the program may have counted.
    void add_unless_there(const PastGame& game);
    void take_back(const PastGame& game);

    /// Makes the queued changes, unless the lock is worth waiting for. After an error they stay queued.
    [[nodiscard]] Expected<void> write();
    [[nodiscard]] bool has_changes() const { return !changes_.empty(); }
    [[nodiscard]] bool is_waiting_for_lock() const { return waiting_since_.has_value(); }

private:
    using Change = std::function<Expected<void>(files::LineFile&)>;

    files::Path file_;
    std::deque<Change> changes_;
    std::optional<std::chrono::steady_clock::time_point> waiting_since_;
};

} // namespace glassbox::stats
