// Background work with no thread. Each job is a fiber, and runs in slices between the frames. It stops
// whenever it asks its `Progress` whether it is cancelled and has had its time.
#pragma once

#include "platform/platform.hpp"

namespace glassbox::web {

/// Unlike a thread, the job cannot be waited for: destroying it before it is done abandons its memory.
/// `ask_for_slice` must lead to a call of `run_slice`, straight from the browser.
[[nodiscard]] std::unique_ptr<platform::Job> start_in_slices(std::function<void()> work,
                                                             std::function<void()> ask_for_slice);

/// For the `Progress` of that work.
void pause_if_due();

/// Stops the job that is running until `wake_sleepers` is called.
void sleep();
extern "C" void wake_sleepers();

/// Gives the job that has waited longest its next slice.
extern "C" void run_slice();

} // namespace glassbox::web
