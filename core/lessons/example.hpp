// A program that a lesson holds, and what is worked out from its run.
#pragma once

#include "program/build.hpp"
#include "program/variables.hpp"

namespace glassbox::lessons {

inline constexpr std::size_t max_program_bytes = 16'000;
inline constexpr std::size_t max_inputs = 200;

/// One file of C or C++, and all that decides its run.
struct Example {
    std::string source; ///< Without the end of its last line.
    bool is_c = false;
    program::Start start{.fill = program::telltale_fill, .is_patient = true};
    std::vector<std::string> inputs;

    [[nodiscard]] program::Submission files() const;

    bool operator==(const Example&) const = default;
};

/// Builds the program in the sandbox, and types its lines.
[[nodiscard]] Expected<program::Trace> run_example(const Example& example);

// The programs of the built-in lessons are run ahead of time, so that they open with no compiler.

/// Runs it, and gives its line of built_in/runs.txt.
[[nodiscard]] Expected<std::string> record_example(const Example& example);
/// Null unless a built-in lesson has the same source, start and input.
[[nodiscard]] std::shared_ptr<const program::Trace> recorded_run(const Example& example);

/// The step at which a line ends, for each time that it runs. The calls that it makes are a part of it.
[[nodiscard]] std::vector<program::StepNumber> visits_to(const program::Trace& run, int line);

struct Change {
    program::StepNumber step = 0;
    std::string value; ///< As C++ writes it, but with no quotes around it.
};

/// The first new value that a variable gets after a step. `name` may also be a part, as in "code[1]".
[[nodiscard]] Expected<Change> next_change(const program::Trace& run, program::StepNumber step,
                                           std::string_view name);

} // namespace glassbox::lessons
