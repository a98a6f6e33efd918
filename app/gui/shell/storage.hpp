// The user's layout, settings and unfinished games, kept from one start to the next.
#pragma once

#include "gui/frame/watcher.hpp"
#include "gui/frame/workbench.hpp"
#include "replay/play/resume.hpp"

namespace glassbox::gui {

class Storage {
public:
    /// Loads into `bench`, which must outlive this. A damaged file is reported and kept under another name.
    explicit Storage(Workbench& bench);

    /// Saves what has changed, a moment after it did. Says how long it is until then.
    std::optional<double> save_when_due(double now);

    /// Saves what has changed, at once.
    void save();

private:
    struct Kept {
        files::Path path;
        std::function<std::string()> write;
        std::string saved;
    };

    /// Changes whenever a game's file would, and costs nothing to work out.
    using GameStamp = std::pair<replay::Moment, bool>;

    void keep(const files::Path& path, const std::function<Expected<void>(std::string_view)>& read,
              std::function<std::string()> write);
    [[nodiscard]] std::vector<GameStamp> game_stamps() const;

    Workbench& bench_;
    std::vector<replay::ResumeFile> resume_files_;
    std::vector<Kept> files_;
    Watcher<Settings> settings_;
    Watcher<dock::Layout> layout_;
    Watcher<std::vector<GameStamp>> games_;
    Watcher<int> score_;
    std::optional<double> due_;
};

} // namespace glassbox::gui
