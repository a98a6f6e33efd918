#include "platform/desktop/stop_signal.hpp"

#include <semaphore.h>

#include <atomic>
#include <csignal>

namespace glassbox::desktop {
namespace {

std::atomic<int> caught = 0;
sem_t doorbell;

// NOLINTBEGIN(bugprone-signal-handler): POSIX lists each of these calls as safe here.
extern "C" void on_signal(int number) {
    std::signal(number, SIG_DFL);
    caught = number;
    sem_post(&doorbell);
}
// NOLINTEND(bugprone-signal-handler)

} // namespace

void catch_stop_signals() {
    sem_init(&doorbell, 0, 0);
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(number, on_signal) == SIG_IGN) std::signal(number, SIG_IGN); // As under nohup.
}

bool has_stop_signal() {
    return caught != 0;
}

std::jthread on_stop_signal(void (*wake)()) {
    return std::jthread([wake](const std::stop_token& done) {
        const std::stop_callback release(done, [] { sem_post(&doorbell); });
        while (!has_stop_signal() && !done.stop_requested()) sem_wait(&doorbell);
        if (has_stop_signal()) wake();
    });
}

} // namespace glassbox::desktop
