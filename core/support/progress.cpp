#include "support/progress.hpp"

#include <algorithm>
#include <future>
#include <system_error>
#include <thread>
#include <vector>

namespace glassbox {

int default_threads() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, max_threads);
}

void run_workers(int threads, const std::function<void()>& work) {
    std::vector<std::future<void>> others;
    for (int started = 1; started < threads; ++started) {
        try {
            others.push_back(std::async(std::launch::async, std::cref(work)));
        } catch (const std::system_error&) {
            break;
        }
    }
    work();
    for (std::future<void>& other : others) other.get();
}

} // namespace glassbox
