// Work with a stack of its own, which can stop half-way and go on later. A thread in a browser needs headers
// that a file on disk or a course site does not send, so the compiler makes every function able to do this.
#pragma once

#include "support/files.hpp"

#include <emscripten/fiber.h>

#include <array>
#include <functional>

namespace glassbox {

/// Destroying it before it is done abandons its memory.
class Fiber {
public:
    explicit Fiber(std::function<void()> work);
    Fiber(const Fiber&) = delete;
    Fiber& operator=(const Fiber&) = delete;

    /// Runs the work until it yields or ends. Only a function that a script has called directly may do this.
    void resume();
    /// For the work to call.
    static void yield();

    [[nodiscard]] static bool is_inside();
    [[nodiscard]] bool is_done() const { return is_done_; }

private:
    std::function<void()> work_;
    bool is_done_ = false;
    emscripten_fiber_t fiber_{};
    alignas(16) std::array<std::byte, files::mebibyte> stack_;
    alignas(16) std::array<std::byte, files::mebibyte / 4> calls_; ///< Those under way while it is stopped.
};

} // namespace glassbox
