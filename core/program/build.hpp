// From what a student handed in to a program that can be played. `linux` and `web` implement the building,
// and `elsewhere` refuses.
#pragma once

#include "program/submission.hpp"
#include "support/progress.hpp"

#include <chrono>

namespace glassbox::program {

enum class Containment { Sandbox, Trust };

/// Of all the runs of one program that is not traced.
inline constexpr std::chrono::seconds max_total_time{120};

/// Says why this machine cannot run programs in that way, and what to do about it.
[[nodiscard]] Expected<void> require_runner(Containment containment);

struct CompilerError {
    Place place;
    std::string message; ///< Safe to print.
};

struct BuildError {
    std::string message;     ///< Whole sentences.
    bool is_in_code = false; ///< No usual toolchain would accept it. Otherwise the cause may be this machine.
    std::vector<CompilerError> errors;
};

using Built = std::expected<std::unique_ptr<Program>, BuildError>;

/// Only C and C++ source can be traced, and only on x86-64.
enum class Tracing { Off, WherePossible };

/// `progress` is only asked whether to stop, and must outlive the program.
[[nodiscard]] Built build(const Submission& submission, Containment containment, const Progress& progress,
                          Tracing tracing = Tracing::Off);

} // namespace glassbox::program
