#include "game/tutor.hpp"

#include "roadster/coach/advice.hpp"
#include "roadster/coach/bot.hpp"
#include "roadster/game.hpp"
#include "support/text.hpp"

#include <map>

namespace glassbox::roadster::coach {
namespace {

Knowledge knowledge_at(const Timeline& game, Position end) {
    const GameViews views(game);
    Knowledge knowledge(views.at(0));
    for (Position position = 1; position <= end; ++position) knowledge.observe(views.at(position));
    return knowledge;
}

Events events_of(const Timeline& game) {
    return GameViews(game).now().last.value();
}

/// A class mostly plays the same few games, and the coach need play each only once.
class RememberedPar {
public:
    Expected<GameProgress> operator()(const Timeline& game, const Progress& progress) {
        const State& first = GameTimeline::from(game).state_at(0);
        if (const auto known = by_seed_.find(game.seed());
            known != by_seed_.end() && known->second.first == first)
            return known->second.game_progress;
        const Expected<GameProgress> game_progress = par(first, game.seed(), progress);
        if (game_progress && !progress.cancelled()) by_seed_[game.seed()] = {first, *game_progress};
        return game_progress;
    }

private:
    struct Played {
        State first;
        GameProgress game_progress;
    };

    std::map<Seed, Played> by_seed_; ///< The latest game on each.
};

class Tutor final : public glassbox::Tutor {
public:
    using glassbox::Tutor::Tutor;

    std::string_view secret_panel() const override { return "room"; }

    std::vector<std::string> marks(const Timeline& game) const override {
        std::vector<std::string> cells;
        for_each_cell(GameViews(game).now().rules.size,
                      [&](Cell cell) { cells.push_back("cell " + to_string(cell)); });
        return cells;
    }

    ParFinder par_finder() const override { return RememberedPar(); }

    std::optional<int> possible(const Timeline& game) const override {
        return static_cast<int>(knowledge_at(game, game.cursor()).cars().roadster_cells().size());
    }

    std::string name_of_move(const Timeline& game) const override {
        return std::string(to_string(events_of(game).move));
    }

    std::optional<Prediction> prediction(const Timeline& game) const override {
        return events_of(game).hint.transform([](Hint hint) {
            return Prediction{
                .clues = {std::string(to_string(Hint::Warmer)), std::string(to_string(Hint::Colder))},
                .earned = hint == Hint::Warmer ? 0U : 1U};
        });
    }

    Expected<Comment> suggest_move(const Timeline& game, Progress& /*progress*/) const override {
        return Comment{advise(knowledge_at(game, game.cursor())).value().reason};
    }

    Expected<Comment> judge_move(const Timeline& game, Progress& /*progress*/) const override {
        const Advice advice = advise(knowledge_at(game, game.cursor() - 1)).value();
        const Prospect& best = best_of(advice.prospects);
        const Prospect& played = *std::ranges::find(advice.prospects, events_of(game).move, &Prospect::move);
        constexpr double too_close_to_call = 0.1; // In turns. The costs are estimates.
        const bool is_as_good = played.costs.total() <= best.costs.total() + too_close_to_call;
        std::string_view opening =
            is_as_good ? "As good as the coach's move." : "The coach would move otherwise.";
        if (played.move == best.move) opening = "The coach agrees.";
        return Comment{text::format("{} {}", opening, advice.reason), is_as_good};
    }
};

} // namespace
} // namespace glassbox::roadster::coach

const glassbox::Tutor& glassbox::roadster::Game::tutor() {
    static const coach::Tutor tutor(kind_of<Game>());
    return tutor;
}
