// /proc/PID/syscall names the call in which a thread is blocked, with its arguments. That tells a wait for
// input from a pause of any other kind, however slow the machine. Where the file is closed to us, or the
// call does not show its descriptors, a sleeping thread is only perhaps reading.
#include "program/linux/activity.hpp"

#include "program/linux/descriptor.hpp"
#include "support/text.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysmacros.h>

#include <algorithm>
#include <array>
#include <charconv>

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

struct Statistics {
    char state = 'X'; ///< R runs, S sleeps, D waits briefly for the kernel, and X is gone.
    long threads = 0;
    long ticks = 0;
    long pages = 0;
};

Statistics statistics_of(const std::string& task) {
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

/// What a thread has at an address, or zeros.
template <class Value>
Value peek(const std::string& task, long address) {
    const Descriptor memory(open((task + "/mem").c_str(), O_RDONLY | O_CLOEXEC));
    Value value{};
    return pread(memory.number(), &value, sizeof value, address) == sizeof value ? value : Value{};
}

Reading reading_of(const std::string& task, dev_t terminal) {
    const std::string line = read_proc(task + "/syscall");
    if (line.empty()) return Reading::Perhaps;
    const std::vector<std::string_view> call = text::split(line);
    if (call.size() < 3) return Reading::No;
    const long first = number_in(call[1]);
    const long second = number_in(call[2]);

    constexpr long most_descriptors = 64;
    switch (number_in(call[0])) {
    case SYS_read:
    case SYS_readv:
    case SYS_splice: return is_terminal(task, first, terminal) ? Reading::Yes : Reading::No;
#ifdef SYS_poll
    case SYS_poll:
#endif
    case SYS_ppoll:
        for (long at = 0; at < std::min(second, most_descriptors); ++at) {
            const auto wish = peek<pollfd>(task, first + at * long{sizeof(pollfd)});
            if ((wish.events & POLLIN) != 0 && is_terminal(task, wish.fd, terminal)) return Reading::Yes;
        }
        return Reading::No;
#ifdef SYS_select
    case SYS_select:
#endif
    case SYS_pselect6: {
        const auto wishes = peek<std::uint64_t>(task, second);
        for (long at = 0; at < std::min(first, most_descriptors); ++at)
            if ((wishes >> at & 1U) != 0 && is_terminal(task, at, terminal)) return Reading::Yes;
        return Reading::No;
    }
#ifdef SYS_epoll_wait
    case SYS_epoll_wait:
#endif
    case SYS_epoll_pwait: return Reading::Perhaps;
    default: return Reading::No;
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

Words threads_of(pid_t process) {
    Words threads;
    std::error_code error;
    for (fs::directory_iterator at(folder_of(process) + "/task", error), end; !error && at != end;
         at.increment(error))
        threads.push_back(at->path());
    return threads;
}

} // namespace

std::vector<pid_t> children_of(pid_t process) {
    std::vector<pid_t> children;
    add_children(children, first_thread_of(process));
    return children;
}

Activity activity_below(pid_t ancestor, dev_t terminal) {
    static const Duration tick = Duration(std::chrono::seconds(1)) / sysconf(_SC_CLK_TCK);
    static const long page_bytes = sysconf(_SC_PAGESIZE);

    Activity activity;
    std::vector<pid_t> processes = children_of(ancestor);
    while (!processes.empty() && activity.tasks <= max_tasks) {
        const pid_t process = processes.back();
        processes.pop_back();
        const Statistics whole = statistics_of(folder_of(process));
        activity.tasks += static_cast<int>(whole.threads);
        activity.memory += whole.pages * page_bytes;
        activity.time += whole.ticks * tick;

        const bool has_threads = whole.threads > 1;
        for (const std::string& thread :
             has_threads ? threads_of(process) : Words{first_thread_of(process)}) {
            const char state = has_threads ? statistics_of(thread).state : whole.state;
            if (state == 'R' || state == 'D' || state == 'X') activity.is_busy = true;
            if (state == 'S' && activity.reading != Reading::Yes)
                activity.reading = std::max(activity.reading, reading_of(thread, terminal));
            add_children(processes, thread);
        }
    }
    return activity;
}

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

} // namespace glassbox::program
