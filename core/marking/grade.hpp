// Grading one submission. This is where the rule is kept, for every game: `wrong` needs proof that was
// replayed, and `ok` needs every needed check to have been tested.
#pragma once

#include "marking/assignment.hpp"
#include "program/build.hpp"

namespace glassbox::marking {

/// It has the analysis of the failure that has one.
struct Grade : Analysis {
    std::string path;
    std::vector<Check> checks; ///< One for each of the lab's, in its order.
    bool lacks_sanitizers = false;

    [[nodiscard]] Verdict verdict() const { return verdict_of(checks); }
    [[nodiscard]] std::optional<int> mark() const { return mark_of(checks); }
};

/// The path is left empty.
[[nodiscard]] Grade grade(const program::Built& built, const Assignment& assignment, Progress& progress);

/// A program to grade, whose game need not be known.
struct GradingRequest {
    program::Submission source;
    std::string title;
    std::optional<std::size_t>
        lab; ///< Without it, the labs' keywords decide, or else the first lab is taken.
    text::Pairs settings;
};

struct GradedProgram {
    std::size_t lab = 0;
    Grade grade;
};

using Labs = std::vector<const Lab*>;

/// Builds it in the sandbox, and grades it.
[[nodiscard]] Expected<GradedProgram> grade_source(const GradingRequest& request, const Labs& labs,
                                                   Progress& progress);

/// As in "wrong, mark 60" or "incomplete: mark by hand".
[[nodiscard]] std::string headline(const Grade& grade);

/// One shell command that makes the run again.
[[nodiscard]] std::string command_for(const program::Recording& run, std::string_view path);

} // namespace glassbox::marking
