// What is kept from one start to the next: layouts, settings, unfinished games, a draft lesson and the
// history.
#pragma once

#include "gui/lesson/presenter.hpp"
#include "gui/window/task.hpp"
#include "gui/window/watcher.hpp"
#include "history/resume.hpp"

namespace glassbox::gui {

class Storage {
public:
    /// Loads into `app` and `lesson`, which must outlive this. A damaged file is reported and kept under
    /// another name.
    Storage(AppState& app, Presenter& lesson);

    /// Saves changes after a short delay. Gives the seconds until the next save is due.
    std::optional<double> save_when_due(double now);

    /// Saves what has changed, at once.
    void save();

private:
    struct StoredFile {
        files::Path path;
        std::function<bool()> changed;      ///< Compares with the last call. It is much cheaper than `write`.
        std::function<std::string()> write; ///< Empty text removes the file.
        bool is_saved = false;
    };

    void keep_draft(const files::Path& path, Presenter& lesson);
    void keep(StoredFile file, const std::function<Expected<void>(std::string_view)>& read);
    /// Whether anything has changed since the last call.
    bool note_changes();

    AppState& app_;
    std::vector<ResumeFile> resume_files_;
    std::vector<StoredFile> files_;
    Watcher<int> score_;
    std::optional<double> due_;
};

/// Keeps `AppState::past` up to date, in the background.
class HistoryReader {
public:
    /// Call in each frame that shows the history. It reads what is new when a game has ended here, and when
    /// the history comes back into view.
    void update(AppState& app, Frame& frame);

private:
    Task<stats::HistoryUpdate> reading_;
    int frames_shown_ = 0;
    Watcher<std::pair<int, int>> occasion_; ///< The history's revision, and the frames that did not show it.
};

} // namespace glassbox::gui
