// The user's layout, settings and unfinished games, kept from one start to the next.
#pragma once

#include "gui/frame/workbench.hpp"

namespace glassbox::gui {

struct UserFolders {
    files::Path config;
    files::Path data;
};

class Storage {
public:
    /// Loads into `bench`, which must outlive this. A damaged file is reported and kept under another name.
    Storage(const UserFolders& folders, Workbench& bench);

    /// Saves what has changed, a moment after it did. Says how long it is until then.
    std::optional<double> keep_up(double now);

    /// Saves what has changed, at once.
    void save();

private:
    struct Kept {
        files::Path path;
        std::function<std::string()> write;
        std::string saved;
    };

    /// Changes whenever a game's file would, and costs nothing to work out.
    using GameStamp = std::tuple<std::uint64_t, replay::Position, bool>;

    struct Stamp {
        Settings settings;
        dock::Layout layout;
        std::vector<GameStamp> games;
    };

    void keep(const files::Path& path, const std::function<Expected<void>(std::string_view)>& read,
              std::function<std::string()> write);
    [[nodiscard]] std::vector<GameStamp> game_stamps() const;

    Workbench& bench_;
    std::vector<Kept> files_;
    Stamp stamp_;
    std::size_t games_ended_ = 0;
    std::optional<double> due_;
};

} // namespace glassbox::gui
