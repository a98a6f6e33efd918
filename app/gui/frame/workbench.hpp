// Everything that the window shows and the user can change. It draws nothing.
#pragma once

#include "gui/dock/layout.hpp"
#include "gui/frame/playback.hpp"
#include "gui/frame/settings.hpp"
#include "replay/play/sitting.hpp"

#include <vector>

namespace glassbox::gui {

/// In the order of the View menu.
enum class Role {
    Play,   ///< A game's board. Its key is the game's name.
    Secret, ///< On show only while reveal is on.
    Panel,  ///< Looks into whichever game is active.
    Coach,  ///< Marks its game assisted while it is on show.
    Reader, ///< Is given the text that was opened or pasted and is no record.
    Tool,
};

struct WindowInfo {
    dock::Key key; ///< Saved layouts hold it, so it never changes.
    std::string_view title;
    Role role = Role::Tool;
    const replay::GameKind* game = nullptr; ///< Null for a window that serves every game.
};

enum class Dialog { None, Open, Save, Rules };

struct Notice {
    std::string text;
    bool is_error = false; ///< It stays until it is dismissed.
    std::optional<double> shown_at;
};

/// Text on its way to the Checker window.
struct Transcript {
    std::string name;
    std::string bytes;
};

class Workbench {
public:
    Workbench(replay::GameList games, std::vector<WindowInfo> windows, const files::Path& data_folder);

    // The games.
    [[nodiscard]] const replay::GameList& games() const { return games_; }
    [[nodiscard]] replay::Controller& controller(const replay::GameKind& kind);
    [[nodiscard]] const replay::Controller& controller(const replay::GameKind& kind) const;
    /// The game that was last focused. The menus and the shared panels act on it.
    [[nodiscard]] const replay::GameKind& active_game() const { return *active_game_; }
    [[nodiscard]] replay::Controller& active() { return controller(*active_game_); }
    [[nodiscard]] const replay::Controller& active() const { return controller(*active_game_); }
    /// Also brings that game's windows to the front, where they share a pane with another game's.
    void activate(const replay::GameKind& kind);

    // Records. One that is refused leaves the games as they were.
    bool open_record(std::string_view bytes, std::string_view source);
    /// Opens a record at its start, and plays it.
    void watch_record(std::string_view bytes);
    /// A record opens on the timeline, and other text in the Checker.
    void open_file(const files::Path& path);
    void save_file(const files::Path& path);
    void check_transcript(Transcript given);

    // The windows.
    [[nodiscard]] const std::vector<WindowInfo>& windows() const { return windows_; }
    /// Null for a key that this version does not know.
    [[nodiscard]] const WindowInfo* window(const dock::Key& key) const;
    [[nodiscard]] bool is_shown(const dock::Key& key) const;
    /// Opens a window and gives it the keyboard.
    void show(const dock::Key& key);
    void show_game(const replay::GameKind& kind);
    /// Like `show`, but a panel of one game leaves the keyboard with that game, so that play goes on.
    void show_beside_game(const dock::Key& key);
    /// Windows that it lacks are added, closed.
    void use_layout(dock::Layout next);
    [[nodiscard]] bool revealed() const { return revealed_; }
    void set_revealed(bool revealed);

    // Messages.
    void inform(std::string message);
    void report(const Expected<void>& outcome);
    /// However many of the user's files cannot be written, one warning is enough.
    void warn_not_kept(const std::string& message);

    /// Restores what must always hold: the focus is on show, and whatever helps a game has marked it.
    void settle();

    Settings settings;
    dock::Layout layout;
    dock::Key focus;
    stats::Sitting sitting;
    Playback playback;
    Dialog dialog = Dialog::None; ///< Asked for, and not yet opened.
    std::vector<Notice> notices;
    std::shared_ptr<const Transcript> transcript;
    int times_cleared = 0; ///< Of the history, which must then be read again.
    bool wants_exit = false;

private:
    void post(Notice notice);
    void bring_forward(const replay::GameKind& kind);
    /// A window that can take the focus without covering another: the active game, if it can.
    [[nodiscard]] dock::Key frontmost() const;

    replay::GameList games_;
    std::vector<WindowInfo> windows_;
    std::vector<replay::Controller> controllers_;
    const replay::GameKind* active_game_;
    bool revealed_ = false;
    bool reveal_opened_seed_ = false;
    bool warned_not_kept_ = false;
};

} // namespace glassbox::gui
