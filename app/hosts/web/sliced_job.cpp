#include "hosts/web/sliced_job.hpp"

#include "support/web/fiber.hpp"

#include <emscripten.h>

#include <algorithm>
#include <deque>
#include <utility>

namespace glassbox::web {
namespace {

constexpr double slice_milliseconds = 8;

struct Slice {
    double end = 0;
    double last_reading = 0; ///< Of the clock.
    int stride = 0;
    int calls_to_skip = 0;
};

class SlicedJob;

// A page has one thread, so these need no lock.
std::deque<SlicedJob*> waiting;
std::deque<SlicedJob*> sleeping;
bool wants_sleep = false;
Slice slice;

class SlicedJob final : public platform::Job {
public:
    SlicedJob(std::function<void()> work, std::function<void()> ask_for_slice)
        : fiber_(std::move(work)), ask_for_slice_(std::move(ask_for_slice)) {
        wait_for_turn();
    }
    SlicedJob(const SlicedJob&) = delete;
    SlicedJob& operator=(const SlicedJob&) = delete;
    ~SlicedJob() override {
        std::erase(waiting, this);
        std::erase(sleeping, this);
    }

    bool is_done() override { return fiber_.is_done(); }
    bool is_asleep() const override { return std::ranges::contains(sleeping, this); }

    void go_on() {
        fiber_.resume();
        if (std::exchange(wants_sleep, false)) return sleeping.push_back(this);
        if (!is_done()) wait_for_turn();
    }

    void wait_for_turn() {
        waiting.push_back(this);
        ask_for_slice_();
    }

private:
    Fiber fiber_;
    std::function<void()> ask_for_slice_;
};

} // namespace

std::unique_ptr<platform::Job> start_in_slices(std::function<void()> work,
                                               std::function<void()> ask_for_slice) {
    return std::make_unique<SlicedJob>(std::move(work), std::move(ask_for_slice));
}

void pause_if_due() {
    if (!Fiber::is_inside() || slice.calls_to_skip-- > 0) return;
    // Reading the clock costs more than the smallest steps of work, so a run of those skips some readings.
    constexpr double small_steps_milliseconds = 0.25;
    constexpr int most_skipped = 15;
    const double now = emscripten_get_now();
    const bool were_small = now - std::exchange(slice.last_reading, now) < small_steps_milliseconds;
    slice.stride = were_small ? std::min(slice.stride + 1, most_skipped) : 0;
    slice.calls_to_skip = slice.stride;
    if (now >= slice.end) Fiber::yield();
}

void sleep() {
    wants_sleep = true;
    Fiber::yield();
}

EMSCRIPTEN_KEEPALIVE void wake_sleepers() {
    for (SlicedJob* job : std::exchange(sleeping, {})) job->wait_for_turn();
}

EMSCRIPTEN_KEEPALIVE void run_slice() {
    if (waiting.empty()) return;
    SlicedJob* const job = waiting.front();
    waiting.pop_front();
    slice = {.end = emscripten_get_now() + slice_milliseconds};
    job->go_on();
}

} // namespace glassbox::web
