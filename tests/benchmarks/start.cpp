// Start to first frame, memory, idle time and the cost of input with its rendering, beside a bare Dear ImGui
// window. Needs a display and xdotool.
#include "helpers/scratch_folder.hpp"
#include "support/text.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <iostream>
#include <thread>

namespace glassbox {
namespace {

using Clock = std::chrono::steady_clock;

/// A program that has drawn its first frame, and is killed when this goes.
class Running {
public:
    Running(const char* program, const testing::ScratchFolder& home) {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0) throw std::runtime_error("cannot make a pipe");
        const Clock::time_point started = Clock::now();
        process_ = fork();
        if (process_ < 0) throw std::runtime_error("cannot start a process");
        if (process_ == 0) {
            dup2(ends[1], STDOUT_FILENO);
            setenv("LD_PRELOAD", GLASSBOX_PROBE, 1);
            for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"})
                setenv(variable, home.path().c_str(), 1);
            execl(program, program, "--seed=1", "--layout=A1,O1,A15,O15,H8", nullptr);
            _exit(1);
        }
        close(ends[1]);
        char byte = 0;
        const bool has_drawn = read(ends[0], &byte, 1) == 1;
        milliseconds_to_start = std::chrono::duration<double, std::milli>(Clock::now() - started).count();
        close(ends[0]);
        if (!has_drawn)
            throw std::runtime_error("no frame was drawn; with no display, run this under xvfb-run");
    }
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;
    ~Running() {
        kill(process_, SIGKILL);
        waitpid(process_, nullptr, 0);
    }

    [[nodiscard]] double resident_mebibytes() const {
        double total_pages = 0;
        double resident_pages = 0;
        std::ifstream(text::format("/proc/{}/statm", process_)) >> total_pages >> resident_pages;
        return resident_pages * static_cast<double>(getpagesize()) / (1024 * 1024);
    }

    /// Of all its threads.
    [[nodiscard]] double processor_seconds() const {
        clockid_t clock = 0;
        timespec used{};
        if (clock_getcpuclockid(process_, &clock) != 0 || clock_gettime(clock, &used) != 0)
            throw std::runtime_error("the program is gone");
        return static_cast<double>(used.tv_sec) + (static_cast<double>(used.tv_nsec) / 1e9);
    }

    double milliseconds_to_start = 0;

private:
    pid_t process_ = 0;
};

void xdotool(std::vector<const char*> words) {
    words.insert(words.begin(), "xdotool");
    words.push_back(nullptr);
    pid_t process = 0;
    int status = 1;
    if (posix_spawnp(&process, words[0], nullptr, nullptr, const_cast<char**>(words.data()), environ) == 0)
        waitpid(process, &status, 0);
    if (status != 0) throw std::runtime_error("xdotool has failed");
    std::this_thread::sleep_for(std::chrono::milliseconds(800)); // For all that the input sets going.
}

/// The mean processor time of an input, over `there` and `back` in turns.
double milliseconds_of(const Running& running, const std::vector<const char*>& there,
                       const std::vector<const char*>& back) {
    constexpr int inputs = 20;
    xdotool(back);
    const double before = running.processor_seconds();
    for (int input = 0; input < inputs; ++input) xdotool(input % 2 == 0 ? there : back);
    return 1000 * (running.processor_seconds() - before) / inputs;
}

struct Figures {
    const char* program = nullptr;
    std::vector<double> starts;
    double mebibytes = 0;
    double idle_percent = 0;
    double pointing = 0;
    double stepping = 0;
};

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

void run() {
    constexpr int starts = 31;
    constexpr std::chrono::seconds idle_time{5};
    const testing::ScratchFolder home;
    std::array<Figures, 2> both{{{GLASSBOX_PROGRAM}, {GLASSBOX_BARE_WINDOW}}};
    for (Figures& figures : both) {
        const Running running(figures.program, home);
        std::this_thread::sleep_for(std::chrono::seconds(2));
        const double before = running.processor_seconds();
        std::this_thread::sleep_for(idle_time);
        figures.idle_percent = 100 * (running.processor_seconds() - before) / idle_time.count();
        figures.mebibytes = running.resident_mebibytes();
        figures.pointing = milliseconds_of(running, {"mousemove", "1000", "12"}, {"mousemove", "1020", "14"});
        if (&figures != both.data()) continue;
        xdotool({"key", "ctrl+2"});
        figures.stepping = milliseconds_of(running, {"key", "a"}, {"key", "d"});
    }
    // In turns, so that whatever else the machine does falls on both.
    for (int start = 0; start < starts; ++start)
        for (Figures& figures : both)
            figures.starts.push_back(Running(figures.program, home).milliseconds_to_start);

    const auto& [ours, bare] = both;
    const auto row = [](std::string_view what, double value, double yardstick) {
        std::cout << text::format("{:<36}{:>9.1f}{:>9.1f}{:>8.2f}\n", what, value, yardstick,
                                  value / yardstick);
    };
    std::cout << text::format("{:<36}{:>9}{:>9}{:>8}\n", "", "Glassbox", "bare", "ratio");
    row("start to first frame, ms (median)", median(ours.starts), median(bare.starts));
    // The bare window answers a move of the pointer with one frame.
    row("pointing at nothing, processor ms", ours.pointing, bare.pointing);
    row("a step in the hangar, processor ms", ours.stepping, bare.pointing);
    row("resident memory, MiB", ours.mebibytes, bare.mebibytes);
    std::cout << text::format("{:<36}{:>9.2f}{:>9.2f}\n", "idle, % of a core", ours.idle_percent,
                              bare.idle_percent);
}

} // namespace
} // namespace glassbox

int main() try { glassbox::run(); } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
