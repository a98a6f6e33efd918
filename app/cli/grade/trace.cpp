#include "cli/grade/grade.hpp"

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "marking/download.hpp"
#include "program/build.hpp"
#include "program/saved_run.hpp"
#include "program/variables.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace glassbox::cli {
namespace {

/// The run that the operand and the flags name. A flag overrides what a saved run says.
Expected<program::SavedRun> read_run(const Arguments& arguments, const Terminal& terminal) {
    const std::string& operand = arguments.operands.front();
    const std::string saved = program::is_meant_as_run(operand) ? operand : files::read(operand).value_or("");
    const bool is_saved = program::is_meant_as_run(saved);
    if (is_saved && arguments.has("trust"))
        return refuse("a saved run may be anybody's, so it runs only in the sandbox");

    program::SavedRun run{.start = {.fill = program::telltale_fill}};
    Expected<void> read = is_saved ? text::store(run, program::parse_run(saved))
                                   : text::store(run.files, marking::read_hand_in(operand));
    if (read && (!is_saved || arguments.has("seed")))
        read = text::store(run.start.seed, read_seed(arguments));
    for (const std::string flag : {"fill", "rng"})
        if (read && arguments.has(flag))
            read = program::set_start(run.start, "--" + flag, *arguments.value(flag));
    if (read && arguments.has("input"))
        read = terminal.read(*arguments.value("input")).transform([&](const std::string& bytes) {
            const std::string decoded = text::decode(bytes);
            run.inputs.clear();
            for (std::string_view rest = decoded; !rest.empty();)
                run.inputs.emplace_back(text::take_line(rest));
        });
    if (read && !is_saved && !arguments.has("seed"))
        terminal.warn(text::format("the seed is {}", run.start.seed));
    return read.transform([&] { return std::move(run); });
}

Expected<program::Trace> make_trace(const program::SavedRun& saved, const Arguments& arguments,
                                    const Terminal& terminal) {
    const program::Containment containment =
        arguments.has("trust") ? program::Containment::Trust : program::Containment::Sandbox;
    if (const Expected<void> ready = program::require_runner(containment); !ready)
        return std::unexpected(ready.error());
    const Progress progress;
    const program::Built built =
        program::build(saved.files, containment, progress,
                       arguments.has("json") ? program::Tracing::WherePossible : program::Tracing::Off);
    if (!built) return refuse(built.error().message);
    terminal.platform.catch_stop_requests();
    program::Start start = saved.start;
    start.is_patient = true;
    program::Trace trace((*built)->facts().symbols, start);
    const std::unique_ptr<program::Run> run = (*built)->start(start);
    trace.add({.output = run->opening()});
    for (const std::string& line : saved.inputs)
        if (trace.recording().last().is_waiting() && !terminal.platform.stop_requested())
            trace.add({line, run->type(line)});
    return trace;
}

Json turn_json(const program::Trace& trace, int number) {
    const program::Turn& turn = trace.recording().turns.at(number);
    const program::StepNumber end = trace.end_of_turn(number);
    const bool is_known = end >= 0 && !trace.is_cut_off(number);
    Json draws = Json::array();
    for (const program::Trace::Event& draw :
         trace.draws_until(end).subspan(trace.draws_until(trace.end_of_turn(number - 1)).size()))
        draws.push_back({{"line", trace.place_at(draw.step).line}, {"value", draw.number}});
    return {{"input", turn.input ? Json(*turn.input) : Json()},
            {"output", turn.output.text},
            {"file", is_known ? Json(trace.place_at(end).file) : Json()},
            {"line", is_known ? Json(trace.place_at(end).line) : Json()},
            {"draws", is_known && !trace.has_gap(number) ? std::move(draws) : Json()},
            {"variables", is_known ? program::variables_json(program::frames_at(trace, end, end)) : Json()}};
}

Exit run_trace(const Arguments& arguments, const Terminal& terminal) {
    const Expected<program::Trace> trace =
        read_run(arguments, terminal).and_then([&](const program::SavedRun& run) {
            return make_trace(run, arguments, terminal);
        });
    if (!trace) return terminal.fail(trace.error());
    if (arguments.has("json")) {
        Json turns = Json::array();
        for (int number = 0; number < trace->turns(); ++number) turns.push_back(turn_json(*trace, number));
        print_json(terminal.out, {{"turns", std::move(turns)}});
    } else {
        const std::string screen = trace->recording().screen();
        terminal.out << screen << (screen.ends_with('\n') ? "" : "\n");
    }
    if (terminal.platform.stop_requested()) return Exit::Stopped;
    const std::string& fault = trace->recording().last().fault;
    return fault.empty() ? Exit::Done : terminal.fail({"the program " + fault}, Exit::CheckFailed);
}

} // namespace

Command trace_command() {
    return {.name = "trace",
            .summary = "Builds a program, types lines into it, and prints each turn",
            .operand = {Arity::One, "PROGRAM",
                        "a source file, a folder, a program, a saved run or a link to one"},
            .options = joined(
                {common_options({"seed", "json"}),
                 {{"input", "FILE", "The lines to type, or - for standard input"},
                  {"rng", "NAME", "Whose rand() it gets: glibc (the default), msvc or macos"},
                  {"fill", "N", "The byte that unset variables hold, by default 204; 256 makes each int 1"},
                  {"trust", "", "Run the program with no sandbox"}}}),
            .examples = {"glassbox trace lab.cpp --seed 42 --input guesses.txt"},
            .run = run_trace};
}

} // namespace glassbox::cli
