// From what a student handed in to a program that can be played. `linux` implements this file, and
// `elsewhere` refuses.
#pragma once

#include "program/program.hpp"
#include "support/files.hpp"
#include "support/progress.hpp"

namespace glassbox::program {

enum class Containment { Sandbox, Trust };

/// Says why this machine cannot run programs in that way, and what to do about it.
[[nodiscard]] Expected<void> require_runner(Containment containment);

/// Whether `path` is a folder, a source file or a program, and so no transcript.
[[nodiscard]] bool is_submission(const files::Path& path);

struct BuildError {
    std::string message;     ///< Whole sentences.
    bool is_in_code = false; ///< No usual toolchain would accept it. Otherwise the cause may be this machine.
};

using Built = std::expected<std::unique_ptr<Program>, BuildError>;

/// Never writes to `submission`. `progress` is only asked whether to stop, and must outlive the program.
[[nodiscard]] Built build(const files::Path& submission, Containment containment, const Progress& progress);

} // namespace glassbox::program
