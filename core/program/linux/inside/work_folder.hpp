// The folder in which a program runs: a copy of the submission, made anew for each run.
#pragma once

namespace supervisor {

[[nodiscard]] bool fill_work_folder(const char* work, const char* source);

/// Fails on what a program has locked with chmod.
[[nodiscard]] bool empty_work_folder(const char* work);

} // namespace supervisor
