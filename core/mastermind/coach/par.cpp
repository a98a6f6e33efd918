#include "mastermind/coach/par.hpp"

#include "mastermind/coach/advice.hpp"
#include "mastermind/solver/solver.hpp"
#include "support/text/format.hpp"

#include <cmath>

namespace glassbox::mastermind {
namespace {

std::string way_to_start(const Rules& rules) {
    return text::format("{} {}:", rules.pegs, rules.colours);
}

std::string way_after(const std::string& way, Clue clue) {
    return way + to_string(clue) + ',';
}

void learn(const Decision& decision, const std::string& way, KnownGuesses& known) {
    known[way] = decision.guess;
    for (const Decision& next : decision.children) learn(next, way_after(way, next.clue), known);
}

} // namespace

void learn_every_guess(const Rules& rules, Progress& progress, KnownGuesses& known) {
    constexpr int most_codes = 32'768;
    if (std::pow(rules.colours, rules.pegs) > most_codes) return;
    if (const Expected<Solution> all = solve(rules, {}, Strategy::Minimax, progress))
        learn(all->tree, way_to_start(rules), known);
}

Expected<replay::Standing> par(const State& first, Progress& progress, KnownGuesses& known) {
    State state = first;
    std::vector<Round> rounds;
    std::string way = way_to_start(state.rules);
    while (state.result == Result::Playing) {
        Code& guess = known[way];
        if (guess.empty()) {
            const Expected<Suggestion> advice = suggest(state.rules, rounds, Strategy::Minimax, progress);
            if (!advice) return std::unexpected(advice.error());
            guess = advice->split.guess;
        }
        state = step(state, guess).value().state;
        rounds.push_back(state.last.value());
        way = way_after(way, rounds.back().clue);
    }
    return replay::Standing{.result = state.result, .turns = state.turns};
}

} // namespace glassbox::mastermind
