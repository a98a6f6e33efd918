#include "program/linux/process.hpp"

#include "program/linux/work_area.hpp"
#include "support/text.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>

namespace glassbox::program {
namespace {

namespace fs = std::filesystem;

/// Empty if the file cannot be read, as when its process has just ended.
std::string read_proc(const std::string& path) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    std::array<char, 4096> buffer;
    const ssize_t size = read(file.number(), buffer.data(), buffer.size());
    return {buffer.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))};
}

long number_in(std::string_view word) {
    const bool is_hexadecimal = word.starts_with("0x");
    if (is_hexadecimal) word.remove_prefix(2);
    long number = -1;
    std::from_chars(word.data(), word.data() + word.size(), number, is_hexadecimal ? 16 : 10);
    return number;
}

std::string folder_of(pid_t process) {
    return "/proc/" + std::to_string(process);
}

struct ProcessStat {
    char state = 'X'; ///< R runs, S sleeps, D waits briefly for the kernel, and X is gone.
    long threads = 0;
    long ticks = 0;
    long pages = 0;
};

ProcessStat stat_of(const std::string& task) {
    const std::string line = read_proc(task + "/stat");
    // The fields are numbered as in proc(5). The second is a name in brackets, which may hold anything.
    const std::vector<std::string_view> rest =
        text::split(std::string_view(line).substr(line.rfind(')') + 1));
    if (rest.size() < 22) return {};
    const auto field = [&](std::size_t number) { return number_in(rest[number - 3]); };
    return {.state = rest.front().front(),
            .threads = field(20),
            .ticks = field(14) + field(15) + field(16) + field(17),
            .pages = field(24)};
}

bool is_terminal(const std::string& task, long descriptor, dev_t terminal) {
    const dev_t dev_tty = makedev(5, 0);
    struct stat facts{};
    return stat((task + "/fd/" + std::to_string(descriptor)).c_str(), &facts) == 0 &&
           S_ISCHR(facts.st_mode) && (facts.st_rdev == terminal || facts.st_rdev == dev_tty);
}

/// Reads a thread's memory at an address. Gives zeros if that fails.
template <class Value>
Value peek(const std::string& task, long address) {
    const Descriptor memory(open((task + "/mem").c_str(), O_RDONLY | O_CLOEXEC));
    Value value{};
    return pread(memory.number(), &value, sizeof value, address) == sizeof value ? value : Value{};
}

/// /proc/PID/syscall names the call in which a thread is blocked, with its arguments. That tells a wait for
/// input from a pause of any other kind, however slow the machine. Where the file is closed to us, or the
/// call does not show its descriptors, a sleeping thread is only perhaps reading.
InputWait input_wait_of(const std::string& task, dev_t terminal) {
    const std::string line = read_proc(task + "/syscall");
    // The file is also empty if the thread has ended since it was seen to sleep.
    if (line.empty()) return stat_of(task).state == 'S' ? InputWait::Perhaps : InputWait::No;
    const std::vector<std::string_view> call = text::split(line);
    if (call.size() < 3) return InputWait::No;
    const long first = number_in(call[1]);
    const long second = number_in(call[2]);

    constexpr long most_descriptors = 64;
    switch (number_in(call[0])) {
    case SYS_read:
    case SYS_readv:
    case SYS_splice: return is_terminal(task, first, terminal) ? InputWait::Yes : InputWait::No;
#ifdef SYS_poll
    case SYS_poll:
#endif
    case SYS_ppoll:
        for (long at = 0; at < std::min(second, most_descriptors); ++at) {
            const auto watched = peek<pollfd>(task, first + at * long{sizeof(pollfd)});
            if ((watched.events & POLLIN) != 0 && is_terminal(task, watched.fd, terminal))
                return InputWait::Yes;
        }
        return InputWait::No;
#ifdef SYS_select
    case SYS_select:
#endif
    case SYS_pselect6: {
        const auto watched = peek<std::uint64_t>(task, second);
        for (long at = 0; at < std::min(first, most_descriptors); ++at)
            if ((watched >> at & 1U) != 0 && is_terminal(task, at, terminal)) return InputWait::Yes;
        return InputWait::No;
    }
#ifdef SYS_epoll_wait
    case SYS_epoll_wait:
#endif
    case SYS_epoll_pwait: return InputWait::Perhaps;
    default: return InputWait::No;
    }
}

