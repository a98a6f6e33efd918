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

/// This class is the tutor of a game that has no coach. A game that has one derives from it.
///
/// Each member is about the game at its cursor. "The move" is the one that led there, and must not be a quit.
class Tutor {
public:
    explicit Tutor(const GameKind& kind) : kind_(&kind) {}
    virtual ~Tutor() = default;

    [[nodiscard]] const GameKind& kind() const { return *kind_; }
    /// The key of the window that shows what this game hides. Empty if there is none.
    [[nodiscard]] virtual std::string_view secret_panel() const { return {}; }
    /// What a lesson can highlight on the board, as in "cell H3".
    [[nodiscard]] virtual std::vector<std::string> marks(const Timeline& /*game*/) const { return {}; }

    [[nodiscard]] virtual ParFinder par_finder() const {
        return [](const Timeline& /*game*/, Progress& /*progress*/) { return no_coach(); };
    }
    /// How many secrets still fit all that the player has learnt.
    [[nodiscard]] virtual std::optional<int> possible(const Timeline& /*game*/) const { return std::nullopt; }
    [[nodiscard]] virtual std::string name_of_move(const Timeline& game) const {
        return std::string(game.split_moves(game.moves_until(game.cursor())).back());
    }
    /// Empty where the move earned no clue.
    [[nodiscard]] virtual std::optional<Prediction> prediction(const Timeline& /*game*/) const {
        return std::nullopt;
    }

    // These two are too slow to call while a frame is drawn.
    [[nodiscard]] virtual Expected<Comment> suggest_move(const Timeline&, Progress&) const {
        return no_coach();
    }
    [[nodiscard]] virtual Expected<Comment> judge_move(const Timeline&, Progress&) const {
        return no_coach();
    }

private:
    static std::unexpected<Error> no_coach() { return refuse("this game has no coach"); }

    const GameKind* kind_;
};

template <class Game>
[[nodiscard]] const Tutor& tutor_of() {
    if constexpr (requires { Game::tutor; }) {
        return Game::tutor();
    } else {
        static const Tutor plain(kind_of<Game>());
        return plain;
    }
}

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
