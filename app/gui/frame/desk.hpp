// The windows: which there are, where they stand, which are on show and which has the keyboard.
#pragma once

#include "game/kind.hpp"
#include "gui/dock/saved_layouts.hpp"
#include "support/files.hpp"

#include <vector>

namespace glassbox::gui {

/// In the order of the View menu.
enum class Role {
    Play,   ///< A game's board. Its key is the game's name.
    Secret, ///< On show only while reveal is on.
    Panel,  ///< Looks into whichever game is active.
    Coach,  ///< Marks the active game assisted while it is on show.
    Reader, ///< Is given the text that was opened or pasted and is no record.
    Tool,
    Lesson, ///< Has a place only in the lessons' own layout.
};

struct WindowInfo {
    dock::Key key; ///< Saved layouts hold it, so it never changes.
    std::string_view title;
    Role role = Role::Tool;
    const GameKind* game = nullptr; ///< Null for a window that serves every game.
};

enum class Dialog { None, Open, OpenFolder, Save, NewGame, PageAddress, Name, LayoutName };

/// Text on its way to the window with `Role::Reader`.
struct GivenText {
    std::string source;
    std::string bytes;
    std::optional<files::Path> program; ///< In place of the bytes, where a program was given.
};

class WindowManager {
public:
    WindowManager(std::vector<WindowInfo> windows, const GameKind& first_game);

    [[nodiscard]] const std::vector<WindowInfo>& windows() const { return windows_; }
    /// Null for a key that this version does not know.
    [[nodiscard]] const WindowInfo* window(const dock::Key& key) const;

    [[nodiscard]] const dock::Layout& layout() const {
        return presenting_ ? lesson_layout_ : shelf_.arranged.front();
    }
    [[nodiscard]] dock::Layout& layout() { return presenting_ ? lesson_layout_ : shelf_.arranged.front(); }
    [[nodiscard]] const dock::SavedLayouts& shelf() const { return shelf_; }
    /// Windows that the layout then in use lacks are docked, closed.
    void change_shelf(const std::function<void(dock::SavedLayouts&)>& change);

    /// While this is on, a layout for lessons stands in for the user's. It is never saved.
    [[nodiscard]] bool presenting() const { return presenting_; }
    void set_presenting(bool presenting);
    /// Closes all but the lesson, the active game and these.
    void show_only(const std::set<dock::Key>& panels);

    [[nodiscard]] bool is_shown(const dock::Key& key) const;
    /// Opens a window and gives it the keyboard.
    void show(const dock::Key& key);
    void show_game(const GameKind& kind);
    /// Like `show`, but the coach and what reveal shows leave the keyboard with the game, so that play goes
    /// on.
    void show_beside_game(const dock::Key& key);
    /// The focus goes to the window that this uncovers.
    void close(const dock::Key& key);
    /// Opens Help at the active game's rules.
    void show_rules();
    /// Grows with each call of `show_rules`.
    [[nodiscard]] int times_rules_shown() const { return times_rules_shown_; }

    /// While this is on, the pane that has the focus takes all the room.
    [[nodiscard]] bool maximised() const { return maximised_; }
    void toggle_maximised() { maximised_ = !maximised_; }
    [[nodiscard]] bool small_screen() const { return small_screen_; }
    void set_small_screen(bool is_small) { small_screen_ = is_small; }

    /// The window that has the keyboard; empty when none is on show.
    [[nodiscard]] const dock::Key& focus() const { return focus_; }
    [[nodiscard]] bool focus_has_role(Role role) const;
    void set_focus(const dock::Key& key) { focus_ = key; }
    /// Moves the focus off a window that is not on show, and brings its window and its game to the front.
    void repair_focus();

    /// The game that was last focused. The menus and the shared panels act on it.
    [[nodiscard]] const GameKind& active_game() const { return *active_game_; }
    /// Also brings that game's windows to the front, where they share a pane with another game's.
    void activate(const GameKind& kind);

    [[nodiscard]] bool revealed() const { return revealed_; }
    void set_revealed(bool revealed);
    /// As the layout says, and always where no panel can stand beside the board.
    [[nodiscard]] bool reveals_on_board() const {
        return revealed_ && (layout().reveals_on_board || maximised_ || small_screen_);
    }

    /// Asked for, and not yet opened.
    [[nodiscard]] Dialog wanted_dialog() const { return wanted_dialog_; }
    void want_dialog(Dialog dialog) { wanted_dialog_ = dialog; }

    /// Null until text is first given.
    [[nodiscard]] const std::shared_ptr<const GivenText>& given_text() const { return given_text_; }
    void give_to_reader(GivenText text);

private:
    void place_missing_windows();
    void place_closed(const WindowInfo& info);
    void bring_forward(const GameKind& kind);
    /// A window that can take the focus without covering another: the active game, if it can.
    [[nodiscard]] dock::Key frontmost() const;

    std::vector<WindowInfo> windows_;
    dock::SavedLayouts shelf_;
    dock::Layout lesson_layout_;
    bool presenting_ = false;
    dock::Key focus_;
    const GameKind* active_game_;
    bool maximised_ = false;
    bool small_screen_ = false;
    int times_rules_shown_ = 0;
    bool revealed_ = false;
    bool reveal_opened_seed_ = false;
    Dialog wanted_dialog_ = Dialog::None;
    std::shared_ptr<const GivenText> given_text_;
};

} // namespace glassbox::gui
