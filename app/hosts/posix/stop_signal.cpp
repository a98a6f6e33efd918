// Turns Ctrl+C and the system's request to stop into an orderly close, so that the games are saved.
#include "hosts/posix/pipe.hpp"
#include "hosts/system.hpp"

#include <poll.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <stop_token>
#include <tuple>

namespace glassbox::platform {
namespace {

std::atomic<int> caught = 0;
int no_input = -1;
Pipe doorbell;

// NOLINTBEGIN(bugprone-signal-handler): POSIX lists each of these calls as safe here.
void ring() {
    std::ignore = write(doorbell.into, "!", 1);
}

extern "C" void on_signal(int number) {
    // A closing terminal can send its signal twice, and a broken pipe sends one for every write.
    if (number == SIGINT || number == SIGTERM) std::signal(number, SIG_DFL);
    const int saved_errno = errno;
    caught = number;
    // A read that was waiting starts again after this handler, and then finds the end of input.
    dup2(no_input, STDIN_FILENO);
    ring();
    errno = saved_errno;
}
// NOLINTEND(bugprone-signal-handler)

} // namespace

void System::catch_stop_requests() {
    no_input = open("/dev/null", O_RDONLY | O_CLOEXEC);
    doorbell = open_pipe();
    for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGPIPE})
        if (std::signal(number, on_signal) == SIG_IGN) std::signal(number, SIG_IGN); // As under nohup.
}

bool System::stop_requested() const {
    return wants_to_stop_ || caught != 0;
}

void obey_stop_request() {
    if (caught == 0) return;
    std::signal(caught, SIG_DFL);
    std::raise(caught);
}

// A signal handler itself may call almost nothing, so a thread does the waking.
std::jthread on_stop_request(void (*wake)()) {
    return std::jthread([wake](const std::stop_token& done) {
        const std::stop_callback release(done, ring);
        pollfd rung{.fd = doorbell.from, .events = POLLIN};
        while (caught == 0 && !done.stop_requested()) poll(&rung, 1, -1);
        if (caught != 0) wake();
    });
}

} // namespace glassbox::platform
