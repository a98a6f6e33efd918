#include "program/linux/supervisor.hpp"

#include "program/linux/activity.hpp"
#include "program/linux/inside/order.hpp"
#include "support/text.hpp"

#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <tuple>

namespace glassbox::program {
namespace {

struct Line {
    Descriptor ours;
    Descriptor supervisors;
};

Expected<Line> open_line() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return files::cannot("open a line to", "supervisor");
    return Line{Descriptor(ends[0]), Descriptor(ends[1])};
}

/// This runs in the forked child of a process with threads, so it may do nothing but make system calls.
[[noreturn]] void become(char* const* words, int orders, bool as_nobody) {
    setsid();                                                   // Away from the user's own terminal.
    orders = fcntl(orders, F_DUPFD_CLOEXEC, STDERR_FILENO + 1); // Clear of the numbers that it is to take.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(orders, stream);

    const bool is_unprivileged =
        !as_nobody || (syscall(SYS_setgroups, 0, nullptr) == 0 && syscall(SYS_setgid, nobody) == 0 &&
                       syscall(SYS_setuid, nobody) == 0);
    const std::array<char*, 1> no_environment = {nullptr};
    if (is_unprivileged) execve(words[0], words, no_environment.data());
    for (const std::string_view part :
         {"cannot start ", is_unprivileged ? words[0] : "as the user nobody, and nothing is run as root"})
        std::ignore = write(STDERR_FILENO, part.data(), part.size());
    _exit(127);
}

} // namespace

Expected<pid_t> SandboxSupervisor::summon() {
    if (child_ != 0) return supervisor_;
    Expected<Line> line = open_line();
    if (!line) return std::unexpected(line.error());

    std::vector<char*> pointers;
    for (std::string& word : command_) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    const bool as_nobody = Workspace::runs_as_nobody();

    const pid_t child = fork();
    if (child < 0) return files::cannot("start", command_.front());
    if (child == 0) become(pointers.data(), line->supervisors.number(), as_nobody);
    child_ = child;
    orders_ = std::move(line->ours);
    line->supervisors = Descriptor();

    return await_ready().transform([&] {
        const std::vector<pid_t> children = children_of(child_);
        return supervisor_ = children.empty() ? child_ : children.front();
    });
}

Expected<Descriptor> SandboxSupervisor::begin_run(const Command& command, const Terminal& terminal) {
    Expected<Line> line = open_line();
    if (!line) return std::unexpected(line.error());
    // Only its owner can open the terminal again, as /dev/stdin.
    if (Workspace::runs_as_nobody()) std::ignore = fchown(terminal.program_end(), nobody, nobody);

    std::string text;
    for (const std::string& word : order_for(command, *workspace_)) text.append(word).push_back('\0');
    const order::Files attached = {.terminal = terminal.program_end(),
                                   .lifeline = line->supervisors.number()};
    if (order::send(orders_.number(), text.data(), text.size(), attached)) return std::move(line->ours);
    const std::unexpected<Error> failure = files::cannot("start", command.words.front());
    dismiss();
    return failure;
}

void SandboxSupervisor::end_run(const Descriptor& lifeline) {
    shutdown(lifeline.number(), SHUT_RDWR);
    if (child_ == 0) return;
    kill(child_, SIGCONT);       // With no sandbox, a program can stop its supervisor.
    std::ignore = await_ready(); // If it has given up, the next run gets a new one.
}

/// Whatever else arrives is a complaint, by the supervisor or by bubblewrap.
Expected<void> SandboxSupervisor::await_ready() {
    std::string complaint;
    for (std::array<char, 1024> buffer{};;) {
        const ssize_t size = recv(orders_.number(), buffer.data(), buffer.size(), 0);
        if (size < 0 && errno == EINTR) continue;
        if (size <= 0) break;
        if (buffer.front() == order::ready) return {};
        complaint.append(buffer.data(), size);
    }
    dismiss();
    return refuse(complaint.empty() ? "its supervisor has gone" : text::printable(text::trim(complaint)));
}

void SandboxSupervisor::dismiss() {
    if (child_ == 0) return;
    shutdown(orders_.number(), SHUT_RDWR);
    while (waitpid(child_, nullptr, 0) < 0 && errno == EINTR) {
    }
    child_ = 0;
    workspace_->clear_work();
}

} // namespace glassbox::program
