// Counting games as they end, and writing them to the history without ever waiting for another process.
//
// Glassbox holds the file's lock for microseconds. A change that finds it taken stays in a queue, to be tried
// again. Whoever keeps it for longer than `patience` is a stopped process or another program, and then the
// change is made without the lock, because a game must not be lost nor an exit delayed.
#pragma once

#include "history/controller.hpp"
#include "history/history.hpp"

#include <chrono>
#include <deque>
#include <functional>

namespace glassbox::stats {

class Scorekeeper {
public:
    static constexpr std::chrono::milliseconds patience{100};

    /// `warn` is called at most once, when the history cannot be written.
    Scorekeeper(const files::Path& data_folder, std::function<void(const std::string&)> warn);
    Scorekeeper(const Scorekeeper&) = delete;
    Scorekeeper& operator=(const Scorekeeper&) = delete;

    /// The games that have ended since the program started.
    [[nodiscard]] const GameLog& sitting() const { return sitting_; }
    [[nodiscard]] const files::Path& history_file() const { return file_; }
    /// Changes whenever this has changed the history file, which should then be read again.
    [[nodiscard]] int revision() const { return revision_; }

    /// False once the history could not be written.
    [[nodiscard]] bool is_kept() const { return !warned_; }

    /// For a controller whose games count here. This must outlive it.
    [[nodiscard]] Bookkeeping bookkeeping();

    /// Never waits. False while another process keeps the history from being written: ask again soon.
    [[nodiscard]] bool catch_up();
    /// Writes all that is left, within `patience`. Call it before the program ends.
    void finish();

    /// Forgets this sitting and the history, and says where the history's backup is.
    [[nodiscard]] Expected<files::Path> clear();

private:
    void count(const OpenGame& ended);
    void take_back(GameId id);
    void write();
    /// Makes the queued changes, unless the lock is worth waiting for. After an error they stay queued.
    [[nodiscard]] Expected<void> make_changes();

    GameLog sitting_;
    files::Path file_;
    std::deque<std::function<Expected<void>(files::LineFile&)>> changes_;
    std::optional<std::chrono::steady_clock::time_point> waiting_since_; ///< For the lock.
    std::function<void(const std::string&)> warn_;
    int revision_ = 0;
    bool warned_ = false;
};

} // namespace glassbox::stats
