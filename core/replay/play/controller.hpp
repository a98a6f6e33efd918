// The one door through which every front end plays a game.
#pragma once

#include "replay/records/record.hpp"
#include "replay/timeline_of.hpp"

#include <functional>
#include <set>

namespace glassbox::replay {

/// Play stops here, so that every game fits in a record.
inline constexpr int max_turns = 100'000;

/// What undo must not rewind.
struct GameStatus {
    bool assisted = false;
    bool counted = false;     ///< It is in the history, or was over when it was opened.
    bool played_here = false; ///< A move was made in it, as opposed to only watched.
};

class Controller {
public:
    /// Called once for each game that ends.
    using OnEnd = std::function<void(const Timeline& ended, bool assisted)>;

    Controller(std::unique_ptr<Timeline> first, OnEnd on_end);

    [[nodiscard]] const Timeline& timeline() const { return *timeline_; }
    [[nodiscard]] const GameStatus& status() const { return status_; }
    [[nodiscard]] std::string record(char separator = ' ') const;

    // Each of these replaces the game. One that the player left half-way counts as quit.
    [[nodiscard]] Expected<void> start(Seed seed, std::span<const text::Pair> settings);
    /// With the current rules.
    void start(Seed seed);
    void play_again() { start(next_seed(timeline_->seed())); }
    /// The same seed and the same set-up.
    void restart();
    void open(Record record);
    /// Takes up a game exactly as it was left.
    void resume(std::unique_ptr<Timeline> timeline, GameStatus status);

    template <class Game>
    [[nodiscard]] Expected<void> play(const Game::Move& move) {
        return take_turn([&] { return dynamic_cast<TimelineOf<Game>&>(*timeline_).play(move); });
    }
    /// The same, for a move as a record writes it.
    [[nodiscard]] Expected<void> play_written(std::string_view move);
    [[nodiscard]] Expected<void> quit();

    /// Only looks: unlike undo, it does not mark the game assisted.
    void seek(Position position) { timeline_->seek(position); }
    void undo();
    void redo() { seek(timeline_->cursor() + 1); }
    [[nodiscard]] Expected<void> bring_back(std::size_t line);

    void mark_assisted() { status_.assisted = true; }

private:
    Expected<void> take_turn(const std::function<Expected<void>()>& move);
    Expected<void> make_move(const std::function<Expected<void>()>& move);
    void count_if_over();
    void replace(std::unique_ptr<Timeline> next);

    std::unique_ptr<Timeline> timeline_;
    OnEnd on_end_;
    GameStatus status_;
    std::set<Seed> known_seeds_; ///< Of this sitting's games that the player has seen into.
};

} // namespace glassbox::replay
