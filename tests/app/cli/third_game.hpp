// Higher or Lower: a whole game with only what shared code requires. Copy it to start a new one.
#pragma once

#include "game/description.hpp"

namespace glassbox::higher_or_lower {

struct Rules {
    int highest = 10;

    bool operator==(const Rules&) const = default;
};

struct View {
    int turns = 0;
    Result result = Result::Playing;
    int guess = 0;
    bool too_low = false;
};

struct State {
    Rules rules;
    int number = 1;
    int guess = 0;
    int turns = 0;
    Result result = Result::Playing;

    bool operator==(const State&) const = default;
};

inline Expected<Deal<int>> deal(const Rules& rules, Seed seed) {
    Deal<int> dealt;
    dealt.setup = Dice(seed, Stream::Setup).below(rules.highest, "number", dealt.draws) + 1;
    return dealt;
}

inline Expected<Step<State>> step(State state, int guess) {
    if (state.result != Result::Playing) return refuse("the game is over");
    state.guess = guess;
    ++state.turns;
    if (guess == state.number) state.result = Result::Won;
    return Step<State>{.state = state};
}

inline Expected<State> quit(State state) {
    if (state.result != Result::Playing) return refuse("the game is over");
    state.result = Result::Quit;
    return state;
}

inline View view(const State& state) {
    return {state.turns, state.result, state.guess, state.guess < state.number};
}

inline Expected<void> set_rule(Rules& rules, std::string_view key, std::string_view value) {
    return text::store(rules.highest, text::parse_number(key, value, 2, 1000));
}

inline text::Pairs write_rules(const Rules& rules) {
    text::Pairs pairs;
    if (rules != Rules{}) pairs.push_back({"highest", std::to_string(rules.highest)});
    return pairs;
}

struct Game {
    using Rules = higher_or_lower::Rules;
    using Setup = int;
    using State = higher_or_lower::State;
    using View = higher_or_lower::View;
    using Move = int;

    static GameFacts facts() {
        return {.name = "higher",
                .title = "Higher or Lower",
                .move_characters = "0123456789",
                .rules = {{"highest", "N", "the highest number"}},
                .setup = {"number", "N", "the number to find"},
                .help = {.summary = "I am thinking of a number.",
                         .examples = {"glassbox play higher --highest 100"}}};
    }

    static Expected<State> first_state(const Rules& rules, int number, Seed /*seed*/) {
        return State{rules, number};
    }
    static Expected<int> parse_setup(std::string_view typed, const Rules& rules) {
        return parse_move(typed, rules);
    }
    static std::string write_setup(int number) { return std::to_string(number); }
    static Expected<int> parse_move(std::string_view typed, const Rules& rules) {
        return text::parse_number("a number", typed, 1, rules.highest);
    }
    static std::string write_last_move(const State& state) { return std::to_string(state.guess); }

    static std::string label(const View& seen) {
        if (seen.result != Result::Playing) return std::string(to_string(seen.result));
        return seen.turns == 0 ? "start"
                               : text::format("{} is too {}", seen.guess, seen.too_low ? "low" : "high");
    }
};

} // namespace glassbox::higher_or_lower
