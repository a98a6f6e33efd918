// Our side of `inside/warden.cpp`. A sandbox costs more to make than most programs do to start, so one warden
// in one sandbox serves all the runs of a submission, one after another.
#pragma once

#include "grading/linux/sandbox.hpp"
#include "grading/linux/terminal.hpp"

namespace glassbox::grading {

class Warden {
public:
    /// The workspace must outlive it.
    Warden(Workspace& workspace, Guest guest) : workspace_(&workspace), guest_(guest) {}
    Warden(const Warden&) = delete;
    Warden& operator=(const Warden&) = delete;
    ~Warden() { dismiss(); }

    [[nodiscard]] Workspace& workspace() const { return *workspace_; }

    /// The process from which a run descends. A warden is started if there is none.
    [[nodiscard]] Expected<pid_t> summon();

    /// Gives the run's lifeline, on which its wait status arrives.
    [[nodiscard]] Expected<Descriptor> begin_run(const Command& command, const Terminal& terminal);

    /// Returns once nothing is left of the run.
    void end_run(const Descriptor& lifeline);

private:
    [[nodiscard]] Expected<void> await_ready();
    void dismiss();

    Workspace* workspace_;
    Guest guest_;
    Descriptor orders_;
    pid_t child_ = 0; ///< Bubblewrap, or with no sandbox the warden.
    pid_t warden_ = 0;
};

} // namespace glassbox::grading
