// What the processes of a run are doing, as /proc shows it.
#pragma once

#include "program/linux/command.hpp"

#include <sys/types.h>

namespace glassbox::program {

/// From least to most sure.
enum class Reading { No, Perhaps, Yes };

struct Activity {
    Reading reading = Reading::No; ///< Whether some thread sleeps until there is input on the terminal.
    bool is_busy = false;          ///< Some thread is running, or could be.
    int tasks = 0;                 ///< Processes and threads.
    std::size_t memory = 0;
    Duration time{}; ///< On the processor, including that of children which have ended.
};

/// Those that a process's first thread has started or adopted.
[[nodiscard]] std::vector<pid_t> children_of(pid_t process);

/// Looks at all that descend from `ancestor`. `terminal` is a device number.
[[nodiscard]] Activity activity_below(pid_t ancestor, dev_t terminal);

/// The room that the files in a folder take.
[[nodiscard]] std::size_t bytes_within(const files::Path& folder);

} // namespace glassbox::program
