#include "program/linux/process.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

namespace glassbox::program {

Expected<std::unique_ptr<Process>> Process::start(const Command& command, SandboxSupervisor& supervisor) {
    const Expected<pid_t> ancestor = supervisor.summon();
    if (!ancestor) return std::unexpected(ancestor.error());
    Expected<Terminal> terminal = Terminal::open();
    if (!terminal) return std::unexpected(terminal.error());
    auto process = std::make_unique<Process>(*std::move(terminal), supervisor, *ancestor);
    return supervisor.begin_run(command, process->terminal_).transform([&](Descriptor lifeline) {
        process->lifeline_ = std::move(lifeline);
        return std::move(process);
    });
}

Process::Process(Terminal terminal, SandboxSupervisor& supervisor, pid_t ancestor)
    : terminal_(std::move(terminal)), supervisor_(&supervisor), ancestor_(ancestor) {}

Process::~Process() {
    if (lifeline_.is_open()) supervisor_->end_run(lifeline_);
}

void Process::wait(Duration longest) {
    std::array<pollfd, 2> events = {
        {{.fd = terminal_.our_end(), .events = POLLIN}, {.fd = lifeline_.number(), .events = POLLIN}}};
    const timespec timeout = {.tv_nsec = std::chrono::nanoseconds(longest).count()};
    if (ppoll(events.data(), events.size(), &timeout, nullptr) <= 0 || events[1].revents == 0) return;
    int status = 0;
    const bool is_reported = recv(lifeline_.number(), &status, sizeof status, 0) == sizeof status;
    wait_status_ = is_reported ? status : W_EXITCODE(0, SIGKILL);
}

Activity Process::activity() const {
    Activity activity = activity_below(ancestor_, terminal_.device());
    if (activity.tasks == 0) activity.is_busy = true; // The supervisor is, with a start or an end.
    return activity;
}

std::size_t Process::bytes_written() const {
    const files::Path work = supervisor_->workspace().inside("work");
    if (!supervisor_->workspace().is_sandboxed()) return bytes_within(work);
    const std::vector<pid_t> programs = children_of(ancestor_);
    return programs.empty() ? 0
                            : bytes_within("/proc/" + std::to_string(programs[0]) + "/root" + work.string());
}

} // namespace glassbox::program
