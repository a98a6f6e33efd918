// Higher or Lower: a whole third game, to prove that its description is all that shared code needs.
#pragma once

#include "game/description.hpp"

#include <nlohmann/json.hpp>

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

class Narrator final : public glassbox::Narrator {
public:
    Narrator(const Timeline& timeline, text::Printer printer) : timeline_(timeline), printer_(printer) {}

    void begin() override { printer_.say("I am thinking of a number."); }
    void before_move() override {}
    std::string_view prompt() const override { return "Guess: "; }
    Expected<std::vector<std::string_view>> read_moves(std::string_view answer) const override {
        return std::vector{answer};
    }
    void after_move() override { printer_.say(timeline_.label_at(timeline_.cursor())); }
    void end() override { printer_.say("It was " + timeline_.describe_setup()); }

private:
    const Timeline& timeline_;
    text::Printer printer_;
};

struct Game {
    using Rules = higher_or_lower::Rules;
    using Setup = int;
    using State = higher_or_lower::State;
    using View = higher_or_lower::View;
    using Move = int;

    static GameFacts facts() {
        return {.name = "higher",
                .title = "Higher or Lower",
                .turn_noun = "attempt",
                .move_separator = ",",
                .move_characters = "0123456789",
                .rules = {{"highest", "N", "the highest number"}},
                .levels = {{"classic", "Classic", "The usual game.", ""}},
                .setup = {"number", "N", "the number to find"},
                .seed_filters = {{.flag = {"odd", "", "the number is odd"}, .label = "Odd"}},
                .breakpoints = {"a guess is too low"},
                .columns = {{"Guessed", Result::Won}, {"Left", Result::Quit}},
                .help = {.examples = {"glassbox play higher --highest 100"}}};
    }

    static Expected<State> first_state(const Rules& rules, int number, Seed /*seed*/) {
        return State{rules, number};
    }
    static Expected<int> parse_setup(std::string_view typed, const Rules& rules) {
        return parse_move(typed, rules);
    }
    static std::string write_setup(int number) { return std::to_string(number); }
    static std::vector<std::string_view> split_moves(std::string_view moves, const Rules& /*rules*/) {
        return text::split(moves, ", \n");
    }
    static Expected<int> parse_move(std::string_view typed, const Rules& rules) {
        return text::parse_number("a number", typed, 1, rules.highest);
    }
    static std::string write_last_move(const State& state) { return std::to_string(state.guess); }

    static std::string label(const View& seen) {
        if (seen.result != Result::Playing) return std::string(to_string(seen.result));
        return seen.turns == 0 ? "start"
                               : text::format("{} is too {}", seen.guess, seen.too_low ? "low" : "high");
    }
    static bool breaks(const View& seen, std::size_t /*breakpoint*/) {
        return seen.turns > 0 && seen.too_low;
    }
    static std::vector<Field> known_fields(const View& seen) {
        return {{"guess", std::to_string(seen.guess)}};
    }
    static std::vector<Field> hidden_fields(const State& state) {
        return {{"number", describe_setup(state)}};
    }
    static std::string explain_deal(const State& first, std::span<const Draw> /*draws*/, int /*index*/) {
        return "the number is " + describe_setup(first);
    }
    static std::string explain_turn(const State&, const State&, const Draw&) { return {}; }

    static std::string describe_setup(const State& first) { return std::to_string(first.number); }
    static void add_json(Json& json, std::span<const State> states) {
        json["number"] = states.front().number;
    }
    static Expected<SeedTest> seed_test(const Rules& rules, std::span<const text::Pair> filters) {
        return [rules, odd = text::find_pair(filters, "odd") != nullptr](Seed seed) {
            return !odd || deal(rules, seed)->setup % 2 == 1;
        };
    }
    static std::unique_ptr<glassbox::Narrator> narrator(const Timeline& timeline, text::Printer printer,
                                                        Reveal /*reveal*/) {
        return std::make_unique<Narrator>(timeline, printer);
    }
};

} // namespace glassbox::higher_or_lower
