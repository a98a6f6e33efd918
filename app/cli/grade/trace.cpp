#include "cli/grade/grade.hpp"

#include "cli/json.hpp"
#include "cli/options.hpp"
#include "program/build.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace glassbox::cli {
namespace {

Expected<program::Recording> record(const Arguments& arguments, const Terminal& terminal) {
    constexpr int largest_byte = 255;
    const program::Containment containment =
        arguments.has("trust") ? program::Containment::Trust : program::Containment::Sandbox;
    program::Start start{.is_patient = true};
    std::string input;
    const Expected<void> ready =
        text::store(start.seed, read_seed(arguments))
            .and_then([&] { return text::store(start.fill, arguments.number("fill", 0, largest_byte, 0)); })
            .and_then([&] {
                return arguments.has("input") ? text::store(input, terminal.read(*arguments.value("input")))
                                              : Expected<void>{};
            })
            .and_then([&] { return program::require_runner(containment); });
    if (!ready) return std::unexpected(ready.error());

    const Progress progress;
    const program::Built built = program::build(arguments.operands.front(), containment, progress);
    if (!built) return refuse(built.error().message);
    if (!arguments.has("seed")) terminal.warn(text::format("the seed is {}", start.seed));
    terminal.platform.catch_stop_requests();
    program::Session session(**built, start);
    input = text::decode(input);
    for (std::string_view rest = input; !rest.empty() && !terminal.platform.stop_requested();)
        session.type(text::take_line(rest));
    return session.recording();
}

Exit run_trace(const Arguments& arguments, const Terminal& terminal) {
    const Expected<program::Recording> recording = record(arguments, terminal);
    if (!recording) return terminal.fail(recording.error());
    Json turns = Json::array();
    for (const program::Turn& turn : recording->turns)
        turns.push_back({{"input", turn.input ? Json(*turn.input) : Json()}, {"output", turn.output.text}});
    const std::string screen = recording->screen();
    if (arguments.has("json"))
        print_json(terminal.out, {{"turns", std::move(turns)}});
    else
        terminal.out << screen << (screen.ends_with('\n') ? "" : "\n");
    if (terminal.platform.stop_requested()) return Exit::Stopped;
    const std::string& fault = recording->last().fault;
    return fault.empty() ? Exit::Done : terminal.fail({"the program " + fault}, Exit::CheckFailed);
}

} // namespace

Command trace_command() {
    return {.name = "trace",
            .summary = "Builds a program, types lines into it, and prints each turn",
            .operand = {Arity::One, "PROGRAM", "a source file, a folder or a program"},
            .options =
                joined({common_options({"seed", "json"}),
                        {{"input", "FILE", "The lines to type, or - for standard input"},
                         {"fill", "N", "The byte that unset variables hold, from 0 (the default) to 255"},
                         {"trust", "", "Run the program with no sandbox"}}}),
            .examples = {"glassbox trace lab.cpp --seed 42 --input guesses.txt"},
            .run = run_trace};
}

} // namespace glassbox::cli
