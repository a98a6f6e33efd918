#include "cli/progress_bar.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <ostream>

namespace glassbox::cli {
namespace {

void paint(const std::stop_token& stop, std::ostream& err, const std::string& label,
           const Progress& progress) {
    constexpr std::size_t width = 30;
    constexpr std::chrono::milliseconds interval{150};
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any alarm;
    std::string line;
    while (!alarm.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
        const double fraction = std::clamp(progress.fraction(), 0.0, 1.0);
        const std::string filled(static_cast<std::size_t>(fraction * width), '#');
        line = text::format("{} [{:<{}}] {:3.0f}%", label, filled, width, fraction * 100);
        err << '\r' << line << std::flush;
    }
    if (!line.empty()) err << '\r' << std::string(line.size(), ' ') << '\r' << std::flush;
}

} // namespace

ProgressBar::ProgressBar(const Terminal& terminal, std::string label, const Progress& progress) {
    if (terminal.progress_bars)
        painter_ =
            terminal.platform.start([stop = stop_.get_token(), &err = terminal.err, label = std::move(label),
                                     &progress] { paint(stop, err, label, progress); });
}

} // namespace glassbox::cli
