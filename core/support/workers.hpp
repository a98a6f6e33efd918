#pragma once

#include <functional>

namespace glassbox {

/// One for each of this machine's cores, up to `max_threads`.
[[nodiscard]] int default_threads();

/// Runs `work` on up to `threads` threads, the caller's among them, and waits for all. Fewer run where
/// the system refuses more, so each should take tasks from a shared counter until none is left.
/// An exception in any of them is thrown again here.
void run_workers(int threads, const std::function<void()>& work);

} // namespace glassbox
