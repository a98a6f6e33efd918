// Entropy and the process id follow the seed, and random numbers are counted.
#include "program/linux/inside/override.hpp"

#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <atomic>
#include <cstdarg>
#include <cstdio>
#include <cstring>

namespace overrides {

int rand() asm("rand");
long random() asm("random");
std::uint32_t entropy() asm("arc4random");
std::uint32_t entropy_below(std::uint32_t bound) asm("arc4random_uniform");
void fill(void* buffer, std::size_t size) asm("arc4random_buf");
ssize_t getrandom(void* buffer, std::size_t size, unsigned flags) asm("getrandom");
int getentropy(void* buffer, std::size_t size) asm("getentropy");
unsigned random_device_value(void* device) asm("_ZNSt13random_device9_M_getvalEv");
int open(const char* path, int flags, ...) asm("open");
[[gnu::alias("open")]] int open64(const char* path, int flags, ...) asm("open64");
FILE* fopen(const char* path, const char* mode) asm("fopen");
[[gnu::alias("fopen")]] FILE* fopen64(const char* path, const char* mode) asm("fopen64");
pid_t getpid() asm("getpid");
int kill(pid_t process, int signal) asm("kill");

namespace {

std::atomic<std::uint32_t> next_entropy = FirstEntropy;

/// The count stops at a limit, so that a program that draws millions is not slowed.
void count_draw() {
    static std::atomic<int> left = 100'000;
    static const char* const path = std::getenv("GLASSBOX_DRAWS");
    static const int file = path != nullptr ? openat(AT_FDCWD, path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    if (left > 0) left -= write(file, ".", 1) == 1 ? 1 : left.load();
}

bool is_entropy_device(const char* path) {
    return path != nullptr &&
           (std::strcmp(path, "/dev/urandom") == 0 || std::strcmp(path, "/dev/random") == 0);
}

/// A file that is longer than any game will read.
int open_entropy() {
    const int file = static_cast<int>(syscall(SYS_memfd_create, "entropy", 0));
    char block[4096];
    for (off_t at = 0; at < off_t{256} * 1024; at += sizeof block) {
        fill(block, sizeof block);
        if (pwrite(file, block, sizeof block, at) < 0) break;
    }
    return file;
}

pid_t real_pid() {
    return static_cast<pid_t>(syscall(SYS_getpid));
}

const pid_t first_pid = real_pid();

pid_t pretended_pid() {
    return static_cast<pid_t>(1000 + noise(ProcessId) % 30000);
}

} // namespace

long random() {
    static auto* const real = original<long()>("random");
    count_draw();
    return real();
}

int rand() {
    return static_cast<int>(random()); // The C library has one generator for both.
}

std::uint32_t entropy() {
    return static_cast<std::uint32_t>(noise(next_entropy++));
}

std::uint32_t entropy_below(std::uint32_t bound) {
    count_draw();
    return bound == 0 ? 0 : entropy() % bound;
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

unsigned random_device_value(void* /*device*/) {
    return entropy();
}

int open(const char* path, int flags, ...) {
    if (is_entropy_device(path)) return open_entropy();
    std::va_list rest;
    va_start(rest, flags);
    const bool has_mode = (flags & O_CREAT) != 0 || (flags & O_TMPFILE) == O_TMPFILE;
    const mode_t mode = has_mode ? va_arg(rest, mode_t) : 0;
    va_end(rest);
    return openat(AT_FDCWD, path, flags, mode);
}

FILE* fopen(const char* path, const char* mode) {
    static auto* const real = original<FILE*(const char*, const char*)>("fopen");
    return is_entropy_device(path) ? fdopen(open_entropy(), mode) : real(path, mode);
}

/// A forked child keeps its real id, so that it can tell itself from its parent.
pid_t getpid() {
    return real_pid() == first_pid ? pretended_pid() : real_pid();
}

/// The pretended id must never reach the kernel, where it may be another process's.
int kill(pid_t process, int signal) {
    if (std::abs(process) == pretended_pid()) process = process < 0 ? -first_pid : first_pid;
    return static_cast<int>(syscall(SYS_kill, process, signal));
}

} // namespace overrides