void add_children(std::vector<pid_t>& processes, const std::string& thread) {
    const std::string list = read_proc(thread + "/children");
    for (const std::string_view child : text::split(list))
        processes.push_back(static_cast<pid_t>(number_in(child)));
}

std::string first_thread_of(pid_t process) {
    return folder_of(process) + "/task/" + std::to_string(process);
}

Strings threads_of(pid_t process) {
    Strings threads;
    std::error_code error;
    for (fs::directory_iterator at(folder_of(process) + "/task", error), end; !error && at != end;
         at.increment(error))
        threads.push_back(at->path());
    return threads;
}

/// Looks at every process that descends from `ancestor`. `terminal` is a device number.
Activity activity_below(pid_t ancestor, dev_t terminal) {
    static const Duration tick = Duration(std::chrono::seconds(1)) / sysconf(_SC_CLK_TCK);
    static const long page_bytes = sysconf(_SC_PAGESIZE);

    Activity activity;
    std::vector<pid_t> processes = children_of(ancestor);
    while (!processes.empty() && activity.tasks <= max_tasks) {
        const pid_t process = processes.back();
        processes.pop_back();
        const ProcessStat whole = stat_of(folder_of(process));
        activity.tasks += static_cast<int>(whole.threads);
        activity.memory += whole.pages * page_bytes;
        activity.time += whole.ticks * tick;

        const bool has_threads = whole.threads > 1;
        for (const std::string& thread :
             has_threads ? threads_of(process) : Strings{first_thread_of(process)}) {
            const char state = has_threads ? stat_of(thread).state : whole.state;
            if (state == 'R' || state == 'D' || state == 'X') activity.is_busy = true;
            if (state == 'S' && activity.input_wait != InputWait::Yes)
                activity.input_wait = std::max(activity.input_wait, input_wait_of(thread, terminal));
            add_children(processes, thread);
        }
    }
    return activity;
}

/// The room that the files in a folder take.
std::size_t bytes_within(const files::Path& folder) {
    constexpr std::size_t smallest_file = 4096;
    std::size_t total = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator at(folder, error), end;
         !error && at != end && total <= max_written_bytes; at.increment(error))
        if (struct stat facts{}; lstat(at->path().c_str(), &facts) == 0)
            total += std::max<std::size_t>(smallest_file, facts.st_size);
    return total;
}

} // namespace

std::vector<pid_t> children_of(pid_t process) {
    std::vector<pid_t> children;
    add_children(children, first_thread_of(process));
    return children;
}

Expected<std::unique_ptr<Process>> Process::start(const Invocation& command, SandboxSupervisor& supervisor) {
    const Expected<pid_t> ancestor = supervisor.ensure_started();
    if (!ancestor) return std::unexpected(ancestor.error());
    Expected<PseudoTerminal> terminal = PseudoTerminal::open();
    if (!terminal) return std::unexpected(terminal.error());
    auto process = std::make_unique<Process>(*std::move(terminal), supervisor, *ancestor);
    return supervisor.begin_run(command, process->terminal_).transform([&](Descriptor lifeline) {
        process->lifeline_ = std::move(lifeline);
        return std::move(process);
    });
}

Process::Process(PseudoTerminal terminal, SandboxSupervisor& supervisor, pid_t ancestor)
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
    if (activity.tasks == 0) activity.is_busy = true; // The supervisor is starting or ending the run.
    return activity;
}

std::size_t Process::bytes_written() const {
    const files::Path work = supervisor_->work_area().inside("work");
    if (!supervisor_->work_area().is_sandboxed()) return bytes_within(work);
    const std::vector<pid_t> programs = children_of(ancestor_);
    return programs.empty() ? 0
                            : bytes_within("/proc/" + std::to_string(programs[0]) + "/root" + work.string());
}

} // namespace glassbox::program
