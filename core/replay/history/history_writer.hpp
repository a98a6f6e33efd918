// Writing the history without ever waiting for another process.
//
// Glassbox holds the file's lock for microseconds. A change that finds it taken stays in a queue, to be tried
// again. Whoever keeps it for longer than `patience` is a stopped process or another program, and then the
// change is made without the lock, because a game must not be lost nor an exit delayed.
#pragma once

#include "replay/history/tally.hpp"
#include "support/files/line_file.hpp"

#include <chrono>
#include <deque>

namespace glassbox::stats {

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
