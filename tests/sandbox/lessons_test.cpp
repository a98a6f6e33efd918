// The recorded runs of the built-in lessons, against the real programs.
#include "helpers/both_games.hpp"
#include "helpers/sandbox.hpp"
#include "lessons/library.hpp"
#include "support/text.hpp"

#include <catch2/catch_test_macros.hpp>

#include <fstream>

namespace glassbox::lessons {
namespace {

std::vector<Example> built_in_examples() {
    std::vector<Example> examples;
    for (const BuiltIn& shipped : built_in()) {
        const Lesson lesson = read_lesson(shipped.text, testing::both_tutors()).value();
        for (const Step& step : lesson.steps)
            if (step.program && !std::ranges::contains(examples, *step.program))
                examples.push_back(*step.program);
    }
    return examples;
}

/// All that a class can see of a run: each line with its variables, the draws, and what was printed.
std::vector<std::string> account_of(const program::Trace& run) {
    const program::StepNumber last = run.end_of_turn(run.turns() - 1);
    std::vector<std::string> account{run.recording().screen()};
    for (program::StepNumber step = 0; step <= last; ++step) {
        std::string& line = account.emplace_back(std::to_string(run.printed_at(step)));
        for (const program::StackFrame& frame : program::frames_at(run, step, step)) {
            line += text::format(" {}:{}", frame.function, frame.place.line);
            for (const program::Value& variable : frame.variables)
                line += text::format(" {}={}", variable.name, variable.describe());
        }
    }
    for (const auto& [step, number] : run.draws_until(last))
        account.push_back(text::format("{} draws {}", step, number));
    return account;
}

TEST_CASE("A fresh run of each built-in lesson's program is the same as the recorded one") {
    testing::need_sandbox();
    const std::vector<Example> examples = built_in_examples();
    CHECK(examples.size() == 6);
    for (const Example& example : examples) {
        CAPTURE(example.source);
        const Expected<program::Trace> fresh = run_example(example);
        if (!fresh) testing::skip_outside_ci(fresh.error().message);
        if (fresh->symbols() == nullptr) testing::skip_outside_ci("programs are not traced on this machine");
        const std::shared_ptr<const program::Trace> recorded = recorded_run(example);
        REQUIRE(recorded);
        CHECK(account_of(*recorded) == account_of(*fresh));
    }
}

// This one runs only when it is asked for by its tag.
TEST_CASE("Record the runs of the built-in lessons again", "[.record]") {
    std::string lines;
    for (const Example& example : built_in_examples()) {
        const Expected<std::string> line = record_example(example);
        if (!line) FAIL(line.error().message);
        lines += *line;
    }
    std::ofstream file(GLASSBOX_TEST_DATA "/../../core/lessons/built_in/runs.txt", std::ios::binary);
    REQUIRE((file << lines).flush().good());
}

} // namespace
} // namespace glassbox::lessons
