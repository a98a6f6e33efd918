// What seeing inside a student's program costs: the first prompt, a reply, and going about in a long run.
#include "program/build.hpp"
#include "program/variables.hpp"
#include "support/text.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <chrono>
#include <iostream>

namespace {

using namespace glassbox;
using namespace glassbox::program;

double seconds_for(const std::function<void()>& work) {
    const std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

double best_of_five(const std::function<void()>& work) {
    return std::ranges::min(
        {seconds_for(work), seconds_for(work), seconds_for(work), seconds_for(work), seconds_for(work)});
}

struct TracedProgram {
    explicit TracedProgram(const Submission& source)
        : program(build(source, Containment::Sandbox, progress, Tracing::WherePossible).value()) {
        start_again();
    }

    void start_again() {
        run.reset();
        run = program->start(start);
        trace = Trace(program->facts().symbols, start);
        trace.add({.output = run->opening()});
    }
    void type(const std::string& line) { trace.add({line, run->type(line)}); }
    [[nodiscard]] StepNumber last() const { return trace.end_of_turn(trace.turns() - 1); }

    Progress progress;
    Start start{.seed = 42, .fill = telltale_fill, .is_patient = true};
    std::unique_ptr<Program> program;
    std::unique_ptr<Run> run;
    Trace trace;
};

void time_lab(const std::string& name, const std::string& line) {
    const std::string path = GLASSBOX_TEST_DATA "/programs/" + name;
    const Submission source = read_submission(path).value();
    const auto time_compiler = [&](std::string_view flags) {
        const std::string command =
            text::format("{} -w {} '{}' -o /dev/null", name.ends_with(".c") ? "gcc" : "g++", flags, path);
        return best_of_five([&] {
            // NOLINTNEXTLINE(bugprone-command-processor)
            if (std::system(command.c_str()) != 0) throw std::runtime_error(command);
        });
    };
    const double prompt = best_of_five([&] { const TracedProgram built(source); });
    TracedProgram built(source);
    double slowest = 0;
    for (int turn = 0; turn < 20; ++turn)
        slowest = std::max(slowest, seconds_for([&] {
                               built.type(line);
                               std::ignore = frames_at(built.trace, built.last(), 0);
                           }));
    std::cout << text::format(
        "{}: first prompt in {:.2f} s, which is {:.2f} times the compiler's with sanitizers and {:.2f} times "
        "without; slowest reply {:.1f} ms\n",
        name, prompt,
        prompt / time_compiler("-g -fsanitize=address,undefined -static-libasan -static-libubsan"),
        prompt / time_compiler("-g"), 1000 * slowest);
}

/// Each move of this program runs about 750 lines.
void time_long_run() {
    TracedProgram built(read_submission(GLASSBOX_TEST_DATA "/programs/roadster_three_bugs.cpp").value());
    const auto play = [&](StepNumber lines) {
        built.start_again();
        for (int turn = 0; built.last() < lines && built.trace.recording().last().is_waiting(); ++turn)
            built.type(turn % 2 == 0 ? "a" : "d");
    };
    const double tenth = seconds_for([&] { play(100'000); });
    const double whole = seconds_for([&] { play(1'000'000); });
    Dice dice(1, Stream::Bot);
    double slowest = 0;
    for (int jump = 0; jump < 1000; ++jump) {
        const StepNumber step = dice.below(built.last());
        slowest = std::max(slowest, seconds_for([&] {
                               for (const StackFrame& frame : frames_at(built.trace, step, step - 1))
                                   for (const Value& value : frame.variables)
                                       std::ignore =
                                           built.trace.find_change(value.all_bytes(), step, Towards::Past);
                           }));
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::cout << text::format("{} lines take {:.2f} s, which is {:.1f} times a tenth of them; slowest jump "
                              "{:.1f} ms; peak {} MiB\n",
                              built.last(), whole, whole / tenth, 1000 * slowest, usage.ru_maxrss / 1024);
}

} // namespace

int main() try {
    time_lab("lab_sheet.c", "1 2 3 4");
    time_lab("missing_break.cpp", "1 2 3 4");
    time_lab("roadster_right.cpp", "w");
    time_long_run();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
