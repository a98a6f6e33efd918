// Grades a student's Mastermind program by playing it.
#pragma once

#include "mastermind/grader/manner.hpp"

namespace glassbox::mastermind::grader {

struct Grade {
    grading::Checks checks;                     ///< Those that follow `builds`, always in the same order.
    std::vector<const checker::KnownBug*> bugs; ///< Each of them explains every clue.
    std::optional<checker::GameReport> example; ///< A game of one round: the simplest wrong clue.
};

/// With no program, as when it did not build, every check is unknown.
[[nodiscard]] Grade grade(grading::Program* program, const Description& description, Progress& progress);

} // namespace glassbox::mastermind::grader
