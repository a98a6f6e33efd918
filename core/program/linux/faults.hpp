// Works out how a program ended, from its wait status and the last text that it printed.
#pragma once

#include "program/program.hpp"
#include "support/files.hpp"

#include <span>

namespace glassbox::program {

/// Whether a sanitizer has begun a report, which takes it a while to finish.
[[nodiscard]] bool has_sanitizer_report(std::string_view printed);

/// Moves a sanitizer's report or an uncaught exception from the text to the fault, where it is one line with
/// no address. That names a place only if it is in one of the student's `sources`.
[[nodiscard]] Output ending_of(std::string text, int wait_status, std::span<const files::Path> sources);

} // namespace glassbox::program
