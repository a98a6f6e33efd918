#include "program/linux/sandbox.hpp"

#include "program/linux/inside/request.hpp"
#include "program/linux/process.hpp"
#include "support/text.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <sys/utsname.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <tuple>

namespace glassbox::program {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view system_path = "/usr/bin:/bin:/usr/local/bin";

std::string whole_path() {
    const char* const path = std::getenv("PATH");
    return std::string(path != nullptr ? path : "") + ':' + std::string(system_path);
}

files::Path bubblewrap_path() {
    const std::vector<files::Path> found = find_on_path("bwrap");
    return found.empty() ? "bwrap" : found.front();
}

/// Some options came only with bubblewrap 0.7 and 0.8, and it refuses them when it is set-uid. To tell
/// whether it has one, this looks for the option's name in its executable.
bool bubblewrap_has(std::string_view option) {
    static const std::string program = [] {
        const files::Path path = bubblewrap_path();
        struct stat facts{};
        const bool is_set_uid = stat(path.c_str(), &facts) == 0 && (facts.st_mode & S_ISUID) != 0;
        return is_set_uid ? "" : files::read(path, 16 * files::mebibyte).value_or("");
    }();
    return program.contains(option);
}

/// The installed programs and libraries, and the little of /etc that they need. All of it is read-only.
Strings system_folders() {
    Strings words = {"--ro-bind", "/usr", "/usr"};
    std::error_code error;
    for (const char* folder : {"/bin", "/lib", "/lib64"}) {
        const files::Path target = fs::read_symlink(folder, error);
        append(words,
               error ? Strings{"--ro-bind-try", folder, folder} : Strings{"--symlink", target, folder});
    }
    Strings settings = {"/etc/ld.so.cache", "/etc/alternatives"};
    for (fs::directory_iterator at("/etc", error), end; !error && at != end; at.increment(error))
        if (text::mentions(at->path().native(), {"/java", "/crypto-policies"}))
            settings.push_back(at->path());
    for (const std::string& path : settings) append(words, {"--ro-bind-try", path, path});
    return words;
}

Strings bubblewrap(const WorkArea& work_area, Guest guest, const Strings& tool_folders) {
    Strings words = {bubblewrap_path(), "--unshare-all", "--as-pid-1"};
    if (bubblewrap_has("--disable-userns")) append(words, {"--unshare-user", "--disable-userns"});
    append(words, system_folders());
    for (const std::string_view part : {"tools", "source", "built", "draws", "log"}) {
        const bool is_writable =
            guest == Guest::Compiler ? part == "built" : part == "draws" || part == "log";
        append(words,
               {is_writable ? "--bind" : "--ro-bind", work_area.outside(part), work_area.inside(part)});
    }
    if (bubblewrap_has("--size")) append(words, {"--size", std::to_string(max_written_bytes)});
    append(words, {"--tmpfs", work_area.inside("work"), "--proc", "/proc", "--dev", "/dev"});
    for (const std::string& folder : tool_folders) append(words, {"--ro-bind", folder, folder});
    append(words, {"--remount-ro", "/dev", "--remount-ro", "/", "--chdir", "/", "--"});
    return words;
}

/// The kernel's cap on tasks is a backstop, above the `max_tasks` that Glassbox watches for. Since Linux 5.14
/// it counts a sandbox's tasks alone. Otherwise it counts all of the user's, so those that exist already must
/// be allowed for.
int kernel_task_cap(const WorkArea& work_area) {
    utsname kernel{};
    uname(&kernel);
    if (work_area.is_sandboxed() && bubblewrap_has("--unshare-user") &&
        strverscmp(kernel.release, "5.14") >= 0)
        return 2 * max_tasks;
    struct sysinfo machine{};
    sysinfo(&machine);
    return machine.procs + max_threads * max_tasks;
}

Strings supervisor_command(const WorkArea& work_area, Guest guest, const Strings& tool_folders) {
    Strings words = work_area.is_sandboxed() ? bubblewrap(work_area, guest, tool_folders) : Strings{};
    append(words, {work_area.inside("tools/supervisor"), std::to_string(kernel_task_cap(work_area)),
                   std::to_string(max_written_bytes), work_area.inside("source"), work_area.inside("work")});
    return words;
}

/// The words of a request, as `inside/request.hpp` describes them. None of Glassbox's own variables is passed
/// on.
Strings request_for(const Invocation& command, const WorkArea& work_area) {
    const files::Path work = work_area.inside("work");
    Strings words = {work / command.folder};
    append(words, {"PATH=" + (work_area.is_sandboxed() ? std::string(system_path) : whole_path()),
                   "HOME=" + work.string(), "TMPDIR=" + work.string(), "TERM=xterm", "LANG=C.UTF-8"});
    append(words, command.environment);
    words.emplace_back("--");
    append(words, command.words);
    return words;
}

struct SocketPair {
    Descriptor ours;
    Descriptor theirs;
};

Expected<SocketPair> open_sockets() {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
        return files::cannot("open a line to", "supervisor");
    return SocketPair{Descriptor(ends[0]), Descriptor(ends[1])};
}

/// This runs in the forked child of a process with threads, so it may do nothing but make system calls.
[[noreturn]] void exec_supervisor(char* const* words, int requests, bool as_nobody) {
    setsid(); // Away from the user's own terminal.
    requests =
        fcntl(requests, F_DUPFD_CLOEXEC, STDERR_FILENO + 1); // Clear of the numbers that it is to take.
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) dup2(requests, stream);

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

std::vector<files::Path> find_on_path(std::string_view name) {
    std::vector<files::Path> found;
    const std::string path = whole_path();
    for (const std::string_view folder : text::split(path, ":")) {
        const files::Path file = files::Path(folder) / name;
        // A relative folder such as "." may be a student's.
        if (file.is_absolute() && access(file.c_str(), X_OK) == 0) found.push_back(file);
    }
    return found;
}

Strings folders_of(const files::Path& tool) {
    Strings folders;
    std::error_code error;
    // A virtual environment's tool is a link to the installation that it was made from, and needs both.
    for (const files::Path& file : {tool, fs::canonical(tool, error)}) {
        if (text::opens_with(file.native(), {"/usr/", "/bin/"})) continue;
        const files::Path prefix = file.parent_path().parent_path();
        const std::size_t before = folders.size();
        // A home folder, or its .local, holds much more than tools, so only a toolchain's usual parts are
        // shown.
        for (fs::directory_iterator at(prefix, error), end; !error && at != end; at.increment(error))
            if (const std::string name = at->path().filename();
                text::is_one_of(name, {"bin", "conf", "include", "lib", "lib64", "libexec", "pyvenv.cfg"}) ||
                name.contains("-linux-"))
                folders.push_back(at->path());
        if (file.parent_path().filename() == "bin" && prefix != "/") continue;
        folders.resize(before);
        folders.push_back(file);
    }
    return folders;
}

SandboxSupervisor::SandboxSupervisor(WorkArea& work_area, Guest guest, const Strings& tool_folders)
    : work_area_(&work_area), command_(supervisor_command(work_area, guest, tool_folders)) {}

Expected<pid_t> SandboxSupervisor::ensure_started() {
    if (child_ != 0) return supervisor_;
    Expected<SocketPair> sockets = open_sockets();
    if (!sockets) return std::unexpected(sockets.error());

    std::vector<char*> pointers;
    for (std::string& word : command_) pointers.push_back(word.data());
    pointers.push_back(nullptr);
    const bool as_nobody = WorkArea::runs_as_nobody();

    const pid_t child = fork();
    if (child < 0) return files::cannot("start", command_.front());
    if (child == 0) exec_supervisor(pointers.data(), sockets->theirs.number(), as_nobody);
    child_ = child;
    requests_ = std::move(sockets->ours);
    sockets->theirs = Descriptor();

    return await_ready().transform([&] {
        const std::vector<pid_t> children = children_of(child_);
        return supervisor_ = children.empty() ? child_ : children.front();
    });
}

Expected<Descriptor> SandboxSupervisor::begin_run(const Invocation& command, const PseudoTerminal& terminal) {
    Expected<SocketPair> sockets = open_sockets();
    if (!sockets) return std::unexpected(sockets.error());
    // Only its owner can open the terminal again, as /dev/stdin.
    if (WorkArea::runs_as_nobody()) std::ignore = fchown(terminal.program_end(), nobody, nobody);

    std::string text;
    for (const std::string& word : request_for(command, *work_area_)) text.append(word).push_back('\0');
    const request::Files attached = {.terminal = terminal.program_end(),
                                     .lifeline = sockets->theirs.number()};
    if (request::send(requests_.number(), text.data(), text.size(), attached))
        return std::move(sockets->ours);
    const std::unexpected<Error> failure = files::cannot("start", command.words.front());
    stop();
    return failure;
}

void SandboxSupervisor::end_run(const Descriptor& lifeline) {
    shutdown(lifeline.number(), SHUT_RDWR);
    if (child_ == 0) return;
    kill(child_, SIGCONT);       // With no sandbox, a program can stop its supervisor.
    std::ignore = await_ready(); // If it has given up, the next run gets a new one.
}

/// Anything that arrives in place of the ready byte is an error message, from the supervisor or by
/// bubblewrap.
Expected<void> SandboxSupervisor::await_ready() {
    std::string complaint;
    for (std::array<char, 1024> buffer{};;) {
        const ssize_t size = recv(requests_.number(), buffer.data(), buffer.size(), 0);
        if (size < 0 && errno == EINTR) continue;
        if (size <= 0) break;
        if (buffer.front() == request::ready) return {};
        complaint.append(buffer.data(), size);
    }
    stop();
    return refuse(complaint.empty() ? "its supervisor has gone" : text::printable(text::trim(complaint)));
}

void SandboxSupervisor::stop() {
    if (child_ == 0) return;
    shutdown(requests_.number(), SHUT_RDWR);
    while (waitpid(child_, nullptr, 0) < 0 && errno == EINTR) {
    }
    child_ = 0;
    work_area_->clear_work();
}

} // namespace glassbox::program
