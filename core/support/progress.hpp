// Long work: how it reports and is cancelled, and how it is shared among threads.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace glassbox {

inline constexpr int max_threads = 64;

/// The link between long work and whoever waits for it. Any thread may call any member.
/// The work should ask `cancelled()` every few milliseconds, because the window may be waiting for it.
class Progress {
public:
    /// Where work shares its thread with the window, as in a browser, this lets the window have its turn.
    using Pause = void (*)();

    Progress() = default;
    explicit Progress(Pause pause) : pause_(pause) {}

    /// Never moves the bar back, so threads may report in any order.
    void report(double fraction) {
        double shown = this->fraction();
        while (shown < fraction &&
               !fraction_.compare_exchange_weak(shown, fraction, std::memory_order_relaxed)) {
        }
    }
    void cancel() { cancelled_.store(true, std::memory_order_relaxed); }

    /// From 0 to 1.
    [[nodiscard]] double fraction() const { return fraction_.load(std::memory_order_relaxed); }
    [[nodiscard]] bool cancelled() const {
        if (pause_ != nullptr) pause_();
        return cancelled_.load(std::memory_order_relaxed);
    }

private:
    Pause pause_ = nullptr;
    std::atomic<double> fraction_ = 0.0;
    std::atomic<bool> cancelled_ = false;
};

/// One stretch of a progress bar. A step of the work reports from 0 to 1, and need not know how much of the
/// whole it is. A stage made from nothing reports to nobody.
class Stage {
public:
    Stage() = default;
    explicit Stage(Progress& whole) : whole_(&whole) {}

    /// The stretch between these two fractions of this one.
    [[nodiscard]] Stage part(double from, double to) const {
        Stage stage = *this;
        stage.start_ += from * length_;
        stage.length_ *= to - from;
        return stage;
    }

    void report(double fraction) const {
        if (whole_ != nullptr) whole_->report(start_ + (fraction * length_));
    }

    void report(std::size_t done, std::size_t all) const {
        if (whole_ != nullptr) report(static_cast<double>(done) / static_cast<double>(all));
    }

private:
    Progress* whole_ = nullptr;
    double start_ = 0;
    double length_ = 1;
};

/// One for each of this machine's cores, up to `max_threads`.
[[nodiscard]] int default_threads();

/// Runs `work` on up to `threads` threads, the caller's among them, and waits for all. Fewer run where
/// the system refuses more, so each should take tasks from a shared counter until none is left.
/// An exception in any of them is thrown again here.
void run_workers(int threads, const std::function<void()>& work);

} // namespace glassbox
