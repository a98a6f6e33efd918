// What lessons and a class's results ask of a game's coach, for code that does not know which game it has.
#pragma once

#include "game/description.hpp"
#include "support/progress.hpp"

#include <functional>

namespace glassbox {

/// Says how a game ends for the coach. It may remember its work, so keep one for many games.
using ParFinder = std::function<Expected<GameProgress>(const Timeline&, Progress&)>;

/// The clues that a move could have earned.
struct Prediction {
    std::vector<std::string> clues;
    std::size_t earned = 0;
};

struct Comment {
    std::string text;
    bool is_praise = false;
};

/// Each member is about the game at its cursor. "The move" is the one that led there, and is no quit.
class Tutor {
public:
    virtual ~Tutor() = default;

    [[nodiscard]] virtual const GameKind& kind() const = 0;
    /// The key of the window that shows what this game hides.
    [[nodiscard]] virtual std::string_view secret_panel() const = 0;
    /// What can be highlighted on the board, as in "cell H3".
    [[nodiscard]] virtual std::vector<std::string> marks(const Timeline& game) const = 0;

    [[nodiscard]] virtual ParFinder par_finder() const = 0;
    /// How many answers to the game's riddle still fit all that the player has learnt.
    [[nodiscard]] virtual int possible(const Timeline& game) const = 0;
    [[nodiscard]] virtual std::string name_of_move(const Timeline& game) const = 0;
    /// Empty where the move earned no clue.
    [[nodiscard]] virtual std::optional<Prediction> prediction(const Timeline& game) const = 0;

    // These two are too slow for a frame.
    [[nodiscard]] virtual Expected<Comment> suggest_move(const Timeline& game, Progress& progress) const = 0;
    [[nodiscard]] virtual Expected<Comment> judge_move(const Timeline& game, Progress& progress) const = 0;
};

/// Each game defines this, in the `tutor.cpp` of its coach.
template <class Game>
[[nodiscard]] const Tutor& tutor_of();

/// One for each game.
class Tutors {
public:
    template <class... Game>
    explicit Tutors(GameTypes<Game...> /*games*/)
        : tutors_{&tutor_of<Game>()...}, kinds_{&kind_of<Game>()...} {}
    explicit Tutors(std::vector<const Tutor*> tutors) : tutors_(std::move(tutors)) {
        for (const Tutor* tutor : tutors_) kinds_.push_back(&tutor->kind());
    }

    [[nodiscard]] const GameList& kinds() const { return kinds_; }
    [[nodiscard]] const Tutor& of(const GameKind& kind) const { return *tutors_.at(index_of(kinds_, kind)); }

private:
    std::vector<const Tutor*> tutors_;
    GameList kinds_;
};

} // namespace glassbox
