// A run as a value that can be saved and sent: the source, the start and the lines of input. It holds code,
// so whoever opens one must run it only in the sandbox.
#pragma once

#include "program/program.hpp"

namespace glassbox::program {

struct SavedRun {
    Submission files;
    Start start;
    std::vector<std::string> inputs;
};

/// As a file holds it. Programs and other files that are no text are left out.
[[nodiscard]] std::string write_run(const SavedRun& run);
/// What follows the '#' of a link.
[[nodiscard]] std::string write_run_fragment(const SavedRun& run);

/// Whether this is such a file or link, even a damaged one.
[[nodiscard]] bool is_meant_as_run(std::string_view bytes);
[[nodiscard]] Expected<SavedRun> parse_run(std::string_view bytes);

} // namespace glassbox::program
