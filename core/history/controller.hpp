// Every front end plays a game through a controller.
//
// A timeline can be rewound at will. The controller keeps what must not be: whether the game was assisted,
// and that it counts once. It also keeps the games that were replaced. A game that is left half-way counts as
// quit at once, and is counted out again if undo brings it back.
#pragma once

#include "game/description.hpp"
#include "records/record.hpp"

#include <deque>
#include <functional>
#include <set>

namespace glassbox {

/// Play stops here, so that every game fits in a record.
inline constexpr int max_turns = 100'000;

/// What undo must not rewind.
struct GameStatus {
    GameId id = fresh_game_id();
    bool assisted = false;    ///< Of the current line.
    bool counted = false;     ///< It is in the history, or was over when it was opened.
    bool played_here = false; ///< A move was made in it, as opposed to only watched.
    bool watched = false; ///< It was opened with moves, which the screen keeps back until they are reached.
    bool resumed = false; ///< It comes from a file that may be older than the history.
    /// The digest of a line that was finished unaided. That line stays unaided, whatever is tried afterwards.
    std::string unaided_line;
    std::string player; ///< The name in the record that it was opened from.

    bool operator==(const GameStatus&) const = default;
};

struct OpenGame {
    std::unique_ptr<Timeline> timeline;
    GameStatus status;
};

/// How a controller keeps the score.
struct Counting {
    std::function<void(const Timeline& ended, const GameStatus& status)> count;
    std::function<void(GameId)> take_back;
};

class Controller {
public:
    static constexpr std::size_t max_replaced_games = 100;

    Controller(std::unique_ptr<Timeline> first, Counting counting);

    [[nodiscard]] const Timeline& timeline() const { return *game_.timeline; }
    [[nodiscard]] const GameStatus& status() const { return game_.status; }
    /// A game that was only watched keeps its player's name. Any other gets `own_name`.
    [[nodiscard]] RecordMetadata metadata(std::string_view own_name) const;
    [[nodiscard]] std::string record(char separator = ' ', std::string_view own_name = {}) const;

    // Each of these replaces the game.
    [[nodiscard]] Expected<void> start(Seed seed, std::span<const text::Pair> settings);
    /// With the current rules.
    void start(Seed seed);
    void play_again() { start(next_seed(timeline().seed())); }
    /// The same seed and the same set-up.
    void restart();
    void open(Record record);
    /// How often putting a game aside has made it count as quit.
    [[nodiscard]] int games_left_half_way() const { return games_left_half_way_; }

    /// Whether undo has put a game aside, for redo to bring back.
    [[nodiscard]] bool has_later_game() const { return !later_.empty(); }

    /// Takes up a game exactly as it was left, in place of the first.
    void resume(OpenGame game) { game_ = std::move(game); }

    template <GameDescription Game>
    [[nodiscard]] Expected<void> play(const Game::Move& move) {
        return take_turn([&] { return dynamic_cast<TimelineOf<Game>&>(*game_.timeline).play(move); });
    }
    /// The same, for a move as a record writes it.
    [[nodiscard]] Expected<void> play_written(std::string_view move);
    [[nodiscard]] Expected<void> quit();
    [[nodiscard]] Expected<void> bring_back(std::size_t line);

    /// Only looks: unlike undo, it does not mark the game assisted.
    void seek(Position position) { game_.timeline->seek(position); }
    /// Takes back a move. If the player has made none, it brings back the game that this one replaced.
    void undo();
    void redo();
    [[nodiscard]] bool can_undo() const { return timeline().cursor() > 0 || !earlier_.empty(); }
    [[nodiscard]] bool can_redo() const { return timeline().cursor() < timeline().last() || !later_.empty(); }

    /// Changes nothing once the game has ended.
    void mark_assisted();

private:
    struct ReplacedGame {
        OpenGame game;
        bool counts_as_quit = false;
    };
    using ReplacedGames = std::deque<ReplacedGame>; ///< The nearest last.

    Expected<void> take_turn(const std::function<Expected<void>()>& move);
    Expected<void> make_move(const std::function<Expected<void>()>& move);
    Expected<void> change_line(bool rewrites_the_past, const std::function<Expected<void>()>& change);
    bool count_if_over();
    void mark_replaced_games_on_this_deal();

    void replace(std::unique_ptr<Timeline> next);
    void put_aside(ReplacedGames& onto);
    void switch_game(ReplacedGames& from, ReplacedGames& onto);

    OpenGame game_;
    Counting counting_;
    ReplacedGames earlier_;
    ReplacedGames later_; ///< Those that undo has put aside.
    int games_left_half_way_ = 0;
    /// The deals that the player has played or looked into since the program started.
    std::set<std::string> known_deals_;
};

} // namespace glassbox
