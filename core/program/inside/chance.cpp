// Each function that replaces one of the system's is declared with that one's symbol.
#include "program/inside/chance.hpp"

#include "glassbox/random/detail/c_rand.hpp"

#include <strings.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <cstring>
#include <initializer_list>

namespace overrides {

// 1. Random numbers and entropy follow the seed.

int rand() asm("rand");
void srand(unsigned seed) asm("srand");
long random() asm("random");
void srandom(unsigned seed) asm("srandom");
std::uint32_t entropy_below(std::uint32_t bound) asm("arc4random_uniform");
ssize_t getrandom(void* buffer, std::size_t size, unsigned flags) asm("getrandom");
int getentropy(void* buffer, std::size_t size) asm("getentropy");

namespace {

/// What each index of `noise` is for.
enum Purpose : std::uint8_t { Fraction, ProcessId, FirstEntropy };

std::atomic<std::uint32_t> next_entropy = FirstEntropy;

constinit glassbox::detail::GlibcRand glibc_rand(1);
constinit glassbox::detail::MsvcRand msvc_rand(1);
constinit glassbox::detail::MacosRand macos_rand(1);

std::uint32_t seed() {
    static const std::uint32_t given = setting("GLASSBOX_SEED");
    return given;
}

/// Unrelated bits for each seed and index: the finishing steps of SplitMix64.
std::uint64_t noise(std::uint32_t index) {
    std::uint64_t bits = (std::uint64_t{seed()} << 32U | index) + 0x9e3779b97f4a7c15U;
    bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31U;
}

} // namespace

std::uint32_t setting(const char* name) {
    const char* const digits = std::getenv(name);
    return digits == nullptr ? 0 : static_cast<std::uint32_t>(std::strtoul(digits, nullptr, 10));
}

int pretended_pid() {
    return static_cast<int>(1000 + (noise(ProcessId) % 30000));
}

long random() {
    return count_draw(static_cast<long>(glibc_rand.next()));
}

void srandom(unsigned seed) {
    glibc_rand = glassbox::detail::GlibcRand(seed);
}

int rand() {
    static const std::uint32_t library = setting("GLASSBOX_LIBRARY");
    if (library == 0) return static_cast<int>(random()); // glibc has one generator for both.
    return static_cast<int>(
        count_draw(static_cast<long>(library == 1 ? msvc_rand.next() : macos_rand.next())));
}

void srand(unsigned seed) {
    msvc_rand = glassbox::detail::MsvcRand(seed);
    macos_rand = glassbox::detail::MacosRand(seed);
    srandom(seed);
}

std::uint32_t entropy() {
    return static_cast<std::uint32_t>(noise(next_entropy++));
}

std::uint32_t entropy_below(std::uint32_t bound) {
    return static_cast<std::uint32_t>(count_draw(static_cast<long>(bound == 0 ? 0 : entropy() % bound)));
}

void fill(void* buffer, std::size_t size) {
    for (std::size_t at = 0; at < size; ++at) static_cast<char*>(buffer)[at] = static_cast<char>(entropy());
}

ssize_t getrandom(void* buffer, std::size_t size, unsigned /*flags*/) {
    fill(buffer, size);
    return static_cast<ssize_t>(size);
}

int getentropy(void* buffer, std::size_t size) {
    fill(buffer, size);
    return 0;
}

// 2. A clock that starts at the seed, and moves only with what the program does: a little at each look,
// so that a busy wait ends; by the length of each sleep, which returns at once; and with each line typed, so
// that a second game seeded from the time differs from the first.

time_t time(time_t* result) asm("time");
int gettimeofday(timeval* result, void* zone) asm("gettimeofday");
int timespec_get(timespec* result, int base) asm("timespec_get");
clock_t clock() asm("clock");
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
std::atomic<Nanoseconds> looks = 0;

} // namespace

Nanoseconds since_start() {
    const auto head_start = static_cast<Nanoseconds>(noise(Fraction) % (second / 2));
    // A program that keeps looking is waiting for the time to change, so the clock speeds up for it.
    const Nanoseconds step = each_look * std::clamp<Nanoseconds>((looks++ - 100) / 8, 1, 1000);
    return head_start + (passed += step) + lines_typed() * each_line;
}

timespec date() {
    const Nanoseconds since = since_start();
    return {.tv_sec = seed() + since / second, .tv_nsec = static_cast<long>(since % second)};
}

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

int timespec_get(timespec* result, int base) {
    *result = date();
    return base;
}

clock_t clock() {
    return static_cast<clock_t>(since_start() / (second / CLOCKS_PER_SEC));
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

bool is_console_command(const char* command) {
    for (const char* const name :
         {"cls", "clear", "pause", "color", "title", "mode", "chcp", "sleep", "timeout"})
        if (command != nullptr && strncasecmp(command, name, std::strlen(name)) == 0) return true;
    return false;
}

} // namespace overrides
