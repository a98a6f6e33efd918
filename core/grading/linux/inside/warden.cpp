// warden TASKS FILE_BYTES SOURCE WORK START NAME=VALUE... -- PROGRAM ARGUMENT...
//
// The parent of a student's program, and process 1 of its sandbox. It copies SOURCE to WORK, starts the
// program in START under the kernel's caps, and adopts whatever that leaves behind. Descriptor 3 is a socket
// to Glassbox, on which it sends two ints: 0 once the program is started, and then its wait status. When the
// program ends or the socket closes, as it does however Glassbox dies, the warden ends every descendant.
//
// It uses the C library alone, because ours may be out of the sandbox's sight.
#include <dirent.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/personality.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/sendfile.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

enum Argument { Tasks = 1, FileBytes, Source, Work, Start, Environment };

constexpr int lifeline = 3;
char** arguments = nullptr;

[[noreturn]] void give_up(const char* what) {
    dprintf(STDERR_FILENO, "cannot start %s: %s\n", what, std::strerror(errno));
    _exit(127);
}

void report(int value) {
    send(lifeline, &value, sizeof value, MSG_NOSIGNAL);
}

void close_inherited_files() {
    DIR* const folder = opendir("/proc/self/fd");
    if (folder == nullptr) give_up("without /proc");
    while (const dirent* entry = readdir(folder)) {
        const int number = static_cast<int>(std::strtol(entry->d_name, nullptr, 10));
        if (number > lifeline && number != dirfd(folder)) close(number);
    }
    closedir(folder);
    fcntl(lifeline, F_SETFD, FD_CLOEXEC);
}

/// A large file is only linked, so that a report or a picture does not slow every start.
int copy_to_work(const char* from, const struct stat* facts, int kind, FTW* /*place*/) {
    constexpr off_t largest_copied = off_t{64} * 1024;
    char to[PATH_MAX];
    std::snprintf(to, sizeof to, "%s%s", arguments[Work], from + std::strlen(arguments[Source]));
    if (kind == FTW_D) return mkdir(to, S_IRWXU) == 0 || errno == EEXIST ? 0 : -1;
    if (facts->st_size > largest_copied) return symlink(from, to);
    const int original = open(from, O_RDONLY);
    const int copy = open(to, O_WRONLY | O_CREAT, S_IRWXU);
    const bool is_copied = sendfile(copy, original, nullptr, facts->st_size) == facts->st_size;
    close(original);
    close(copy);
    return is_copied ? 0 : -1;
}

void cap(int resource, rlim_t most) {
    const rlimit limit = {most, most};
    setrlimit(resource, &limit); // It fails only where a lower cap is in force.
}

[[noreturn]] void become_program() {
    setsid();
    ioctl(STDIN_FILENO, TIOCSCTTY, 0);
    cap(RLIMIT_NPROC, std::strtoul(arguments[Tasks], nullptr, 10));
    cap(RLIMIT_FSIZE, std::strtoul(arguments[FileBytes], nullptr, 10));
    cap(RLIMIT_NOFILE, 256);
    cap(RLIMIT_STACK, 8 << 20);
    cap(RLIMIT_CORE, 1); // Unlike 0, this also stops a dump that would be piped to a crash reporter.
    // With fixed addresses, a program that reads stray memory does the same each time.
    personality(ADDR_NO_RANDOMIZE);

    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    char** word = arguments + Environment;
    clearenv();
    for (; std::strcmp(*word, "--") != 0; ++word) putenv(*word);
    execv(word[1], word + 1);
    give_up(word[1]);
}

void wait_for(pid_t program, int child_signals) {
    pollfd events[] = {{.fd = lifeline, .events = POLLIN}, {.fd = child_signals, .events = POLLIN}};
    while (poll(events, 2, -1) > 0 && events[0].revents == 0) {
        signalfd_siginfo signal{};
        if (read(child_signals, &signal, sizeof signal) < 0) return;
        int status = 0;
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;)
            if (ended == program) return report(status);
    }
}

/// The children of each one that is killed become ours, and are found in the next round.
void end_descendants() {
    do {
        if (getpid() == 1) {
            kill(-1, SIGKILL);
        } else if (FILE* const children = std::fopen("/proc/thread-self/children", "r")) {
            for (char number[16]; std::fscanf(children, "%15s", number) == 1;) {
                const auto child = static_cast<pid_t>(std::strtol(number, nullptr, 10));
                if (const pid_t group = getpgid(child); group > 1 && group != getpgrp())
                    kill(-group, SIGKILL);
                kill(child, SIGKILL);
            }
            std::fclose(children);
        }
    } while (wait(nullptr) > 0);
}

} // namespace

int main(int /*count*/, char** words) {
    arguments = words;
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    close_inherited_files();
    if (nftw(arguments[Source], copy_to_work, 16, FTW_PHYS) != 0 || chdir(arguments[Start]) != 0)
        give_up("in a working folder");

    // Should the machine run out of memory, the kernel is to choose this program.
    if (FILE* const score = std::fopen("/proc/self/oom_score_adj", "w")) {
        std::fputs("1000", score);
        std::fclose(score);
    }
    prctl(PR_SET_DUMPABLE, 0); // The program can then neither trace the warden nor take its socket.
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, nullptr);
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    const int child_signals = signalfd(-1, &signals, SFD_CLOEXEC);

    const pid_t program = fork();
    if (program < 0) give_up("a process");
    if (program == 0) become_program();
    report(0);
    wait_for(program, child_signals);
    end_descendants();
}
