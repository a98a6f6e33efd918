// A command that the supervisor has started on a terminal, with every process that it has started in turn.
#pragma once

#include "program/linux/sandbox.hpp"
#include "program/linux/work_area.hpp"

#include <sys/types.h>

#include <optional>

namespace glassbox::program {

/// Whether a thread sleeps until there is input on the terminal. The order is from least to most sure.
enum class InputWait { No, Perhaps, Yes };

/// What the processes of a run are doing, as /proc shows it.
struct Activity {
    InputWait input_wait = InputWait::No; ///< The surest answer of any thread.
    bool is_busy = false;                 ///< Some thread is running, or could be.
    int tasks = 0;                        ///< Processes and threads.
    std::size_t memory = 0;
    Duration time{}; ///< On the processor, including that of children which have ended.
};

/// The processes that this one's first thread has started or adopted.
[[nodiscard]] std::vector<pid_t> children_of(pid_t process);

class Process {
public:
    [[nodiscard]] static Expected<std::unique_ptr<Process>> start(const Invocation& command,
                                                                  SandboxSupervisor& supervisor);
    Process(PseudoTerminal terminal, SandboxSupervisor& supervisor, pid_t ancestor);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] const PseudoTerminal& terminal() const { return terminal_; }

    /// Returns early when the program prints or ends.
    void wait(Duration longest);

    /// As from waitpid(), once the program has ended.
    [[nodiscard]] std::optional<int> wait_status() const { return wait_status_; }

    [[nodiscard]] Activity activity() const;
    [[nodiscard]] std::size_t bytes_written() const;

private:
    PseudoTerminal terminal_;
    SandboxSupervisor* supervisor_;
    pid_t ancestor_;
    Descriptor lifeline_;
    std::optional<int> wait_status_;
};

} // namespace glassbox::program
