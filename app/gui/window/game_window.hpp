// The windows of one game. They are given the player's views and a fixed list of requests, none of which
// hands anything back. So they cannot show or use what the player may not know.
#pragma once

#include "game/description.hpp"
#include "gui/window/task.hpp"
#include "gui/window/watcher.hpp"
#include "gui/window/window.hpp"

namespace glassbox::gui {

/// Background work that gives a record.
using RecordWork = Task<std::string>::Work;

/// Lets a bot play this game's set-up. Only a game whose windows call `watch_bot` defines it.
template <class Game>
[[nodiscard]] RecordWork bot_record_of(const TimelineOf<Game>& game, std::size_t bot);

/// All that a game's window may ask to have done.
class GameRequests {
public:
    GameRequests(Requests& requests, const Timeline& game, Task<std::string>& replay)
        : requests_(requests), game_(game), replay_(replay) {}

    /// The engine must allow the move.
    template <class Game>
    void play(const Game::Move& move) const {
        control([move](Controller& game) { return game.play<Game>(move); });
    }
    /// Starts a new game on the same seed, with these rules and set-up.
    void start(const text::Pairs& settings) const;
    void play_again() const;
    void give_up() const;

    void focus_board() const;
    void open_new_game_dialog() const;
    void show_rules() const;
    void hand_in() const;
    /// Copies `words`, and under them the game at its start.
    void copy_challenge(const std::string& words) const;

    /// Makes a record in the background, and then replays it.
    void watch(RecordWork work) const { replay_.start(std::move(work)); }
    /// Replays a bot's game on this set-up. The window that asks sees neither the set-up nor the record.
    template <class Game>
    void watch_bot(std::size_t bot) const {
        watch(bot_record_of<Game>(TimelineOf<Game>::from(game_), bot));
    }

private:
    /// Changes this game, and reports an error.
    void control(std::function<Expected<void>(Controller&)> change) const;

    Requests& requests_;
    const Timeline& game_;
    Task<std::string>& replay_;
};

/// The part of a context that is the same for every game.
struct AnyGameContext {
    const GameKind& kind;
    Frame& frame;
    GameRequests requests;
    std::size_t number = 1; ///< The game's place in the list of games, and so its shortcut with Ctrl.
    GameId id = 0;
    const Level& level;
    Seed seed = 0;
    GameProgress game_progress;
    bool is_in_the_past = false;
    Origin origin = Origin::Dealt;
    bool assisted = false;
    std::string player; ///< Who played a game that is being watched.
    bool animates = true;
    bool has_keyboard = false;
    bool reveals_on_board = false;
    bool is_in_lesson = false;
    bool stands_alone = false;        ///< No other window of the game can be seen beside this one.
    bool shares_small_screen = false; ///< A lesson takes part of a small screen, so no heading fits.
    bool has_controls = true;
    std::set<std::string> marks;          ///< What a lesson highlights.
    const stats::GameLog* past = nullptr; ///< Null until the history has been read.
};

/// All that a window of one game may read, and may ask for.
template <class Game>
struct GameContext : AnyGameContext {
    PlayerViews<Game> views;
    const TimelineOf<Game>* revealed = nullptr; ///< The whole truth. Null unless reveal is on.
    const TimelineOf<Game>* finished = nullptr; ///< The whole truth. Null unless the game has ended.

    void play(const Game::Move& move) const { requests.play<Game>(move); }

    /// Starts a new game on this seed, from a set-up placed by hand.
    void set_up(const Game::Setup& setup) const {
        text::Pairs settings = write_rules(views.now().rules);
        settings.push_back({std::string(kind.setup.name), Game::write_setup(setup)});
        requests.start(settings);
    }
};

/// The part of `GameWindow` that is the same for every game.
class AnyGameWindow : public Window {
protected:
    using Window::Window;

private:
    template <class Game>
    friend class GameWindow;

    [[nodiscard]] AnyGameContext common_context(const GameKind& kind, const AppState& app,
                                                Requests& requests);
    void replay_when_ready(Requests& requests);

    Task<std::string> replay_;
};

template <class Game>
class GameWindow : public AnyGameWindow {
protected:
    /// Makes the game's page of the Coach or Strategies window.
    GameWindow() : AnyGameWindow(WindowInfo{}) {}
    /// Makes a window of its own. A board keeps the default key and title, which are the game's.
    GameWindow(Role role, dock::Size least, std::string_view key = kind_of<Game>().name,
               std::string_view title = kind_of<Game>().title)
        : AnyGameWindow({dock::Key(key), title, role, least, &kind_of<Game>()}) {}

    virtual void draw(const GameContext<Game>& context) = 0;
    virtual void work_unseen(const GameContext<Game>& /*context*/) {}
    virtual void press(Keystroke /*stroke*/, const GameContext<Game>& /*context*/) {}

private:
    void draw(const AppState& app, Requests& requests) final {
        draw(context_for(app, requests));
        replay_when_ready(requests);
    }
    void work_unseen(const AppState& app, Requests& requests) final {
        work_unseen(context_for(app, requests));
    }
    void press(Keystroke stroke, const AppState& app, Requests& requests) final {
        press(stroke, context_for(app, requests));
    }

    GameContext<Game> context_for(const AppState& app, Requests& requests) {
        const TimelineOf<Game>& truth =
            TimelineOf<Game>::from(app.workspace().game(kind_of<Game>()).timeline());
        return {common_context(kind_of<Game>(), app, requests), PlayerViews<Game>(truth),
                app.workspace().revealed() ? &truth : nullptr,
                truth.game_progress().is_over() ? &truth : nullptr};
    }
};

/// Draws a field for each rule. `rules` are as a record writes them.
using RulesEditor = std::function<void(text::Pairs& rules)>;

/// What one game adds to the interface. Only the board is required.
struct GameWindows {
    std::unique_ptr<Window> board;
    std::unique_ptr<Window> secret;
    std::unique_ptr<Window> coach;
    std::unique_ptr<Window> strategies;
    RulesEditor edit_rules;              ///< Lets New game offer custom rules.
    void (*illustrate_help)() = nullptr; ///< Draws a picture under the game's help.
};

/// Each game defines this, in the `windows.cpp` of its folder.
template <class Game>
[[nodiscard]] GameWindows windows_of();

template <class Game>
[[nodiscard]] RulesEditor rules_editor(void (*edit)(typename Game::Rules&)) {
    return [edit](text::Pairs& written) {
        typename Game::Rules rules = read_rules<Game>(written).value();
        edit(rules);
        written = write_rules(rules);
    };
}

/// Draws a list that shows the level of these rules. Gives the level that the user picked, or null.
[[nodiscard]] const Level* pick_level(const GameKind& kind, const text::Pairs& rules);

template <class Game>
void choose_level(typename Game::Rules& rules) {
    if (const Level* level = pick_level(kind_of<Game>(), write_rules(rules)))
        rules = read_rules<Game>(text::read_pairs(level->rules)).value();
}

} // namespace glassbox::gui
