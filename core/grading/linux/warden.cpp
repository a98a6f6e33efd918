#include "grading/linux/warden.hpp"

#include "grading/linux/activity.hpp"
#include "grading/linux/inside/order.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

#include <fcntl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <tuple>

namespace glassbox::grading {
namespace {

struct Line {
    Descriptor ours;
    Descriptor wardens;
};

Expected<Line> open_line() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return files::cannot("open a line to", "warden");
    return Line{Descriptor(ends[0]), Descriptor(ends[1])};
}

/// This runs in the forked child of a process with threads, so it may do nothing but make system calls.
[[noreturn]] void become(char* const* words, int orders, bool as_nobody) {
    setsid();                                                   // Away from the user's own terminal.
    orders = fcntl(orders, F_DUPFD_CLOEXEC, STDERR_FILENO + 1); // Clear of the numbers that it is to take.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(orders, stream);

    if (!as_nobody || (syscall(SYS_setgroups, 0, nullptr) == 0 && syscall(SYS_setgid, nobody) == 0 &&
                       syscall(SYS_setuid, nobody) == 0)) {
        const std::array<char*, 1> no_environment = {nullptr};
        execve(words[0], words, no_environment.data());
    }
    for (const std::string_view part : {"cannot start ", static_cast<const char*>(words[0])})
        std::ignore = write(STDERR_FILENO, part.data(), part.size());
    _exit(127);
}

} // namespace

Expected<pid_t> Warden::summon() {
    if (child_ != 0) return warden_;
    Expected<Line> line = open_line();
    if (!line) return std::unexpected(line.error());

    Words words = warden_command(*workspace_, guest_);
    std::vector<char*> pointers;
    for (std::string& word : words) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    const bool as_nobody = workspace_->runs_as_nobody();

    const pid_t child = fork();
    if (child < 0) return files::cannot("start", words.front());
    if (child == 0) become(pointers.data(), line->wardens.number(), as_nobody);
    child_ = child;
    orders_ = std::move(line->ours);
    line->wardens = Descriptor();

    return await_ready().transform([&] {
        const std::vector<pid_t> children = children_of(child_);
        return warden_ = children.empty() ? child_ : children.front();
    });
}

Expected<Descriptor> Warden::begin_run(const Command& command, const Terminal& terminal) {
    Expected<Line> line = open_line();
    if (!line) return std::unexpected(line.error());
    // Only its owner can open the terminal again, as /dev/stdin.
    if (workspace_->runs_as_nobody()) std::ignore = fchown(terminal.program_end(), nobody, nobody);

    std::string text;
    for (const std::string& word : order_for(command, *workspace_)) text.append(word).push_back('\0');
    const order::Files attached = {.terminal = terminal.program_end(), .lifeline = line->wardens.number()};
    if (order::send(orders_.number(), text.data(), text.size(), attached)) return std::move(line->ours);
    const std::unexpected<Error> failure = files::cannot("start", command.words.front());
    dismiss();
    return failure;
}

void Warden::end_run(const Descriptor& lifeline) {
    shutdown(lifeline.number(), SHUT_RDWR);
    if (child_ == 0) return;
    kill(child_, SIGCONT);       // With no sandbox, a program can stop its warden.
    std::ignore = await_ready(); // If it has given up, the next run gets a new one.
}

/// Whatever else arrives is a complaint, by the warden or by bubblewrap.
Expected<void> Warden::await_ready() {
    std::string complaint;
    for (std::array<char, 1024> buffer{};;) {
        const ssize_t size = recv(orders_.number(), buffer.data(), buffer.size(), 0);
        if (size < 0 && errno == EINTR) continue;
        if (size <= 0) break;
        if (buffer.front() == order::ready) return {};
        complaint.append(buffer.data(), size);
    }
    dismiss();
    return refuse(complaint.empty() ? "its warden has gone" : text::printable(text::trim(complaint)));
}

void Warden::dismiss() {
    if (child_ == 0) return;
    shutdown(orders_.number(), SHUT_RDWR);
    while (waitpid(child_, nullptr, 0) < 0 && errno == EINTR) {
    }
    child_ = 0;
    workspace_->clear_work();
}

} // namespace glassbox::grading
