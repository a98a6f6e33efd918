#include "support/web/fiber.hpp"

namespace glassbox {
namespace {

emscripten_fiber_t browser_fiber;
Fiber* running = nullptr;

} // namespace

Fiber::Fiber(std::function<void()> work) : work_(std::move(work)) {
    const auto run_whole = [](void* /*unused*/) {
        running->work_();
        running->is_done_ = true;
        yield(); // A fiber must not return.
    };
    emscripten_fiber_init(&fiber_, run_whole, nullptr, stack_.data(), stack_.size(), calls_.data(),
                          calls_.size());
}

void Fiber::resume() {
    alignas(16) static std::array<std::byte, 4096> calls;
    emscripten_fiber_init_from_current_context(&browser_fiber, calls.data(), calls.size());
    running = this;
    emscripten_fiber_swap(&browser_fiber, &fiber_);
    running = nullptr;
}

bool Fiber::is_inside() {
    return running != nullptr;
}

void Fiber::yield() {
    emscripten_fiber_swap(&running->fiber_, &browser_fiber);
}

} // namespace glassbox
