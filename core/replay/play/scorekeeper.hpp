#pragma once

#include "replay/history/tally.hpp"
#include "replay/play/controller.hpp"
#include "support/files/files.hpp"

#include <functional>
#include <vector>

namespace glassbox::stats {

/// The games that have ended since the program started. Each also goes to the history.
class Scorekeeper {
public:
    /// `warn` is called at most once, when the history cannot be written.
    Scorekeeper(const files::Path& data_folder, std::function<void(const std::string&)> warn);
    Scorekeeper(const Scorekeeper&) = delete;
    Scorekeeper& operator=(const Scorekeeper&) = delete;

    [[nodiscard]] const std::vector<PastGame>& games() const { return games_; }
    /// Changes whenever `games` or the history does.
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] const files::Path& history_file() const { return history_file_; }

    /// A controller whose games count in this sitting, which must outlive it.
    [[nodiscard]] replay::Controller control(std::unique_ptr<replay::Timeline> first);

    /// Forgets this sitting and the history, and says where the history's backup is.
    [[nodiscard]] Expected<files::Path> clear();

private:
    void add(const replay::Timeline& ended, bool assisted);

    files::Path history_file_;
    std::function<void(const std::string&)> warn_;
    int revision_ = 0;
    bool warned_ = false;
    std::vector<PastGame> games_;
};

} // namespace glassbox::stats
