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

/// As in "wrong, mark 60" or "incomplete: mark by hand".
[[nodiscard]] std::string headline(const Grade& grade);

/// One shell command that makes the run again.
[[nodiscard]] std::string command_for(const program::Recording& run, std::string_view path);

} // namespace glassbox::marking
