// Background work with no thread. Each job has a stack of its own, and runs in slices between the frames.
//
// A thread in a browser needs headers that a file on disk or a course site does not send. Instead the
// compiler makes every function able to stop half-way and go on later. Work stops so whenever it asks its
// `Progress` whether it is cancelled and has had its time.
#pragma once

#include "platform/platform.hpp"

namespace glassbox::web {

/// Unlike a thread, the job cannot be waited for: destroying it before it is done abandons its memory.
/// `ask_for_slice` must lead to a call of `run_slice`, straight from the browser.
[[nodiscard]] std::unique_ptr<platform::Job> start_in_slices(std::function<void()> work,
                                                             std::function<void()> ask_for_slice);

/// For the `Progress` of that work.
void pause_if_due();

/// Gives the job that has waited longest its next slice.
extern "C" void run_slice();

} // namespace glassbox::web
