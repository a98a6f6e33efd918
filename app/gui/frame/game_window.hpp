// A window of one game. It is given only the player's views, so it cannot show what the player may not know.
#pragma once

#include "gui/frame/presenting.hpp"
#include "gui/frame/window.hpp"

namespace glassbox::gui {

/// The part of a context that is the same for every game.
struct AnyGameContext {
    const GameKind& kind;
    Requests& requests;
    const Settings& settings;
    std::size_t number = 1; ///< Its place in the list of games, and so its key with Ctrl.
    GameId id = 0;
    const Level& level;
    Seed seed = 0;
    GameProgress game_progress;
    bool is_in_the_past = false;
    Origin origin = Origin::Dealt;
    bool assisted = false;
    std::string player; ///< Of a game that is being watched.
    bool has_keyboard = false;
    bool reveals_on_board = false;
    bool is_in_lesson = false;
    bool shares_small_screen = false; ///< With a lesson, which leaves no room for a heading.
    bool has_controls = true;
    std::set<std::string> marks;          ///< What a lesson highlights.
    const stats::GameLog* past = nullptr; ///< Null until the history has been read.

    /// Asks for something to be done to this game.
    void control(std::function<void(Controller&)> action) const {
        requests.ask([&game = kind, action = std::move(action)](AppState& bench) {
            action(bench.games.controller(game));
        });
    }
};

/// All that a window of one game may read, and may ask for.
template <class Game>
struct GameContext : AnyGameContext {
    PlayerViews<Game> views;
    const TimelineOf<Game>* revealed = nullptr; ///< The whole truth, but only while reveal is on.
    const TimelineOf<Game>* finished = nullptr; ///< The same, but only where the game has ended.

    /// Asks for a move that the engine is known to allow.
    void play(const Game::Move& move) const {
        requests.ask([move](AppState& bench) {
            bench.notices.report(bench.games.controller(kind_of<Game>()).template play<Game>(move));
        });
    }

    /// Asks for a new game on this seed, from a set-up placed by hand.
    void set_up(const Game::Setup& setup) const {
        text::Pairs pairs = write_rules(views.now().rules);
        pairs.push_back({std::string(kind.setup.name), Game::write_setup(setup)});
        requests.ask([pairs, same = seed](AppState& bench) {
            bench.notices.report(bench.games.controller(kind_of<Game>()).start(same, pairs));
        });
    }
};

template <class Game>
class GameWindow : public Window {
public:
    void draw(const AppState& bench, Requests& requests) final { draw(context_for(bench, requests)); }
    void work_unseen(const AppState& bench, Requests& requests) final {
        work_unseen(context_for(bench, requests));
    }
    void press(Keystroke stroke, const AppState& bench, Requests& requests) final {
        press(stroke, context_for(bench, requests));
    }

protected:
    virtual void draw(const GameContext<Game>& context) = 0;
    virtual void work_unseen(const GameContext<Game>& /*context*/) {}
    virtual void press(Keystroke /*stroke*/, const GameContext<Game>& /*context*/) {}

private:
    static GameContext<Game> context_for(const AppState& bench, Requests& requests) {
        const GameKind& kind = kind_of<Game>();
        const Controller& controller = bench.games.controller(kind);
        const Timeline& timeline = controller.timeline();
        const TimelineOf<Game>& truth = TimelineOf<Game>::from(timeline);
        const bool shares_small_screen = bench.desk.presenting() && bench.desk.small_screen();
        return {{.kind = kind,
                 .requests = requests,
                 .settings = bench.settings,
                 .number = index_of(bench.games.kinds(), kind) + 1,
                 .id = controller.status().id,
                 .level = timeline.level(),
                 .seed = timeline.seed(),
                 .game_progress = timeline.game_progress(),
                 .is_in_the_past = timeline.cursor() < timeline.last(),
                 .origin = timeline.origin(),
                 .assisted = controller.status().assisted,
                 .player = controller.metadata("").name,
                 .has_keyboard = bench.desk.focus() == kind.name,
                 .reveals_on_board = bench.desk.reveals_on_board(),
                 .is_in_lesson = bench.desk.presenting(),
                 .shares_small_screen = shares_small_screen,
                 .has_controls = !shares_small_screen || bench.lesson.invites_moves,
                 .marks = marks_on_show(bench),
                 .past = bench.past.longest_log(bench.games.score().sitting())},
                PlayerViews<Game>(timeline),
                bench.desk.revealed() ? &truth : nullptr,
                timeline.game_progress().is_over() ? &truth : nullptr};
    }
};

// Each game defines these two, in the `windows.cpp` of its folder.
template <class Game>
[[nodiscard]] GameWindows windows_of();
/// Draws a field for each rule.
template <class Game>
void edit_rules_of(typename Game::Rules& rules);

template <class Game>
void edit_written_rules(text::Pairs& written) {
    typename Game::Rules rules = read_rules<Game>(written).value();
    edit_rules_of<Game>(rules);
    written = write_rules(rules);
}

template <class... Game>
[[nodiscard]] GameEntries with_windows(GameTypes<Game...> /*games*/) {
    return {{&kind_of<Game>(), &tutor_of<Game>(), windows_of<Game>, edit_written_rules<Game>}...};
}

} // namespace glassbox::gui
