#include "gui/model/debugger.hpp"

#include "game/description.hpp"
#include "support/text.hpp"

namespace glassbox::gui {
namespace typing {

struct Rules {
    program::Library library = program::Library::Glibc;
    int fill = program::telltale_fill;

    bool operator==(const Rules&) const = default;
};

/// All else that there is to know is in the trace.
struct State {
    Rules rules;
    std::string line;
    int turns = 0;
    Result result = Result::Playing;

    bool operator==(const State&) const = default;
};

struct Move {
    std::string line;
};

Expected<Deal<int>> deal(const Rules& /*rules*/, Seed /*seed*/) {
    return Deal<int>{};
}

Expected<Step<State>> step(const State& state, const Move& move) {
    return Step<State>{.state = {state.rules, move.line, state.turns + 1}};
}

Expected<State> quit(const State& /*state*/) {
    return refuse("only the program itself can end its run");
}

State view(State state) {
    return state;
}

Expected<void> set_rule(Rules& rules, std::string_view key, std::string_view value) {
    if (key == "fill")
        return text::store(rules.fill, text::parse_number(key, value, 0, program::fill_of_ones));
    return text::store(rules.library, text::parse_enum<program::Library>(key, value, program::library_names));
}

text::Pairs write_rules(const Rules& rules) {
    text::Pairs pairs;
    if (rules.library != Rules{}.library)
        pairs.push_back({"rng", std::string(program::library_names.at(std::to_underlying(rules.library)))});
    if (rules.fill != Rules{}.fill) pairs.push_back({"fill", std::to_string(rules.fill)});
    return pairs;
}

struct Game {
    using Rules = typing::Rules;
    using Setup = int;
    using State = typing::State;
    using View = State;
    using Move = typing::Move;

    static GameFacts facts() {
        return {.name = "checker",
                .title = "Program",
                .rules = {{"rng"}, {"fill"}},
                .setup = {"set-up"},
                .generator = {{"rng",
                               {program::library_names.begin(), program::library_names.end()},
                               "Whose rand() the program gets: glibc is Linux's, and msvc is Windows's."}}};
    }

    static Expected<State> first_state(const Rules& rules, int /*setup*/, Seed /*seed*/) {
        return State{rules};
    }
    static Expected<int> parse_setup(std::string_view /*typed*/, const Rules& /*rules*/) {
        return refuse("a program sets itself up");
    }
    static std::string write_setup(int /*setup*/) { return ""; }
    static Expected<Move> parse_move(std::string_view typed, const Rules& /*rules*/) {
        return Move{text::percent_decode(typed.substr(1))};
    }
    static std::string write_last_move(const State& state) { return as_move(state.line); }
    static std::string label(const State& state) {
        return state.turns == 0 ? "start" : text::printable(state.line);
    }
};

} // namespace typing

const GameKind& typing_game() {
    return kind_of<typing::Game>();
}

/// The sign keeps an empty line, or a q, from being taken for anything else.
std::string as_move(std::string_view line) {
    return '>' + text::percent_encode(line, "");
}

std::unique_ptr<Timeline> timeline_of(const program::Start& start, std::span<const std::string> inputs) {
    std::unique_ptr<Timeline> typed =
        typing_game().start(start.seed, typing::write_rules({start.library, start.fill})).value();
    for (const std::string& line : inputs) typed->play_written(as_move(line), IfRefused::Fail).value();
    return typed;
}

program::Start start_of(const Timeline& typed) {
    const typing::Rules rules = TimelineOf<typing::Game>::from(typed).state().rules;
    return {.seed = typed.seed(), .fill = rules.fill, .is_patient = true, .library = rules.library};
}

std::vector<std::string> inputs_of(const Timeline& typed, Position from, Position to) {
    std::vector<std::string> lines;
    while (from < to) lines.push_back(TimelineOf<typing::Game>::from(typed).state_at(++from).line);
    return lines;
}

bool Debugger::recall(const Timeline& typed) {
    if (!recorded) return false;
    if (recalled_for == typed.revision()) return true;
    const program::Recording& run = recorded->recording();
    const std::vector<std::string> known = run.inputs();
    const std::vector<std::string> wanted = inputs_of(typed, 0, typed.last());
    const auto [in_known, in_wanted] = std::ranges::mismatch(known, wanted);
    const bool fits = start_of(typed) == run.start &&
                      (in_wanted == wanted.end() || (in_known == known.end() && !run.last().is_waiting()));
    if (!fits && recalled_for == 0) return false;
    recalled_for = fits ? typed.revision() : 0;
    trace = fits ? *recorded : program::Trace();
    error.reset();
    ++revision;
    return fits;
}

program::StepNumber Debugger::step(const Timeline& typed) const {
    const int now = turn(typed);
    if (is_inside_turn(typed)) return std::min(line_cursor->step, trace.end_of_turn(now));
    // A program that never came back from this turn is still in the loop that filled its log.
    const bool is_lost =
        now >= 0 && trace.is_cut_off(now) && trace.recording().turns.at(now).output.is_waiting();
    return is_lost ? -1 : trace.end_of_turn(now);
}

std::string Debugger::source_at(const program::Place& place) const {
    const auto file = std::ranges::find(*source, place.file, &program::SubmittedFile::name);
    std::string_view rest = file == source->end() ? std::string_view() : file->bytes;
    for (int line = 1; line < place.line && !rest.empty(); ++line) std::ignore = text::take_line(rest);
    return text::printable(text::single_spaced(text::take_line(rest)));
}

} // namespace glassbox::gui
