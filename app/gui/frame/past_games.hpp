#pragma once

#include "history/history.hpp"

namespace glassbox::gui {

/// The history, as far as it has been read. A window that shows it calls `Requests::want_history`.
struct PastGames {
    stats::History history;
    std::optional<Error> problem;
    std::uintmax_t file_size = 0;

    /// A history that could not be read, or not yet, must not pass for an empty one.
    [[nodiscard]] bool is_known() const { return history.bookmark().at_end && !problem; }

    /// All games, or only this sitting's where the history cannot be kept. Null while it is being read.
    [[nodiscard]] const stats::GameLog* longest_log(const stats::GameLog& sitting) const {
        if (!is_known()) return problem ? &sitting : nullptr;
        return history.log().games().size() < sitting.games().size() ? &sitting : &history.log();
    }
};

} // namespace glassbox::gui
