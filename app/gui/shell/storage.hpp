// What is kept from one start to the next, and shared with other windows: the games, the layouts, the
// settings, a lesson's draft and the history.
#pragma once

#include "gui/lesson/presenter.hpp"
#include "gui/window/task.hpp"
#include "gui/window/watcher.hpp"

namespace glassbox::gui {

class Storage {
public:
    /// Loads into `app` and `lesson`, which must outlive this. A damaged file is reported and kept under
    /// another name.
    Storage(AppState& app, Presenter& lesson);
    Storage(const Storage&) = delete;
    Storage& operator=(const Storage&) = delete;

    /// Calls `sync` a short while after a change. Gives the seconds until that is due.
    std::optional<double> sync_when_due(double now);

    /// Takes in what other windows have stored, and then stores what this one has changed.
    void sync();

    /// What only this window has: its games, its focus, its draft and its layout. See `Host::memory`.
    [[nodiscard]] std::string memory() const;

private:
    struct StoredFile {
        files::SharedFile file;
        files::SharedFile::Writer write;
        files::SharedFile::Reader read;
    };

    void keep(StoredFile stored);
    void keep_layouts(const files::Path& path, std::string_view own_layout);
    void keep_seen_deals(const files::Path& path, const GameKind& kind);
    void keep_draft(const files::Path& folder, const text::Pairs& window);
    void sync_draft();
    /// The first line of `memory`. A new window starts from that of the last one to change.
    [[nodiscard]] std::string describe_window() const;
    /// Whether anything that is stored has changed since the last call. It is cheap enough for every frame.
    bool has_changed();

    AppState& app_;
    Presenter& lesson_;
    std::vector<StoredFile> files_;
    files::SharedFile draft_;

    using GameStamps = std::vector<std::tuple<Moment, GameStatus, std::size_t>>;
    Watcher<std::tuple<GameStamps, Settings, dock::Key, int, bool>> stamp_;
    Watcher<dock::SavedLayouts> layouts_;
    Watcher<int> score_;
    std::optional<double> due_;
};

/// Keeps `AppState::past` up to date, in the background.
class HistoryReader {
public:
    /// Call in each frame that shows the history. It reads what is new when the history may have changed.
    void update(AppState& app, Frame& frame);

private:
    Task<stats::HistoryUpdate> reading_;
    int frames_shown_ = 0;
    /// The history's revision, the frames that did not show it, and the times that files were synced.
    Watcher<std::tuple<int, int, int>> occasion_;
};

} // namespace glassbox::gui
