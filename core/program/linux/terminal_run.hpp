#pragma once

#include "program/linux/process.hpp"
#include "program/program.hpp"

namespace glassbox::program {

/// A run of a real program, or of its compiler.
class TerminalRun final : public Run {
public:
    /// Faults are placed in `sources`. The supervisor must outlive the run.
    TerminalRun(const Command& command, SandboxSupervisor& supervisor, std::vector<files::Path> sources = {});

    [[nodiscard]] Output opening() override;
    [[nodiscard]] Output type(std::string_view line) override;
    [[nodiscard]] Output end_input() override;

    /// It has exited with 0.
    [[nodiscard]] bool has_succeeded() const { return has_succeeded_; }

private:
    void await_reply(Duration allowed);
    void end_if_over_limit(const Activity& activity, bool weigh_files);
    void end_by_itself(int wait_status);
    void end(Status status, std::string fault);
    [[nodiscard]] Output take_output();

    Workspace* workspace_;
    Limits limits_;
    std::vector<files::Path> sources_;
    std::unique_ptr<Process> process_; ///< Null once the run is over.

    std::string printed_; ///< Since the last reply.
    Status status_ = Status::Waiting;
    std::string fault_;
    Duration time_at_last_reply_{};
    Duration time_charged_{};
    std::uint32_t lines_typed_ = 0;
    bool is_input_over_ = false;
    bool has_succeeded_ = false;
};

} // namespace glassbox::program
