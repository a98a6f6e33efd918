// `program::build` for a web worker.
//
// A program in WebAssembly cannot be stopped and started again, but our own code can. So the program runs on
// the real stack, and each of its waits for input resumes the fiber that plays it.
#pragma once

#include "program/build.hpp"
#include "program/saved_run.hpp"

namespace glassbox::program {

/// Nothing can wait for a person here, so each new line plays the whole run again. This gives its turns from
/// `first` on, and only those are traced.
[[nodiscard]] std::vector<Turn> replay(const SavedRun& run, std::size_t first, const Progress& progress);

} // namespace glassbox::program
