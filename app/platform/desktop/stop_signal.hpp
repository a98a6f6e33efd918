// Turns Ctrl+C and the system's request to stop into an orderly close, so that the games are saved.
#pragma once

#include <thread>

namespace glassbox::desktop {

class StopSignal {
public:
    /// Only the first signal is caught: a second one ends the program at once.
    StopSignal();

    [[nodiscard]] bool requested() const;

    /// Calls `wake` when a stop is requested, for as long as the result lives. A signal handler itself may
    /// call almost nothing, so that happens on a thread.
    [[nodiscard]] std::jthread notify(void (*wake)()) const;
};

} // namespace glassbox::desktop
