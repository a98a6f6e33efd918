// Every front end plays a game through a controller.
//
// A timeline can be rewound at will. The controller keeps what must not be: whether the game was assisted,
// and that it counts once. It also keeps the games that were replaced. Starting another game gives up the one
// under way, until that is taken up again. Opening one gives nothing up.
#pragma once

#include "game/description.hpp"
#include "records/record.hpp"
#include "support/shared_file.hpp"

#include <deque>
#include <functional>

namespace glassbox {

/// Play stops here, so that every game fits in a record.
inline constexpr int max_turns = 100'000;

enum class Counted {
    No,
    Yes,    ///< It is in the history, or was over when it was opened.
    AsLeft, ///< It is in the history as given up for another game. Going on with it takes that back.
};

/// What undo must not rewind.
struct GameStatus {
    GameId id = fresh_game_id();
    bool assisted = false; ///< Of the current line.
    /// It is assisted only because another game had its deal. On a shared computer that may be somebody
    /// else's.
    bool is_only_second_try = false;
    Counted counted = Counted::No;
    bool played_here = false; ///< A move was made in it, as opposed to only watched.
    /// The digest of a line that was finished unaided. That line stays unaided, whatever is tried afterwards.
    std::string unaided_line;
    std::string player;         ///< The name in the record that it was opened from.
    std::int64_t last_used = 0; ///< When it last came on or went off the screen, in microseconds.

    [[nodiscard]] bool is_under_way() const { return played_here && counted == Counted::No; }
    void mark_assisted() {
        assisted = true;
        is_only_second_try = false;
    }
    bool operator==(const GameStatus&) const = default;
};

struct OpenGame {
    std::unique_ptr<Timeline> timeline;
    GameStatus status;
    files::SharedFile file; ///< It has no path until the game is stored.
};

/// Where a controller's games are counted and stored. By default that is nowhere.
struct Bookkeeping {
    std::function<void(const OpenGame& ended)> count = [](const OpenGame&) {};
    std::function<void(GameId)> take_back = [](GameId) {};
    /// Takes in what other windows have done in this game.
    std::function<void(OpenGame&)> refresh = [](OpenGame&) {};
    std::function<void(OpenGame&)> store = [](OpenGame&) {};
};

class Controller {
public:
    static constexpr std::size_t max_replaced_games = 100;
    static constexpr std::size_t max_seen = 1000;

    explicit Controller(std::unique_ptr<Timeline> first, Bookkeeping books = {});

    [[nodiscard]] const OpenGame& game() const { return game_; }
    [[nodiscard]] const Timeline& timeline() const { return *game_.timeline; }
    [[nodiscard]] const GameStatus& status() const { return game_.status; }
    /// A game that was only watched keeps its player's name. Any other gets `own_name`.
    [[nodiscard]] RecordMetadata metadata(std::string_view own_name) const;
    [[nodiscard]] std::string record(char separator = ' ', std::string_view own_name = {}) const;

    // Each of these gives up a game that is under way.
    [[nodiscard]] Expected<void> start(Seed seed, std::span<const text::Pair> settings);
    /// With the current rules.
    void start(Seed seed);
    void play_again() { start(next_seed(timeline().seed())); }
    /// The same seed and the same set-up.
    void restart();

    // After each of these, a game that is under way waits.
    void open(Record record);
    /// Goes on with a stored game, which may be the current one.
    void take_up(OpenGame game);
    /// Goes on with a game that this controller has put aside, if it still has it.
    void go_back_to(GameId id);
    /// The status of the game that was last put aside while it was under way.
    [[nodiscard]] const std::optional<GameStatus>& last_interrupted() const { return last_interrupted_; }

    /// Shows a game exactly as it was left, in place of the first.
    void resume(OpenGame game);
    /// Takes in what other windows have done in the game, and stores it.
    void sync();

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
    /// The other games on this deal were somebody else's, so they no longer make this one assisted.
    void disown_earlier_tries();

    /// One word for each game that was played or looked into, oldest first. It names the deal and the game,
    /// and any other game on that deal is assisted.
    [[nodiscard]] const std::vector<std::string>& seen() const { return seen_; }
    void set_seen(std::vector<std::string> seen) { seen_ = std::move(seen); }

private:
    using ReplacedGames = std::deque<OpenGame>; ///< The nearest last.
    enum class IfUnderWay { GiveUp, Wait };

    Expected<void> take_turn(const std::function<Expected<void>()>& move);
    Expected<void> make_move(const std::function<Expected<void>()>& move);
    Expected<void> change_line(bool rewrites_the_past, const std::function<Expected<void>()>& change);
    void check_deal(bool has_looked = false);
    void take_back_quit();

    void replace(OpenGame next, ReplacedGames& onto, IfUnderWay fate);
    void switch_game(ReplacedGames& from, ReplacedGames& onto);
    void start_game(std::unique_ptr<Timeline> next);

    OpenGame game_;
    Bookkeeping books_;
    ReplacedGames earlier_;
    ReplacedGames later_; ///< Those that undo has put aside.
    std::optional<GameStatus> last_interrupted_;
    std::vector<std::string> seen_;
};

} // namespace glassbox
