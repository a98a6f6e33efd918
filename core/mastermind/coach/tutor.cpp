#include "game/tutor.hpp"

#include "mastermind/coach/advice.hpp"
#include "mastermind/coach/deduction.hpp"
#include "mastermind/game.hpp"
#include "support/text.hpp"

namespace glassbox::mastermind {
namespace {

const State& state_of(const Timeline& game) {
    return GameTimeline::from(game).state();
}

std::vector<Round> rounds_of(const Timeline& game) {
    return rounds_until(GameViews(game), game.cursor());
}

class Tutor final : public glassbox::Tutor {
public:
    using glassbox::Tutor::Tutor;

    std::string_view secret_panel() const override { return "code"; }

    std::vector<std::string> marks(const Timeline& game) const override {
        std::vector<std::string> clues;
        for (int turn = 1; turn <= game.game_progress().turns; ++turn)
            clues.push_back(text::format("clue {}", turn));
        return clues;
    }

    ParFinder par_finder() const override {
        using BoardSize = std::pair<int, int>;
        return [known = KnownGuesses(), games_on = std::map<BoardSize, int>()](const Timeline& game,
                                                                               Progress& progress) mutable {
            constexpr int many_games = 50;
            const State& first = GameTimeline::from(game).state_at(0);
            if (++games_on[{first.rules.pegs, first.rules.colours}] == many_games)
                learn_every_guess(first.rules, progress, known);
            return par(first, progress, known);
        };
    }

    std::optional<int> possible(const Timeline& game) const override {
        return Deduction::from(state_of(game).rules, rounds_of(game)).value().counts().back();
    }

    std::string name_of_move(const Timeline& game) const override {
        return spaced(state_of(game).last.value().guess);
    }

    std::optional<Prediction> prediction(const Timeline& game) const override {
        const int pegs = state_of(game).rules.pegs;
        Prediction prediction;
        for (int exact = 0; exact <= pegs; ++exact)
            for (int misplaced = 0; exact + misplaced <= pegs; ++misplaced) {
                if (exact == pegs - 1 && misplaced == 1) continue; // The last digit has no other place.
                const Clue clue{exact, misplaced};
                if (clue == state_of(game).last.value().clue) prediction.earned = prediction.clues.size();
                prediction.clues.push_back(marks_or_none(clue));
            }
        return prediction;
    }

    Expected<Comment> suggest_move(const Timeline& game, Progress& progress) const override {
        return suggest(state_of(game).rules, rounds_of(game), Strategy::Minimax, progress)
            .transform([](const Suggestion& best) { return Comment{best.reason}; });
    }

    Expected<Comment> judge_move(const Timeline& game, Progress& progress) const override {
        return review(state_of(game).rules, rounds_of(game), Strategy::Minimax, progress)
            .transform([](const std::vector<ReviewedGuess>& all) {
                return Comment{all.back().comment, all.back().as_good};
            });
    }
};

} // namespace

const glassbox::Tutor& Game::tutor() {
    static const Tutor tutor(kind_of<Game>());
    return tutor;
}

} // namespace glassbox::mastermind
