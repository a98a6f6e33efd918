#include "platform/desktop/stop_signal.hpp"

#include <atomic>
#include <csignal>

#ifdef __linux__
#include <semaphore.h>
#endif

namespace glassbox::desktop {
namespace {

std::atomic<bool> stop_requested = false;

#ifdef __linux__
sem_t alarm;

extern "C" void on_signal(int number) {
    std::signal(number, SIG_DFL);
    stop_requested = true;
    sem_post(&alarm); // NOLINT(bugprone-signal-handler): POSIX lists it as safe here.
}
#endif

} // namespace

StopSignal::StopSignal() {
#ifdef __linux__
    sem_init(&alarm, 0, 0);
    for (const int number : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(number, on_signal) == SIG_IGN) std::signal(number, SIG_IGN); // As under nohup.
#endif
}

bool StopSignal::requested() const {
    return stop_requested;
}

std::jthread StopSignal::notify([[maybe_unused]] void (*wake)()) const {
#ifdef __linux__
    return std::jthread([wake](const std::stop_token& done) {
        const std::stop_callback release(done, [] { sem_post(&alarm); });
        while (!stop_requested && !done.stop_requested()) sem_wait(&alarm);
        if (stop_requested) wake();
    });
#else
    return {};
#endif
}

} // namespace glassbox::desktop
