// From what a student handed in to a program that can be played. `linux` implements this file, and
// `elsewhere` refuses.
#pragma once

#include "grading/check.hpp"
#include "grading/program.hpp"
#include "support/files/files.hpp"
#include "support/progress.hpp"

namespace glassbox::grading {

enum class Containment { Sandbox, Trust };

/// Says why this machine cannot grade in that way, and what to do instead.
[[nodiscard]] Expected<void> require_grading(Containment containment);

/// Whether `path` is a folder, a source file or a program, and so no transcript.
[[nodiscard]] bool is_submission(const files::Path& path);

struct Built {
    Check check;                      ///< The main check `builds`. It is unknown where a compiler is missing.
    std::unique_ptr<Program> program; ///< Null unless that passed.
};

/// Never writes to `submission`. `progress` is only asked whether to stop, and must outlive the program.
[[nodiscard]] Built build(const files::Path& submission, Containment containment, const Progress& progress);

} // namespace glassbox::grading
