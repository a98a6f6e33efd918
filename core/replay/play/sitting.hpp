#pragma once

#include "replay/history/tally.hpp"
#include "replay/play/controller.hpp"
#include "support/files/files.hpp"

#include <functional>
#include <vector>

namespace glassbox::stats {

/// The games that have ended since the program started. Each also goes to the history.
class Sitting {
public:
    /// `warn` is called at most once, when the history cannot be written.
    Sitting(const files::Path& data_folder, std::function<void(const std::string&)> warn);
    Sitting(const Sitting&) = delete;
    Sitting& operator=(const Sitting&) = delete;

    [[nodiscard]] const std::vector<PastGame>& games() const { return games_; }
    [[nodiscard]] const files::Path& history_file() const { return history_file_; }

    /// A controller whose games count in this sitting, which must outlive it.
    [[nodiscard]] replay::Controller control(std::unique_ptr<replay::Timeline> first);

    /// Forgets this sitting and the history, and says where the history's backup is.
    [[nodiscard]] Expected<files::Path> clear();

private:
    void add(const replay::Timeline& ended, bool assisted);

    files::Path history_file_;
    std::function<void(const std::string&)> warn_;
    bool warned_ = false;
    std::vector<PastGame> games_;
};

} // namespace glassbox::stats
