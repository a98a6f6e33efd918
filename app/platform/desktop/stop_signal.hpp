// Turns Ctrl+C and the system's request to stop into an orderly close, so that the games are saved.
#pragma once

#include <thread>

namespace glassbox::desktop {

/// A second Ctrl+C or request to stop ends the program at once.
void catch_stop_signals();

[[nodiscard]] bool has_stop_signal();

/// Ends the program as the caught signal would have, so that a shell's loop stops too.
void obey_stop_signal();

/// Calls `wake` when a signal is caught, for as long as the result lives. A signal handler itself may call
/// almost nothing, so that happens on a thread.
[[nodiscard]] std::jthread on_stop_signal(void (*wake)());

} // namespace glassbox::desktop
