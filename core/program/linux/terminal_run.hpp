// A run of a real program, or of its compiler, on a pseudo-terminal.
#pragma once

#include "program/linux/process.hpp"
#include "program/program.hpp"

namespace glassbox::program {

class TerminalRun final : public Run {
public:
    /// A fault names a line only if it is in one of `sources`. The supervisor must outlive the run.
    TerminalRun(const Invocation& command, SandboxSupervisor& supervisor,
                std::vector<files::Path> sources = {});

    [[nodiscard]] Output opening() override;
    [[nodiscard]] Output type(std::string_view line) override;
    [[nodiscard]] Output end_input() override;

    /// Empty unless the program has exited by itself.
    [[nodiscard]] std::optional<int> exit_code() const { return exit_code_; }

private:
    void await_reply(Duration allowed);
    void end_if_over_limit(const Activity& activity, bool measure_files);
    void end_by_itself(int wait_status);
    void end(Status status, std::string fault);
    [[nodiscard]] Output take_output();

    WorkArea* work_area_;
    Limits limits_;
    std::vector<files::Path> sources_;
    std::unique_ptr<Process> process_; ///< Null once the run is over.

    std::string printed_; ///< Since the last reply.
    Status status_ = Status::Waiting;
    std::string fault_;
    bool is_undefined_ = false;
    Duration time_at_last_reply_{};
    Duration time_charged_{};
    std::uint32_t lines_typed_ = 0;
    bool is_input_over_ = false;
    std::optional<int> exit_code_;
};

} // namespace glassbox::program
