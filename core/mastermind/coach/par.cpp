#include "mastermind/coach/par.hpp"

#include "mastermind/coach/advice.hpp"

namespace glassbox::mastermind {

Expected<replay::Standing> par(const State& first, Progress& progress) {
    State state = first;
    std::vector<Round> rounds;
    while (state.result == Result::Playing) {
        const Expected<Suggestion> advice = suggest(state.rules, rounds, Strategy::Minimax, progress);
        if (!advice) return std::unexpected(advice.error());
        state = step(state, advice->split.guess).value().state;
        rounds.push_back(state.last.value());
    }
    return replay::Standing{.result = state.result, .turns = state.turns};
}

} // namespace glassbox::mastermind
