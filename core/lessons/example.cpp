#include "lessons/example.hpp"

#include "lessons/library.hpp"
#include "program/packing.hpp"
#include "support/compression.hpp"
#include "support/text.hpp"

#include <ranges>

namespace glassbox::lessons {
namespace {

using program::StackFrame;
using program::StepNumber;
using program::Trace;
using program::Value;

/// A run with its logs, from which a trace can be made.
struct LoggedRun {
    std::shared_ptr<const program::Symbols> symbols;
    program::Recording recording;
};

Expected<LoggedRun> run_logged(const Example& example) {
    if (Expected<void> ready = program::require_runner(program::Containment::Sandbox); !ready)
        return std::unexpected(ready.error());
    const Progress progress;
    const program::Built built = program::build(example.files(), program::Containment::Sandbox, progress,
                                                program::Tracing::WherePossible);
    if (!built) return refuse(built.error().message);
    return LoggedRun{(*built)->facts().symbols,
                     program::Session(**built, example.start, example.inputs).recording()};
}

Trace trace_of(const LoggedRun& run) {
    Trace trace(run.symbols, run.recording.start);
    for (const program::Turn& turn : run.recording.turns) trace.add(turn);
    return trace;
}

/// Starts the example's line of built_in/runs.txt.
std::string key_of(const Example& example) {
    return text::format("{:08x} ",
                        text::fnv1a(program::pack(example.files(), example.start, example.inputs)));
}

/// Follows a name such as "cars[1].x" through values and their parts.
const Value* find_value(std::span<const Value> values, std::string_view name) {
    const std::size_t end = std::min(name.find_first_of("[.", 1), name.size());
    // An inner block's variable comes after an outer one of the same name.
    const std::ranges::reverse_view latest_first(values);
    const auto found = std::ranges::find(latest_first, text::trim(name.substr(0, end), "."), &Value::name);
    if (found == latest_first.end()) return nullptr;
    return end == name.size() ? &*found : find_value(found->parts, name.substr(end));
}

} // namespace

program::Submission Example::files() const {
    return {{is_c ? "lesson.c" : "lesson.cpp", source + '\n'}};
}

Expected<Trace> run_example(const Example& example) {
    return run_logged(example).transform(trace_of);
}

Expected<std::string> record_example(const Example& example) {
    const Expected<LoggedRun> run = run_logged(example);
    if (!run) return std::unexpected(run.error());
    if (!run->symbols) return refuse("programs are not traced on this machine");
    const auto symbols = std::make_shared<program::Symbols>(*run->symbols);
    symbols->constants.clear(); // They hold all of the machine code.
    return key_of(example) +
           packing::compress_base64url(program::pack(example.source, symbols, run->recording)) + '\n';
}

std::shared_ptr<const Trace> recorded_run(const Example& example) {
    const std::string key = key_of(example);
    for (const std::string_view line : text::split(assets::recorded_runs(), "\r\n")) {
        if (!line.starts_with(key)) continue;
        std::string source;
        LoggedRun run;
        program::unpack(packing::decompress_base64url(line.substr(key.size()), files::max_text_bytes).value(),
                        source, run.symbols, run.recording);
        // A recorded program may be run without asking, so a key that merely collides must not pass.
        if (source == example.source) return std::make_shared<const Trace>(trace_of(run));
    }
    return nullptr;
}

std::vector<StepNumber> visits_to(const Trace& run, int line) {
    std::vector<StepNumber> visits;
    std::unordered_map<program::Address, bool> is_on_line; // By the address of the code, to save time.
    program::Address frame = 0;                            // Of the visit under way, or 0.
    for (StepNumber step = 0; step <= run.end_of_turn(run.turns() - 1); ++step) {
        const auto [known, is_new] = is_on_line.try_emplace(run.code_at(step));
        if (is_new) known->second = run.place_at(step).line == line;
        if (known->second) {
            if (std::exchange(frame, run.frame_at(step)) != run.frame_at(step)) visits.emplace_back();
            if (!visits.empty()) visits.back() = step;
        } else if (run.frame_at(step) >= frame) {
            frame = 0;
        }
    }
    return visits;
}

Expected<Change> next_change(const Trace& run, StepNumber step, std::string_view name) {
    const std::vector<StackFrame> frames = program::frames_at(run, step, step);
    const auto owner = std::ranges::find_if(
        frames, [name](const StackFrame& frame) { return find_value(frame.variables, name) != nullptr; });
    if (owner == frames.end()) return refuse(text::format("there is no variable {} here", text::quote(name)));
    const Value& now = *find_value(owner->variables, name);
    const std::vector<program::Bytes> bytes = now.all_bytes();
    const std::ptrdiff_t depth = frames.end() - owner;

    while (const std::optional<StepNumber> change =
               run.find_change(bytes, step + 1, program::Towards::Future)) {
        step = *change;
        // Once the variable is gone, its memory is another's.
        const std::vector<StackFrame> later = program::frames_at(run, step, step);
        if (std::ssize(later) < depth || later.end()[-depth].function != owner->function) break;
        const Value* const then = find_value(later.end()[-depth].variables, name);
        if (then == nullptr) break;
        const std::string value = then->describe();
        if (then->kind == Value::Unknown || value == now.describe()) continue;
        const bool is_quoted = then->kind == Value::Text || then->kind == Value::Character;
        return Change{step, is_quoted && !then->text.empty() ? value.substr(1, value.size() - 2) : value};
    }
    return refuse(text::format("{} does not change again", text::quote(name)));
}

} // namespace glassbox::lessons
