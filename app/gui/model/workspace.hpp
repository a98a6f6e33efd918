// What is open: one game of each kind, the layout of the windows, the keyboard focus, and reveal.
#pragma once

#include "gui/dock/saved_layouts.hpp"
#include "history/controller.hpp"

#include <functional>
#include <set>
#include <vector>

namespace glassbox::gui {

/// What a window is for. The View menu lists windows in this order.
enum class Role {
    Play,   ///< A game's board. Its key is the game's name.
    Secret, ///< Shows a game's hidden state, and so is visible only while reveal is on.
    Panel,  ///< Looks into the active game.
    Coach,  ///< Gives advice, and so marks the active game as assisted.
    Reader, ///< Takes a student's program, and any opened or pasted text that is not a record.
    Tool,
    Help,   ///< F1 opens it, and Escape closes it.
    Lesson, ///< Exists only in the lesson's workspace.
};

/// The traits that a window states about itself. The model and the shell know windows only by these.
struct WindowInfo {
    dock::Key key; ///< Saved layouts hold it, so it must never change.
    std::string_view title;
    Role role = Role::Tool;
    dock::Size least{22, 12};       ///< In ems: the smallest pane in which it is of good use.
    const GameKind* game = nullptr; ///< Null for a window that serves every game.
    GameList coached_games;         ///< The games for which it has advice.
    bool opens_with_reveal = false;
    bool opens_with_replay = false;
};

/// The user, lessons and the student's program each have a workspace. Every change keeps one rule: the focus
/// is on a visible window, whose game is the active one.
///
/// Nothing has the focus until a window is first shown or focused. Stored layouts are loaded before that, so
/// loading them rearranges nothing.
class Workspace {
public:
    Workspace(std::vector<WindowInfo> windows, std::vector<Controller> games, dock::SavedLayouts layouts);

    // The games.

    [[nodiscard]] const Controller& game(const GameKind& kind) const;
    /// The game that last had the focus. The menus and the shared panels act on it.
    [[nodiscard]] const GameKind& active_game() const { return *active_game_; }
    void change_game(const GameKind& kind, const std::function<void(Controller&)>& change);
    /// Call for each window that is drawn. It marks the game as assisted if the window helps in it.
    void note_drawn(const dock::Key& key);

    // The windows.

    [[nodiscard]] const std::vector<WindowInfo>& windows() const { return windows_; }
    /// Null for a key that this workspace does not know.
    [[nodiscard]] const WindowInfo* window(const dock::Key& key) const;
    /// The first window that has this role. There must be one.
    [[nodiscard]] const WindowInfo& window(Role role) const;
    [[nodiscard]] bool is_shown(const dock::Key& key) const;
    /// The windows on show, in the order in which they get room: the last used first, and another game's
    /// last.
    [[nodiscard]] std::vector<dock::Claim> claims() const;

    /// Opens a window and gives it the focus.
    void show(const dock::Key& key);
    void show_game(const GameKind& kind) { show(dock::Key(kind.name)); }
    /// Like `show`, but a coach or a secret window leaves the focus with the game, so that play can go on.
    void show_beside_game(const dock::Key& key);
    /// Like `show`, but closes the panel or tool that has the focus, as a small screen shows one at a time.
    void switch_to(const dock::Key& key);
    /// Closes every window but the lesson, the active game's board and `panels`. With a `game`, that game
    /// first becomes the active one, and its board gets the focus.
    void show_only(const std::set<dock::Key>& panels, bool revealed, const GameKind* game = nullptr);
    /// Moves the focus to the window that this uncovers. The lesson's window never closes.
    void close(const dock::Key& key);

    /// The window that has the keyboard; empty when none is visible.
    [[nodiscard]] const dock::Key& focus() const { return focus_; }
    [[nodiscard]] bool focus_has_role(Role role) const;
    /// If that window is not visible, the frontmost one gets the focus.
    void set_focus(const dock::Key& key);
    /// Goes back to the active game and the focus of an earlier start.
    void restore(const GameKind& active, const dock::Key& focus);

    // The layout.

    [[nodiscard]] const dock::Layout& layout() const { return layouts_.arranged.front(); }
    [[nodiscard]] const dock::SavedLayouts& layouts() const { return layouts_; }
    void change_layout(const std::function<void(dock::Layout&)>& change);
    /// Adds any window that the resulting layout lacks, closed.
    void change_layouts(const std::function<void(dock::SavedLayouts&)>& change);
    /// For a change that leaves the windows where they are.
    void change_saved_layouts(const std::function<void(dock::SavedLayouts&)>& change);

    /// While this is on, the pane that has the focus takes all the room.
    [[nodiscard]] bool maximised() const { return maximised_; }
    void set_maximised(bool maximised) { maximised_ = maximised; }
    [[nodiscard]] bool small_screen() const { return small_screen_; }
    void set_small_screen(bool is_small) { small_screen_ = is_small; }
    /// The windows whose own pane had no room when they were last drawn.
    [[nodiscard]] const std::set<dock::Key>& folded() const { return folded_; }
    void set_folded(std::set<dock::Key> keys) { folded_ = std::move(keys); }

    // Reveal.

    [[nodiscard]] bool revealed() const { return revealed_; }
    void set_revealed(bool revealed);
    /// True if the layout asks for it, and wherever no panel can stand beside the board.
    [[nodiscard]] bool reveals_on_board() const {
        return revealed_ && (layout().reveals_on_board || maximised_ || small_screen_);
    }

private:
    // These are the steps of a change. Each public change ends with `set_focus`, which applies the rule.
    dock::Layout& edit_layout() { return layouts_.arranged.front(); }
    void open(const dock::Key& key);
    void note_used(const dock::Key& key);
    void reveal(bool revealed);
    void activate(const GameKind& kind);
    void bring_active_game_forward();
    void add_closed(const WindowInfo& info);
    [[nodiscard]] dock::Key frontmost() const;
    void bring_secrets_forward();

    std::vector<WindowInfo> windows_;
    std::vector<Controller> games_;
    dock::SavedLayouts layouts_;
    const GameKind* active_game_;
    dock::Key focus_;
    std::vector<dock::Key> by_use_; ///< Every window, the last opened or focused first.
    std::set<dock::Key> folded_;
    bool maximised_ = false;
    bool small_screen_ = false;
    bool revealed_ = false;
    std::set<dock::Key> opened_by_reveal_; ///< These close again when reveal is turned off.
};

} // namespace glassbox::gui
