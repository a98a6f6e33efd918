// Our side of `inside/supervisor.cpp`. A sandbox costs more to make than most programs do to start, so one
// supervisor in one sandbox serves all the runs of a submission, one after another.
#pragma once

#include "program/linux/sandbox.hpp"
#include "program/linux/terminal.hpp"

namespace glassbox::program {

class SandboxSupervisor {
public:
    /// The workspace must outlive it. The sandbox shows the `tool_folders` too.
    SandboxSupervisor(Workspace& workspace, Guest guest, const Words& tool_folders = {})
        : workspace_(&workspace), command_(supervisor_command(workspace, guest, tool_folders)) {}
    SandboxSupervisor(const SandboxSupervisor&) = delete;
    SandboxSupervisor& operator=(const SandboxSupervisor&) = delete;
    ~SandboxSupervisor() { dismiss(); }

    [[nodiscard]] Workspace& workspace() const { return *workspace_; }

    /// The process from which a run descends. A supervisor is started if there is none.
    [[nodiscard]] Expected<pid_t> summon();

    /// Gives the run's lifeline, on which its wait status arrives.
    [[nodiscard]] Expected<Descriptor> begin_run(const Command& command, const Terminal& terminal);

    /// Returns once nothing is left of the run.
    void end_run(const Descriptor& lifeline);

private:
    [[nodiscard]] Expected<void> await_ready();
    void dismiss();

    Workspace* workspace_;
    Words command_;
    Descriptor orders_;
    pid_t child_ = 0; ///< Bubblewrap, or with no sandbox the supervisor.
    pid_t supervisor_ = 0;
};

} // namespace glassbox::program
