// The rules of Mastermind: playing first, then dealing, and last the checks on input. code.cpp has `score`.
#include "glassbox/mastermind/engine.hpp"

#include "glassbox/random/detail/c_rand.hpp"

#include <string>

namespace glassbox::mastermind {

// Playing.

Expected<Step<State>> step(const State& state, const Code& guess) {
    if (state.result != Result::Playing) return refuse("the game is over");
    const Expected<void> valid = validate(guess, state.rules);
    if (!valid) return refuse(valid.error().message);

    State next = state;
    ++next.turns;
    next.last = Round{.guess = guess, .clue = score(state.secret, guess)};
    const bool was_last_round = state.rules.rounds.has_value() && next.turns == *state.rules.rounds;
    if (guess == state.secret) {
        next.result = Result::Won;
    } else if (was_last_round) {
        next.result = Result::Lost;
    }
    return Step<State>{.state = next};
}

Expected<State> quit(const State& state) {
    if (state.result != Result::Playing) return refuse("the game is over");
    State next = state;
    next.result = Result::Quit;
    next.last = std::nullopt;
    return next;
}

View view(const State& state) {
    View seen{.rules = state.rules, .turns = state.turns, .result = state.result, .last = state.last};
    if (state.result != Result::Playing) seen.secret = state.secret;
    return seen;
}

// Dealing.

namespace {

constexpr std::string_view secret_digit = "secret digit";

Deal<Code> deal_with_dice(const Rules& rules, Seed seed) {
    Deal<Code> dealt;
    Dice dice(seed, Stream::Setup);
    for (int peg = 0; peg < rules.pegs; ++peg) {
        const int result = dice.below(rules.colours, secret_digit, dealt.draws);
        dealt.setup.push_back(static_cast<Digit>(result + 1));
    }
    return dealt;
}

/// What a student's program does: `rand() % colours + 1` for each peg, slight bias and all. `Rand` is any
/// class whose `next()` plays the part of `rand()`.
template <class Rand>
Deal<Code> deal_with_rand(const Rules& rules, Rand generator) {
    Deal<Code> dealt;
    for (int peg = 0; peg < rules.pegs; ++peg) {
        const std::uint32_t raw = generator.next();
        const int result = static_cast<int>(raw % rules.colours);
        dealt.draws.push_back(
            {.purpose = secret_digit, .raw = raw, .bound = rules.colours, .result = result});
        dealt.setup.push_back(static_cast<Digit>(result + 1));
    }
    return dealt;
}

} // namespace

Expected<Deal<Code>> deal(const Rules& rules, Seed seed) {
    const Expected<void> valid = validate(rules);
    if (!valid) return refuse(valid.error().message);
    switch (rules.rng) {
    case Generator::Pcg32: return deal_with_dice(rules, seed);
    case Generator::Glibc: return deal_with_rand(rules, detail::GlibcRand(seed));
    case Generator::Msvc: return deal_with_rand(rules, detail::MsvcRand(seed));
    case Generator::Macos: return deal_with_rand(rules, detail::MacosRand(seed));
    }
    return refuse("rng names no generator");
}

Expected<State> start(const Rules& rules, const Code& secret) {
    Expected<void> valid = validate(rules);
    if (valid) valid = validate(secret, rules);
    if (!valid) return refuse(valid.error().message);
    return State{.rules = rules, .secret = secret};
}

Expected<State> new_game(const Rules& rules, Seed seed) {
    const Expected<Deal<Code>> dealt = deal(rules, seed);
    if (!dealt) return refuse(dealt.error().message);
    return start(rules, dealt->setup);
}

// Checking input.

namespace {

std::string from_to(int lowest, int highest) {
    return "from " + std::to_string(lowest) + " to " + std::to_string(highest);
}

} // namespace

Expected<void> validate(const Rules& rules) {
    if (rules.pegs < min_pegs || rules.pegs > max_pegs)
        return refuse("pegs must be " + from_to(min_pegs, max_pegs));
    if (rules.colours < min_colours || rules.colours > max_colours)
        return refuse("colours must be " + from_to(min_colours, max_colours));
    if (rules.rounds && (*rules.rounds < 1 || *rules.rounds > max_round_limit))
        return refuse("rounds must be " + from_to(1, max_round_limit));
    return {};
}

Expected<void> validate(const Code& code, const Rules& rules) {
    for (const int digit : code)
        if (digit < 1 || digit > rules.colours)
            return refuse(std::to_string(digit) + " is not a digit " + from_to(1, rules.colours));
    if (code.size() != rules.pegs)
        return refuse("a code has " + std::to_string(rules.pegs) + " digits, not " +
                      std::to_string(code.size()));
    return {};
}

} // namespace glassbox::mastermind
