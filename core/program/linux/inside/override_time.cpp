// A clock that starts at the seed, and moves only with what the program does: a little at each look,
// so that a busy wait ends; by the length of each sleep, which returns at once; and with each line typed, so
// that a second game seeded from the time differs from the first.
#include "program/linux/inside/override.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include <atomic>
#include <ctime>

namespace overrides {

using Nanoseconds = std::int64_t;

time_t time(time_t* result) asm("time");
int gettimeofday(timeval* result, void* zone) asm("gettimeofday");
int clock_gettime(clockid_t kind, timespec* result) asm("clock_gettime");
int timespec_get(timespec* result, int base) asm("timespec_get");
clock_t clock() asm("clock");
Nanoseconds steady_clock_now() asm("_ZNSt6chrono3_V212steady_clock3nowEv");
unsigned sleep(unsigned seconds) asm("sleep");
int usleep(useconds_t microseconds) asm("usleep");
int nanosleep(const timespec* length, timespec* left) asm("nanosleep");
int clock_nanosleep(clockid_t kind, int flags, const timespec* length, timespec* left) asm("clock_nanosleep");

namespace {

constexpr Nanoseconds microsecond = 1000;
constexpr Nanoseconds second = 1'000'000'000;
constexpr Nanoseconds each_look = 10 * microsecond;
constexpr Nanoseconds each_line = second;

std::atomic<Nanoseconds> passed = 0;

const volatile std::uint32_t* map_lines_typed() {
    static const std::uint32_t none = 0;
    const char* const path = std::getenv("GLASSBOX_LINES_TYPED");
    const int file = path != nullptr ? openat(AT_FDCWD, path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0) return &none;
    const void* const count = mmap(nullptr, sizeof none, PROT_READ, MAP_SHARED, file, 0);
    close(file);
    return count != MAP_FAILED ? static_cast<const std::uint32_t*>(count) : &none;
}

Nanoseconds since_start() {
    static const volatile std::uint32_t* const lines_typed = map_lines_typed();
    const auto head_start = static_cast<Nanoseconds>(noise(Fraction) % (second / 2));
    return head_start + (passed += each_look) + *lines_typed * each_line;
}

timespec date() {
    const Nanoseconds since = since_start();
    return {.tv_sec = seed() + since / second, .tv_nsec = since % second};
}

} // namespace

time_t time(time_t* result) {
    const time_t now = date().tv_sec;
    if (result != nullptr) *result = now;
    return now;
}

int gettimeofday(timeval* result, void* /*zone*/) {
    const timespec now = date();
    if (result != nullptr) *result = {.tv_sec = now.tv_sec, .tv_usec = now.tv_nsec / microsecond};
    return 0;
}

/// The monotonic clocks stay real here, because run-times build their own waits on them.
int clock_gettime(clockid_t kind, timespec* result) {
    static auto* const real = original<int(clockid_t, timespec*)>("clock_gettime");
    if (kind != CLOCK_REALTIME && kind != CLOCK_REALTIME_COARSE) return real(kind, result);
    *result = date();
    return 0;
}

int timespec_get(timespec* result, int base) {
    *result = date();
    return base;
}

clock_t clock() {
    return since_start() / (second / CLOCKS_PER_SEC);
}

Nanoseconds steady_clock_now() {
    return since_start();
}

unsigned sleep(unsigned seconds) {
    passed += seconds * second;
    return 0;
}

int usleep(useconds_t microseconds) {
    passed += microseconds * microsecond;
    return 0;
}

int nanosleep(const timespec* length, timespec* /*left*/) {
    passed += length->tv_sec * second + length->tv_nsec;
    return 0;
}

int clock_nanosleep(clockid_t /*kind*/, int flags, const timespec* length, timespec* left) {
    return flags == TIMER_ABSTIME ? 0 : overrides::nanosleep(length, left);
}

} // namespace overrides
