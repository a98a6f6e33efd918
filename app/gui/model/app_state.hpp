// All that the windows share: the three workspaces, and the parts that are the same in all. Nothing here
// draws.
#pragma once

#include "gui/model/debugger.hpp"
#include "gui/model/notices.hpp"
#include "gui/model/playback.hpp"
#include "gui/model/settings.hpp"
#include "gui/model/workspace.hpp"
#include "history/history.hpp"
#include "history/resume.hpp"
#include "history/scorekeeper.hpp"
#include "platform/platform.hpp"

#include <functional>
#include <optional>
#include <set>
#include <utility>
#include <variant>

namespace glassbox::gui {

// The requests for a dialog. The shell opens it in the next frame.

struct FileToOpen {
    bool is_folder = false;
};

struct FileToSave {
    std::string title; ///< The dialog's title.
    std::string name;  ///< The suggested name. Its extension is added to a typed name that has none.
    std::string bytes;
    Command once_saved;
};

/// Asks whether to go on, and perhaps for one line of text.
struct Question {
    const char* title = "";
    std::string explanation;
    const char* button = "OK";
    Command once_answered;
    /// Stores the text. An error keeps the dialog open. Without this there is no text box, and a lone button
    /// warns.
    std::function<Expected<void>(AppState&, std::string_view answer)> accept;
    std::string hint;
    std::string answer;                 ///< The suggested answer.
    const char* other_button = nullptr; ///< A second answer, which runs `otherwise`.
    Command otherwise;
};

struct NewGame {};

using DialogRequest = std::variant<FileToOpen, FileToSave, Question, NewGame>;

/// The history file, as far as it has been read. It is read only while a window calls `Frame::want_history`.
struct PastGames {
    stats::History history;
    stats::GameLog sitting; ///< Its games since the last pause of an hour, from any window.
    std::optional<Error> problem;
    std::uintmax_t file_size = 0;
    int times_synced = 0; ///< Grows whenever another window may have changed the file.

    /// False while the history is being read, or if it cannot be: it must not then be shown as empty.
    [[nodiscard]] bool is_known() const { return history.bookmark().at_end && !problem; }
};

/// What the current step of a lesson tells the other windows, which know nothing else about lessons.
struct LessonCues {
    int visit = 0;                      ///< Grows each time that a step begins.
    Moment home;                        ///< Where the step has put its game.
    program::StepNumber home_step = -1; ///< And where in the run, if that game is a program.
    std::set<std::string> marks;        ///< What to highlight there, as in "clue 2".
    bool invites_moves = false;         ///< A small screen shows a game's controls only if this is set.
};

class AppState {
public:
    AppState(platform::Platform& system, GameList kinds, const std::vector<WindowInfo>& windows);
    AppState(const AppState&) = delete;
    AppState& operator=(const AppState&) = delete;

    // These parts are independent of each other and of the workspaces.
    platform::Platform& platform;
    const GameList games;
    Notices notices;
    stats::Scorekeeper score;
    StoredGames stored;
    PastGames past;
    Settings settings;
    Playback playback;
    LessonCues cues;
    Debugger debugger;             ///< The user's own program, except while a lesson's step has one.
    bool would_lose_draft = false; ///< A lesson has unsaved changes that could not be stored either.
    bool wants_picture = false;    ///< Asks the next frame to save a picture of the focused window.

    /// The workspace on the screen: a lesson's, that of the student's program, or the user's own.
    [[nodiscard]] Workspace& workspace() { return *current_; }
    [[nodiscard]] const Workspace& workspace() const { return *current_; }
    [[nodiscard]] Workspace& own_workspace() { return own_; }
    [[nodiscard]] const Workspace& own_workspace() const { return own_; }

    [[nodiscard]] bool in_lesson() const { return current_ == &lesson_; }
    /// Whether the active game is a program, be it the user's own or a lesson's.
    [[nodiscard]] bool in_program() const { return &current_->active_game() == &typing_game(); }
    [[nodiscard]] bool in_own_workspace() const { return current_ == &own_; }
    /// `debugger` must have a program. Its variables are the student's own, so they are revealed.
    void show_program();
    void leave_program();
    /// Puts a lesson's program into `debugger`, or none. The user's own comes back with none, and after the
    /// lesson.
    void set_lesson_program(std::optional<Debugger> lent);
    [[nodiscard]] bool has_lesson_program() const { return own_debugger_.has_value(); }
    /// The user's own program and what was typed into it, whatever is on the screen.
    [[nodiscard]] const Debugger& own_debugger() const { return own_debugger_ ? *own_debugger_ : debugger; }
    [[nodiscard]] const Timeline& own_typing() const { return program_.game(typing_game()).timeline(); }
    // These two only swap the workspaces. The caller then says what to show, and nothing is marked before
    // that.
    void use_lesson_workspace() { use(lesson_); }
    void use_own_workspace() { use(own_); }
    /// Goes back to the user's own game of the kind that was active in the lesson.
    void leave_lesson();
    /// The lesson's highlights. There are none outside a lesson, or once the game has left the step's turn.
    [[nodiscard]] std::set<std::string> marks() const;

    // Shorthands for the active game.
    [[nodiscard]] const Controller& game() const { return current_->game(current_->active_game()); }
    [[nodiscard]] const Timeline& timeline() const { return game().timeline(); }
    void change_game(const std::function<void(Controller&)>& change);
    void seek(Position position);
    /// Goes to a line inside a turn of the student's program. Stops at either end of its trace.
    void seek_step(program::StepNumber step);

    /// The games of all time, or only this window's if the history is not kept. Null while it is being read.
    [[nodiscard]] const stats::GameLog* all_games() const;
    [[nodiscard]] bool has_history() const { return score.is_kept() && !past.problem; }

    /// Asks first, except in a lesson.
    void give_up(const GameKind& kind);
    /// Asks first if a draft would be lost.
    void exit();

    /// Closing the lesson's window leaves the lesson, and closing the program's leaves that.
    void close_window(const dock::Key& key);
    void set_small_screen(bool is_small);

    /// Opens Help at the active game's rules.
    void show_rules();
    [[nodiscard]] int times_rules_shown() const { return times_rules_shown_; }

    void open_dialog(DialogRequest request) { dialog_ = std::move(request); }
    [[nodiscard]] bool wants_dialog() const { return dialog_.has_value(); }
    [[nodiscard]] std::optional<DialogRequest> take_dialog() { return std::exchange(dialog_, std::nullopt); }

private:
    [[nodiscard]] Bookkeeping bookkeeping();
    void use(Workspace& next);

    Workspace own_;
    Workspace lesson_;  ///< Its games do not count, and it is never saved.
    Workspace program_; ///< Neither is this. Its one game is the lines that are typed.
    Workspace* current_ = &own_;
    std::optional<Debugger> own_debugger_; ///< It waits here while `debugger` is a lesson's.
    int times_rules_shown_ = 0;
    std::optional<DialogRequest> dialog_;
};

} // namespace glassbox::gui
