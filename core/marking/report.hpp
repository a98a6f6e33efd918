// Grades as a teacher and a student read them, in a terminal, a spreadsheet or the window.
#pragma once

#include "marking/download.hpp"
#include "marking/grade.hpp"
#include "support/text.hpp"

namespace glassbox::marking {

/// A hand-in with its grade.
struct Marked : Grade {
    std::string path;
    Student student;
    program::Submission source; ///< The program that was graded.
    std::string same_as;        ///< The name of the first who handed in the very same source.

    [[nodiscard]] const std::string& name() const { return student.name.empty() ? path : student.name; }
};

/// Reads the hand-in, and takes the lab's program from it. `grade` then gets that, or else why there is none.
[[nodiscard]] Marked mark(const HandIn& hand_in, const Lab& lab, const Labs& labs,
                          const std::function<Grade(const Expected<program::Submission>&)>& grade);

/// Sets each `same_as`, and gives a sentence for each group. Only line ends and the files' names may differ.
std::vector<std::string> note_identical(std::span<Marked> all);

[[nodiscard]] text::Ink ink_of(Verdict verdict);

/// What follows the mark in a table, as in "fails: scoring (missing-break)".
[[nodiscard]] std::string summary_of(const Grade& grade);

/// Every check with its evidence. `repeat` says how to see a check's failing run again.
void print_feedback(const Marked& marked, const text::Printer& printer,
                    const std::function<std::string(const Check&)>& repeat);

/// There must be at least one.
[[nodiscard]] std::string grades_csv(std::span<const Marked> all);

/// For each student, the report and each failing run, named so that the course site takes them back.
[[nodiscard]] std::string feedback_zip(std::span<const Marked> all);

} // namespace glassbox::marking
