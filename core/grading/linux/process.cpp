#include "grading/linux/process.hpp"

#include "grading/linux/sandbox.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <tuple>

namespace glassbox::grading {
namespace {

/// This runs in the forked child of a process with threads, so it may do nothing but make system calls.
[[noreturn]] void become(char* const* words, int terminal, int lifeline, bool as_nobody) {
    constexpr int wardens_lifeline = 3;
    setsid(); // Away from the user's own terminal.
    // Both are first moved clear of the numbers that they are to take.
    terminal = fcntl(terminal, F_DUPFD_CLOEXEC, wardens_lifeline + 1);
    lifeline = fcntl(lifeline, F_DUPFD_CLOEXEC, wardens_lifeline + 1);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(terminal, stream);
    dup2(lifeline, wardens_lifeline);

    if (!as_nobody || (fchown(terminal, nobody, nobody) == 0 && syscall(SYS_setgroups, 0, nullptr) == 0 &&
                       syscall(SYS_setgid, nobody) == 0 && syscall(SYS_setuid, nobody) == 0)) {
        const std::array<char*, 1> no_environment = {nullptr};
        execve(words[0], words, no_environment.data());
    }
    for (const std::string_view part : {"cannot start ", static_cast<const char*>(words[0])})
        std::ignore = write(STDERR_FILENO, part.data(), part.size());
    _exit(127);
}

Duration duration_of(timeval time) {
    return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

} // namespace

Expected<std::unique_ptr<Process>> Process::start(const Command& command, Workspace& workspace) {
    Expected<Terminal> terminal = Terminal::open();
    if (!terminal) return std::unexpected(terminal.error());
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return files::cannot("start", command.words.front());
    Descriptor ours(ends[0]);
    const Descriptor wardens(ends[1]);

    Words words = contained(command, workspace);
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    const bool as_nobody = workspace.is_sandboxed() && geteuid() == 0;

    const pid_t child = fork();
    if (child < 0) return files::cannot("start", command.words.front());
    if (child == 0) become(pointers.data(), terminal->program_end(), wardens.number(), as_nobody);
    return std::make_unique<Process>(*std::move(terminal), std::move(ours), child, workspace);
}

Process::Process(Terminal terminal, Descriptor lifeline, pid_t child, Workspace& workspace)
    : terminal_(std::move(terminal)), lifeline_(std::move(lifeline)), child_(child), workspace_(&workspace) {}

Process::~Process() {
    shutdown(lifeline_.number(), SHUT_RDWR);
    kill(child_, SIGCONT); // With no sandbox, a program can stop its warden.
    rusage usage{};
    while (wait4(child_, nullptr, 0, &usage) < 0 && errno == EINTR) {
    }
    workspace_->charge(duration_of(usage.ru_utime) + duration_of(usage.ru_stime));
    workspace_->clear_work();
}

void Process::wait(Duration longest) {
    std::array<pollfd, 2> events = {
        {{.fd = terminal_.our_end(), .events = POLLIN}, {.fd = lifeline_.number(), .events = POLLIN}}};
    const timespec timeout = {.tv_nsec = std::chrono::nanoseconds(longest).count()};
    if (ppoll(events.data(), events.size(), &timeout, nullptr) > 0 && events[1].revents != 0) hear_warden();
}

void Process::hear_warden() {
    int message = 0;
    if (recv(lifeline_.number(), &message, sizeof message, 0) != sizeof message) {
        wait_status_ = has_started() ? W_EXITCODE(0, SIGKILL) : W_EXITCODE(127, 0);
    } else if (has_started()) {
        wait_status_ = message;
    } else {
        const std::vector<pid_t> children = children_of(child_);
        warden_ = workspace_->is_sandboxed() && !children.empty() ? children.front() : child_;
    }
}

Activity Process::activity() const {
    return has_started() ? activity_below(warden_, terminal_.device()) : Activity{.is_busy = true};
}

std::size_t Process::bytes_written() const {
    const files::Path work = workspace_->inside("work");
    if (!workspace_->is_sandboxed()) return bytes_within(work);
    const std::vector<pid_t> programs = children_of(warden_);
    return programs.empty() ? 0
                            : bytes_within("/proc/" + std::to_string(programs[0]) + "/root" + work.string());
}

} // namespace glassbox::grading
