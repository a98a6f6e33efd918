// The hard part is to know when a reply is complete. No length of silence proves it, since a busy machine can
// hold a program up for any time. A reply is complete when these are seen, in this order:
//
//  1. All that was typed has been read. Until then the program may still be in the read that we answered.
//  2. A thread is blocked on the terminal, and no other is running.
//  3. Nothing more has been printed.
#include "program/linux/terminal_run.hpp"

#include "program/linux/faults.hpp"
#include "support/text.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <tuple>

namespace glassbox::program {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr Duration shortest_pause = 50us;
constexpr Duration longest_pause = 2ms;
constexpr Duration between_measurements = 50ms;

constexpr Duration doubtful_sleep = 30ms; ///< Counts as a wait for input where /proc cannot tell.
constexpr Duration longest_sleep = 10s;
constexpr Duration time_for_report = 5s;
constexpr int slowest_machine = 100; ///< A reply may take this many times its processor time.

constexpr std::size_t longest_line = 4000; ///< A terminal holds no more.
constexpr std::string_view time_is_up = "was stopped, because the time for grading it was up";

} // namespace

TerminalRun::TerminalRun(const Invocation& command, SandboxSupervisor& supervisor,
                         std::vector<files::Path> sources)
    : work_area_(&supervisor.work_area()), limits_(command.limits), sources_(std::move(sources)) {
    work_area_->show_lines_typed(0);
    std::ignore = work_area_->take_draws();
    if (work_area_->is_spent()) {
        end(Status::Interrupted, std::string(time_is_up));
    } else if (Expected<std::unique_ptr<Process>> started = Process::start(command, supervisor)) {
        process_ = *std::move(started);
    } else {
        end(Status::Interrupted, "could not be started: " + started.error().message);
    }
}

Output TerminalRun::opening() {
    await_reply(limits_.opening);
    return take_output();
}

Output TerminalRun::type(std::string_view line) {
    work_area_->show_lines_typed(++lines_typed_);
    line = line.substr(0, longest_line);
    while (process_) {
        // Keys go one at a time, because many programs discard what is waiting before they read the next.
        const bool is_key = !line.empty() && process_->terminal().reads_single_keys();
        process_->terminal().press(is_key ? std::string(1, line.front()) : std::string(line) + '\r');
        line.remove_prefix(is_key ? 1 : line.size());
        await_reply(limits_.reply);
        if (line.empty()) break;
    }
    return take_output();
}

Output TerminalRun::end_input() {
    is_input_over_ = true;
    await_reply(limits_.reply);
    return take_output();
}

void TerminalRun::await_reply(Duration allowed) {
    const Clock::time_point began = Clock::now();
    Clock::time_point last_active = began;
    Clock::time_point last_measured = began;
    int idle_polls = 0;
    for (Duration pause = shortest_pause; process_; pause = std::min(2 * pause, longest_pause)) {
        process_->wait(idle_polls == 1 ? 0us : pause);
        const PseudoTerminal& terminal = process_->terminal();
        terminal.read_into(printed_, max_reply_bytes);
        const bool has_read_all = !terminal.has_unread_input();
        const Activity activity = process_->activity();
        const bool has_printed = terminal.read_into(printed_, max_reply_bytes);
        if (has_printed) pause = shortest_pause;

        const Clock::time_point now = Clock::now();
        const bool is_idle = !activity.is_busy && !has_printed;
        if (!is_idle) last_active = now;
        const bool is_reading =
            has_read_all &&
            (activity.input_wait == InputWait::Yes ||
             (activity.input_wait == InputWait::Perhaps && now - last_active > doubtful_sleep));
        idle_polls = is_reading && is_idle ? idle_polls + 1 : 0;
        // Threads are looked at one by one, so work that passes between them can escape a single poll.
        const bool is_waiting = idle_polls >= std::min(activity.tasks, 2) && is_reading;

        const Duration used = activity.time - time_at_last_reply_;
        work_area_->charge(activity.time - std::exchange(time_charged_, activity.time));
        const bool is_late =
            (used > allowed && (used > time_for_report || !has_sanitizer_report(printed_))) ||
            now - last_active > longest_sleep || now - began > slowest_machine * allowed;
        const bool measure_files = now - last_measured > between_measurements;
        if (measure_files) last_measured = now;

        if (printed_.size() > max_reply_bytes) return end(Status::Flooded, "printed without end");
        if (const std::optional<int> wait_status = process_->wait_status())
            return end_by_itself(*wait_status);
        if (work_area_->is_spent()) return end(Status::Interrupted, std::string(time_is_up));
        if (end_if_over_limit(activity, measure_files); !process_) return;
        if (is_late && (!is_reading || is_input_over_))
            return end(Status::Hung, "ran on without asking for input");
        if (is_input_over_ && is_reading) {
            terminal.press_end_of_input();
        } else if (is_waiting || is_late) {
            time_at_last_reply_ = activity.time;
            return;
        }
    }
}

void TerminalRun::end_if_over_limit(const Activity& activity, bool measure_files) {
    if (activity.tasks > max_tasks)
        end(Status::OverLimit, text::format("started more than {} processes or threads", max_tasks));
    else if (activity.memory > limits_.memory)
        end(Status::OverLimit,
            text::format("used more than {} MiB of memory", limits_.memory / files::mebibyte));
    else if (measure_files && process_->bytes_written() > max_written_bytes)
        end(Status::OverLimit,
            text::format("wrote more than {} MiB of files", max_written_bytes / files::mebibyte));
}

void TerminalRun::end_by_itself(int wait_status) {
    if (WIFEXITED(wait_status)) exit_code_ = WEXITSTATUS(wait_status);
    Output ending;
    ending.set_printed(printed_);
    ending = ending_of(std::move(ending.text), wait_status, sources_);
    if (ending.status != Status::Exited) printed_ = std::move(ending.text);
    is_undefined_ = ending.is_undefined;
    end(ending.status, work_area_->without_paths(std::move(ending.fault)));
}

void TerminalRun::end(Status status, std::string fault) {
    process_.reset();
    status_ = status;
    fault_ = std::move(fault);
}

Output TerminalRun::take_output() {
    Output output{
        .status = status_, .fault = fault_, .draws = work_area_->take_draws(), .is_undefined = is_undefined_};
    output.set_printed(std::exchange(printed_, {}));
    return output;
}

} // namespace glassbox::program
