#include "hosts/web/sliced_job.hpp"

#include <emscripten.h>
#include <emscripten/fiber.h>

#include <algorithm>
#include <array>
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
SlicedJob* running = nullptr;
Slice slice;
emscripten_fiber_t browser_fiber;

class SlicedJob final : public platform::Job {
public:
    SlicedJob(std::function<void()> work, std::function<void()> ask_for_slice)
        : work_(std::move(work)), ask_for_slice_(std::move(ask_for_slice)) {
        emscripten_fiber_init(&fiber_, run_whole, this, stack_.data(), stack_.size(), calls_.data(),
                              calls_.size());
        wait_for_turn();
    }
    SlicedJob(const SlicedJob&) = delete;
    SlicedJob& operator=(const SlicedJob&) = delete;
    ~SlicedJob() override { std::erase(waiting, this); }

    bool is_done() override { return is_done_; }

    void go_on() {
        emscripten_fiber_swap(&browser_fiber, &fiber_);
        if (!is_done_) wait_for_turn();
    }

    void pause() { emscripten_fiber_swap(&fiber_, &browser_fiber); }

private:
    static void run_whole(void* self) {
        SlicedJob& job = *static_cast<SlicedJob*>(self);
        job.work_();
        job.is_done_ = true;
        job.pause(); // A fiber must not return.
    }

    void wait_for_turn() {
        waiting.push_back(this);
        ask_for_slice_();
    }

    std::function<void()> work_;
    std::function<void()> ask_for_slice_;
    bool is_done_ = false;
    emscripten_fiber_t fiber_{};
    alignas(16) std::array<std::byte, files::mebibyte> stack_;
    alignas(16) std::array<std::byte, files::mebibyte / 4> calls_; ///< Those under way while it is paused.
};

} // namespace

std::unique_ptr<platform::Job> start_in_slices(std::function<void()> work,
                                               std::function<void()> ask_for_slice) {
    return std::make_unique<SlicedJob>(std::move(work), std::move(ask_for_slice));
}

void pause_if_due() {
    if (running == nullptr || slice.calls_to_skip-- > 0) return;
    // Reading the clock costs more than the smallest steps of work, so a run of those skips some readings.
    constexpr double small_steps_milliseconds = 0.25;
    constexpr int most_skipped = 15;
    const double now = emscripten_get_now();
    const bool were_small = now - std::exchange(slice.last_reading, now) < small_steps_milliseconds;
    slice.stride = were_small ? std::min(slice.stride + 1, most_skipped) : 0;
    slice.calls_to_skip = slice.stride;
    if (now >= slice.end) running->pause();
}

EMSCRIPTEN_KEEPALIVE void run_slice() {
    if (waiting.empty()) return;
    alignas(16) static std::array<std::byte, 4096> calls;
    emscripten_fiber_init_from_current_context(&browser_fiber, calls.data(), calls.size());
    running = waiting.front();
    waiting.pop_front();
    slice = {.end = emscripten_get_now() + slice_milliseconds};
    running->go_on();
    running = nullptr;
}

} // namespace glassbox::web
