#pragma once

#include "platform/platform.hpp"

namespace glassbox::platform {

/// `Platform::start` for any system that has standard threads.
[[nodiscard]] std::unique_ptr<Job> start_thread(std::function<void()> work);

} // namespace glassbox::platform
