#pragma once

#include "gui/frame/task.hpp"

namespace glassbox::gui {

/// Keeps `AppState::past` up to date, in the background.
class HistoryReader {
public:
    /// Call in each frame that shows the history. It reads what is new when a game has ended here, and when
    /// the history comes back into view.
    void follow(AppState& bench, Requests& requests);

private:
    Task<stats::HistoryUpdate> reading_;
    int frames_followed_ = 0;
    Watcher<std::pair<int, int>> occasion_;
};

} // namespace glassbox::gui
