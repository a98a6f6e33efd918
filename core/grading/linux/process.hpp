// Our side of `inside/warden.cpp`: starting a command on a terminal, and ending all that it started.
#pragma once

#include "grading/linux/activity.hpp"
#include "grading/linux/terminal.hpp"
#include "grading/linux/workspace.hpp"

#include <optional>

namespace glassbox::grading {

class Process {
public:
    [[nodiscard]] static Expected<std::unique_ptr<Process>> start(const Command& command,
                                                                  Workspace& workspace);
    Process(Terminal terminal, Descriptor lifeline, pid_t child, Workspace& workspace);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] const Terminal& terminal() const { return terminal_; }

    /// Returns early when the program prints or ends.
    void wait(Duration longest);

    /// As from waitpid(), once the program has ended.
    [[nodiscard]] std::optional<int> wait_status() const { return wait_status_; }
    [[nodiscard]] bool has_started() const { return warden_ != 0; }

    [[nodiscard]] Activity activity() const;
    [[nodiscard]] std::size_t bytes_written() const;

private:
    void hear_warden();

    Terminal terminal_;
    Descriptor lifeline_;
    pid_t child_;      ///< Bubblewrap, or with no sandbox the warden.
    pid_t warden_ = 0; ///< Known once it has started the program.
    std::optional<int> wait_status_;
    Workspace* workspace_;
};

} // namespace glassbox::grading
