// The sandbox in which a student's program runs: what it may see, and the supervisor that starts each run.
#pragma once

#include "program/linux/terminal.hpp"
#include "program/linux/work_area.hpp"

namespace glassbox::program {

/// The times are processor time, so a busy machine changes no verdict.
struct Limits {
    Duration opening = std::chrono::seconds(1);
    Duration reply = std::chrono::milliseconds(500);
    std::size_t memory = 512 * files::mebibyte;
};

/// Something to run on a submission's behalf.
struct Invocation {
    Strings words;
    Strings environment; ///< Each is NAME=VALUE.
    files::Path folder;  ///< Where it starts, within its own copy of the submission.
    Limits limits;
};

/// Every program of that name on PATH, and then in the system's folders.
[[nodiscard]] std::vector<files::Path> find_on_path(std::string_view name);

/// What the sandbox must show, beside the system's folders, for a tool to work.
[[nodiscard]] Strings folders_of(const files::Path& tool);

/// Only a compiler may write to the folder `built`.
enum class Guest { Compiler, Program };

/// Glassbox's side of `inside/supervisor.cpp`. A sandbox costs more to make than most programs do to start,
/// so one supervisor in one sandbox serves all the runs of a submission, one after another.
class SandboxSupervisor {
public:
    /// The work_area must outlive it. The sandbox shows the `tool_folders` too.
    SandboxSupervisor(WorkArea& work_area, Guest guest, const Strings& tool_folders = {});
    SandboxSupervisor(const SandboxSupervisor&) = delete;
    SandboxSupervisor& operator=(const SandboxSupervisor&) = delete;
    ~SandboxSupervisor() { stop(); }

    [[nodiscard]] WorkArea& work_area() const { return *work_area_; }

    /// Starts the supervisor unless it is running, and gives its process id. Every run descends from it.
    [[nodiscard]] Expected<pid_t> ensure_started();

    /// Gives the run's lifeline: a socket on which its wait status arrives, and whose closing ends the run.
    [[nodiscard]] Expected<Descriptor> begin_run(const Invocation& command, const PseudoTerminal& terminal);

    /// Returns once nothing is left of the run.
    void end_run(const Descriptor& lifeline);

private:
    [[nodiscard]] Expected<void> await_ready();
    void stop();

    WorkArea* work_area_;
    Strings command_;
    Descriptor requests_;
    pid_t child_ = 0; ///< Bubblewrap, or with no sandbox the supervisor.
    pid_t supervisor_ = 0;
};

} // namespace glassbox::program
