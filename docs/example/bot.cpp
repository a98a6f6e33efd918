// A Mastermind bot: it always guesses the lowest code that still fits every clue.
// It prints its game as a record, which `glassbox -` opens and `glassbox replay -` retells.
#include <glassbox/mastermind/engine.hpp>

#include <iostream>
#include <vector>

using namespace glassbox;
using namespace glassbox::mastermind;

namespace {

std::vector<Code> every_code() {
    std::vector<Code> codes;
    for (Digit a = 1; a <= 6; ++a)
        for (Digit b = 1; b <= 6; ++b)
            for (Digit c = 1; c <= 6; ++c)
                for (Digit d = 1; d <= 6; ++d) codes.push_back({a, b, c, d});
    return codes;
}

} // namespace

int main() try {
    constexpr Seed seed = 2930;
    State state = new_game(Rules{}, seed).value();
    std::vector<Code> candidates = every_code();
    std::cout << "game=mastermind seed=" << seed << " moves=";
    while (state.result == Result::Playing) {
        const Code guess = candidates.front();
        state = step(state, guess).value().state;
        // The view holds only what a player may know, so the bot cannot cheat by accident.
        const Clue clue = view(state).last.value().clue;
        std::erase_if(candidates, [&](const Code& code) { return score(code, guess) != clue; });
        std::cout << to_string(guess) << (state.result == Result::Playing ? "," : "\n");
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
