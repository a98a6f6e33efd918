// supervisor TASKS FILE_BYTES SOURCE WORK
//
// The parent of a student's program, and process 1 of its sandbox. Its standard streams are a socket to
// Glassbox. For each request that comes, it copies SOURCE to WORK, starts the program under the kernel's
// caps, and adopts whatever that leaves behind. When the program ends or its lifeline closes, as it does
// however Glassbox dies, the supervisor ends every descendant and empties WORK.
//
// It uses the C library alone, because ours may be out of the sandbox's sight.
#include "program/linux/inside/request.hpp"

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
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

namespace {

enum Argument { Tasks = 1, FileBytes, Source, Work };

// The folder in which a program runs is a copy of the submission, made anew for each run.

constexpr int open_folders = 16;

// nftw() passes nothing of ours to its visitor.
const char* work_folder = nullptr;
const char* source_folder = nullptr;

/// A large file is only linked, so that a report or a picture does not slow every start.
int copy_entry(const char* from, const struct stat* facts, int kind, FTW* /*place*/) {
    constexpr off_t largest_copied = off_t{64} * 1024;
    char to[PATH_MAX];
    std::snprintf(to, sizeof to, "%s%s", work_folder, from + std::strlen(source_folder));
    if (kind == FTW_D) return mkdir(to, S_IRWXU) == 0 || errno == EEXIST ? 0 : -1;
    if (facts->st_size > largest_copied) return symlink(from, to);
    const int original = open(from, O_RDONLY);
    const int copy = open(to, O_WRONLY | O_CREAT, S_IRWXU);
    const bool is_copied = sendfile(copy, original, nullptr, facts->st_size) == facts->st_size;
    close(original);
    close(copy);
    return is_copied ? 0 : -1;
}

int remove_entry(const char* path, const struct stat* /*facts*/, int /*kind*/, FTW* place) {
    return place->level == 0 ? 0 : std::remove(path);
}

bool fill_work_folder(const char* work, const char* source) {
    work_folder = work;
    source_folder = source;
    return nftw(source, copy_entry, open_folders, FTW_PHYS) == 0;
}

/// Fails on what a program has locked with chmod.
bool empty_work_folder(const char* work) {
    // The folder itself stays, and must still be open to the next run.
    return access(work, R_OK | W_OK | X_OK) == 0 &&
           nftw(work, remove_entry, open_folders, FTW_PHYS | FTW_DEPTH) == 0;
}

// Starting, watching and ending a program.

[[noreturn]] void give_up(const char* what) {
    dprintf(STDERR_FILENO, "cannot start %s: %s\n", what, std::strerror(errno));
    _exit(127);
}

void close_inherited_files() {
    DIR* const folder = opendir("/proc/self/fd");
    if (folder == nullptr) give_up("without /proc");
    while (const dirent* entry = readdir(folder)) {
        const int number = static_cast<int>(std::strtol(entry->d_name, nullptr, 10));
        if (number > STDERR_FILENO && number != dirfd(folder)) close(number);
    }
    closedir(folder);
}

void cap(int resource, rlim_t most) {
    const rlimit limit = {most, most};
    setrlimit(resource, &limit); // It fails only where a lower cap is in force.
}

/// Every program inherits these.
void set_conditions(char** arguments) {
    cap(RLIMIT_NPROC, std::strtoul(arguments[Tasks], nullptr, 10));
    cap(RLIMIT_FSIZE, std::strtoul(arguments[FileBytes], nullptr, 10));
    cap(RLIMIT_NOFILE, 256);
    cap(RLIMIT_STACK, 8 << 20);
    cap(RLIMIT_CORE, 1); // Unlike 0, this also stops a dump that would be piped to a crash reporter.
    prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
    // With fixed addresses, a program that reads stray memory does the same each time.
    personality(ADDR_NO_RANDOMIZE);
    // Should the machine run out of memory, the kernel is to choose this program.
    if (FILE* const score = std::fopen("/proc/self/oom_score_adj", "w")) {
        std::fputs("1000", score);
        std::fclose(score);
    }
}

/// Holds back every signal, and gives a file from which those about children can be read.
int watch_children() {
    for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    sigset_t signals;
    sigfillset(&signals);
    sigprocmask(SIG_SETMASK, &signals, nullptr);
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    return signalfd(-1, &signals, SFD_CLOEXEC);
}

[[noreturn]] void become_program(char** arguments, char* word, const char* end, int terminal) {
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(terminal, stream);
    setsid();
    ioctl(STDIN_FILENO, TIOCSCTTY, 0);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    if (!fill_work_folder(arguments[Work], arguments[Source]) || chdir(word) != 0)
        give_up("in a working folder");

    const auto next = [&] { return word += std::strlen(word) + 1; };
    clearenv();
    while (std::strcmp(next(), "--") != 0) putenv(word);
    static char* command[request::max_bytes] = {};
    for (char** place = command; next() != end; ++place) *place = word;
    execv(command[0], command);
    give_up(command[0]);
}

void wait_for(pid_t program, int lifeline, int child_signals) {
    pollfd events[] = {{.fd = lifeline, .events = POLLIN}, {.fd = child_signals, .events = POLLIN}};
    while (poll(events, 2, -1) > 0 && events[0].revents == 0) {
        signalfd_siginfo signal{};
        if (read(child_signals, &signal, sizeof signal) < 0) return;
        int status = 0;
        for (pid_t ended = 0; (ended = waitpid(-1, &status, WNOHANG)) > 0;) {
            if (ended != program) continue;
            send(lifeline, &status, sizeof status, MSG_NOSIGNAL);
            return;
        }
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

int main(int /*count*/, char** arguments) {
    close_inherited_files();
    set_conditions(arguments);
    prctl(PR_SET_DUMPABLE, 0); // A program can then neither trace the supervisor nor take its sockets.
    const int child_signals = watch_children();

    static char words[request::max_bytes];
    do {
        send(STDOUT_FILENO, &request::ready, sizeof request::ready, MSG_NOSIGNAL);
        request::Files files;
        const std::size_t size = request::receive(STDIN_FILENO, words, files);
        if (size == 0) break;
        const pid_t program = fork();
        if (program < 0) give_up("a process");
        if (program == 0) become_program(arguments, words, words + size, files.terminal);
        wait_for(program, files.lifeline, child_signals);
        end_descendants();
        close(files.terminal);
        close(files.lifeline);
    } while (empty_work_folder(arguments[Work]));
}
