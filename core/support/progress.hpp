#pragma once

#include <atomic>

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

    void report(double fraction) { fraction_.store(fraction, std::memory_order_relaxed); }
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

} // namespace glassbox
