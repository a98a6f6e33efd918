// The user's layout, settings, unfinished games and draft lesson, kept from one start to the next.
#pragma once

#include "gui/frame/watcher.hpp"
#include "gui/frame/workbench.hpp"
#include "history/resume.hpp"

namespace glassbox::gui {

class Storage {
public:
    /// Loads into `bench`, which must outlive this. A damaged file is reported and kept under another name.
    explicit Storage(AppState& bench);

    /// Saves what has changed, a moment after it did. Says how long it is until then.
    std::optional<double> save_when_due(double now);

    /// Saves what has changed, at once.
    void save();

private:
    struct Kept {
        files::Path path;
        std::function<bool()> changed; ///< Since the last call. Unlike `write`, it costs next to nothing.
        std::function<std::string()> write; ///< Empty text removes the file.
        bool is_saved = false;
    };

    void keep_draft(const files::Path& path);
    void keep(Kept file, const std::function<Expected<void>(std::string_view)>& read);
    /// Whether anything has changed since the last call.
    bool note_changes();

    AppState& bench_;
    std::vector<ResumeFile> resume_files_;
    std::vector<Kept> files_;
    Watcher<int> score_;
    std::optional<double> due_;
};

} // namespace glassbox::gui
