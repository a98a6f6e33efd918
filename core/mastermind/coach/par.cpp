#include "mastermind/coach/par.hpp"

#include "mastermind/coach/advice.hpp"
#include "support/text/format.hpp"

namespace glassbox::mastermind {

Expected<replay::Standing> par(const State& first, Progress& progress, KnownGuesses& known) {
    State state = first;
    std::vector<Round> rounds;
    std::string way = text::format("{} {}:", state.rules.pegs, state.rules.colours);
    while (state.result == Result::Playing) {
        Code& guess = known[way];
        if (guess.empty()) {
            const Expected<Suggestion> advice = suggest(state.rules, rounds, Strategy::Minimax, progress);
            if (!advice) return std::unexpected(advice.error());
            guess = advice->split.guess;
        }
        state = step(state, guess).value().state;
        rounds.push_back(state.last.value());
        way += to_string(rounds.back().clue) + ',';
    }
    return replay::Standing{.result = state.result, .turns = state.turns};
}

} // namespace glassbox::mastermind
