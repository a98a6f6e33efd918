#include "cli/roadster/assignment.hpp"

#include "roadster/grader/grader.hpp"

namespace glassbox::cli {

Assignment roadster_assignment() {
    return {.game = "roadster",
            .make_grader = [](const Arguments& /*arguments*/, const Answers& answers) -> Grader {
                return [answers](grading::Program* program, Progress& progress) {
                    return Graded{.checks = roadster::grader::grade(program, answers, progress)};
                };
            }};
}

} // namespace glassbox::cli
