#pragma once

#include "history/controller.hpp"
#include "history/game_log.hpp"
#include "history/history.hpp"

#include <functional>

namespace glassbox::stats {

/// Keeps the games that have ended since the program started, and sends each to the history.
class Scorekeeper {
public:
    /// `warn` is called at most once, when the history cannot be written.
    Scorekeeper(const files::Path& data_folder, std::function<void(const std::string&)> warn);
    Scorekeeper(const Scorekeeper&) = delete;
    Scorekeeper& operator=(const Scorekeeper&) = delete;

    [[nodiscard]] const GameLog& sitting() const { return sitting_; }
    [[nodiscard]] const files::Path& history_file() const { return writer_.file(); }
    /// Changes whenever this has changed the history. A failed try does not count, or readers would never
    /// rest.
    [[nodiscard]] int revision() const { return revision_; }

    /// A controller whose games count here. This must outlive it.
    [[nodiscard]] Controller control(std::unique_ptr<Timeline> first);

    /// Never waits. False while another process keeps the history from being written: ask again soon.
    [[nodiscard]] bool catch_up();
    /// Writes all that is left, within `HistoryWriter::patience`. Call it before the program ends.
    void finish();

    /// Forgets this sitting and the history, and says where the history's backup is.
    [[nodiscard]] Expected<files::Path> clear();

private:
    void count(const Timeline& ended, const GameStatus& status);
    void take_back(GameId id);
    void write();

    GameLog sitting_;
    HistoryWriter writer_;
    std::function<void(const std::string&)> warn_;
    int revision_ = 0;
    bool warned_ = false;
};

} // namespace glassbox::stats
