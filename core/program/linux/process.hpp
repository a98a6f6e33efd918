// A command that a supervisor has started on a terminal, with all that it has started in turn.
#pragma once

#include "program/linux/activity.hpp"
#include "program/linux/supervisor.hpp"

#include <optional>

namespace glassbox::program {

class Process {
public:
    [[nodiscard]] static Expected<std::unique_ptr<Process>> start(const Command& command,
                                                                  SandboxSupervisor& supervisor);
    Process(Terminal terminal, SandboxSupervisor& supervisor, pid_t ancestor);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] const Terminal& terminal() const { return terminal_; }

    /// Returns early when the program prints or ends.
    void wait(Duration longest);

    /// As from waitpid(), once the program has ended.
    [[nodiscard]] std::optional<int> wait_status() const { return wait_status_; }

    [[nodiscard]] Activity activity() const;
    [[nodiscard]] std::size_t bytes_written() const;

private:
    Terminal terminal_;
    SandboxSupervisor* supervisor_;
    pid_t ancestor_;
    Descriptor lifeline_;
    std::optional<int> wait_status_;
};

} // namespace glassbox::program
