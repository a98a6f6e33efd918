#include "glassbox/mastermind/engine.hpp"

#include "glassbox/random/detail/c_rand.hpp"

#include <string>

namespace glassbox::mastermind {
namespace {

constexpr std::string_view secret_digit = "secret digit";

std::string from_to(int lowest, int highest) {
    return "from " + std::to_string(lowest) + " to " + std::to_string(highest);
}

Deal<Code> deal_with_dice(const Rules& rules, Seed seed) {
    Deal<Code> dealt;
    Dice dice(seed, Stream::Setup);
    for (int peg = 0; peg < rules.pegs; ++peg)
        dealt.setup.push_back(static_cast<Digit>(dice.below(rules.colours, secret_digit, dealt.draws) + 1));
    return dealt;
}

/// What a student's program does: `rand() % colours + 1` for each peg, slight bias and all.
template <class Rand>
Deal<Code> deal_with_rand(const Rules& rules, Rand generator) {
    Deal<Code> dealt;
    for (int peg = 0; peg < rules.pegs; ++peg) {
        const std::uint32_t raw = generator.next();
        const auto result = static_cast<int>(raw % rules.colours);
        dealt.draws.push_back(
            {.purpose = secret_digit, .raw = raw, .bound = rules.colours, .result = result});
        dealt.setup.push_back(static_cast<Digit>(result + 1));
    }
    return dealt;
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

Expected<Deal<Code>> deal(const Rules& rules, Seed seed) {
    if (const Expected<void> valid = validate(rules); !valid) return std::unexpected(valid.error());
    switch (rules.rng) {
    case Generator::Pcg32: return deal_with_dice(rules, seed);
    case Generator::Glibc: return deal_with_rand(rules, detail::GlibcRand(seed));
    case Generator::Msvc: return deal_with_rand(rules, detail::MsvcRand(seed));
    case Generator::Macos: return deal_with_rand(rules, detail::MacosRand(seed));
    }
    return refuse("rng names no generator");
}

Expected<State> start(const Rules& rules, const Code& secret) {
    if (const Expected<void> valid = validate(rules); !valid) return std::unexpected(valid.error());
    if (const Expected<void> valid = validate(secret, rules); !valid) return std::unexpected(valid.error());
    return State{.rules = rules, .secret = secret};
}

Expected<State> new_game(const Rules& rules, Seed seed) {
    const Expected<Deal<Code>> dealt = deal(rules, seed);
    if (!dealt) return std::unexpected(dealt.error());
    return start(rules, dealt->setup);
}

Expected<Step<State>> step(const State& state, const Code& guess) {
    if (state.result != Result::Playing) return refuse("the game is over");
    if (const Expected<void> valid = validate(guess, state.rules); !valid)
        return std::unexpected(valid.error());

    State next = state;
    ++next.turns;
    next.last = Round{.guess = guess, .clue = score(state.secret, guess)};
    if (guess == state.secret) {
        next.result = Result::Won;
    } else if (next.turns == state.rules.rounds) {
        next.result = Result::Lost;
    }
    return Step<State>{.state = next};
}

Expected<State> quit(const State& state) {
    if (state.result != Result::Playing) return refuse("the game is over");
    State next = state;
    next.result = Result::Quit;
    next.last.reset();
    return next;
}

View view(const State& state) {
    View seen{.rules = state.rules, .turns = state.turns, .result = state.result, .last = state.last};
    if (state.result != Result::Playing) seen.secret = state.secret;
    return seen;
}

} // namespace glassbox::mastermind
