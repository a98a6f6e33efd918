// Grading one submission. This is where the rule is kept, for every game: `wrong` needs proof that was
// replayed, and `ok` needs every needed check to have been tested.
#pragma once

#include "marking/assignment.hpp"
#include "program/build.hpp"

namespace glassbox::marking {

/// It has the analysis of the failure that has one.
struct Grade : Analysis {
    std::vector<Check> checks; ///< One for each of the lab's, in its order.
    bool lacks_sanitizers = false;

    [[nodiscard]] Verdict verdict() const { return verdict_of(checks); }
    [[nodiscard]] std::optional<int> mark() const { return mark_of(checks); }
};

[[nodiscard]] Grade grade(const program::Built& built, const Assignment& assignment, Progress& progress);

/// An incomplete grade, for a submission that could not even be read.
[[nodiscard]] Grade not_graded(const Lab& lab, const Error& cause);

using Labs = std::vector<const Lab*>;

/// The lab with the most keywords in these words. Empty where none has more than every other.
[[nodiscard]] std::optional<std::size_t> guess_lab(const Labs& labs, std::string_view words);

/// Where the submission has several programs and only some are of this lab's game, leaves out the others.
[[nodiscard]] program::Submission program_for(const Lab& lab, const Labs& labs,
                                              program::Submission submission);

/// A program to grade, whose game need not be known.
struct GradingRequest {
    program::Submission source;
    std::string title;
    std::optional<std::size_t>
        lab; ///< Without it, the labs' keywords decide, or else the first lab is taken.
    text::Pairs settings;
    text::Pairs assignment; ///< What the teacher's file says, for that lab.
};

struct GradedProgram {
    std::size_t lab = 0;
    Grade grade;
};

/// Builds it in the sandbox, and grades it.
[[nodiscard]] Expected<GradedProgram> grade_source(const GradingRequest& request, const Labs& labs,
                                                   Progress& progress);

/// As in "wrong, mark 60" or "incomplete: mark by hand".
[[nodiscard]] std::string headline(const Grade& grade);

/// One shell command that makes the run again.
[[nodiscard]] std::string command_for(const program::Recording& run, std::string_view path);

} // namespace glassbox::marking
