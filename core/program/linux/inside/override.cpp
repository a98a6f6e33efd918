// The library that is preloaded into a student's program, with inside/chance.cpp. It stands in for Linux's
// own sources of chance and time, and for what the program expects of Windows. Each function that replaces
// one of the system's is declared with that one's symbol.
//
// GLASSBOX_LINES_TYPED names a file with that count, and GLASSBOX_DRAWS one that grows by a byte for each
// random number.
#include "program/inside/chance.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <poll.h>
#include <stdio_ext.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <termios.h>
#include <unistd.h>

#include <atomic>
#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace overrides {
namespace {

/// The function that one of ours hides.
template <class Function>
Function* original(const char* symbol) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

} // namespace

// 1. Entropy and the process id follow the seed, and random numbers are counted.

[[gnu::weak]] void note_draw(long value) asm("glassbox_note_draw"); ///< The tracer's, if there is one.
unsigned random_device_value(void* device) asm("_ZNSt13random_device9_M_getvalEv");
int open(const char* path, int flags, ...) asm("open");
[[gnu::alias("open")]] int open64(const char* path, int flags, ...) asm("open64");
FILE* fopen(const char* path, const char* mode) asm("fopen");
[[gnu::alias("fopen")]] FILE* fopen64(const char* path, const char* mode) asm("fopen64");
pid_t getpid() asm("getpid");
int kill(pid_t process, int signal) asm("kill");

namespace {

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

} // namespace

/// The count stops at a limit, so that a program that draws millions is not slowed.
long count_draw(long value) {
    if (note_draw != nullptr) note_draw(value);
    static std::atomic<int> left = 100'000;
    static const char* const path = std::getenv("GLASSBOX_DRAWS");
    static const int file = path != nullptr ? openat(AT_FDCWD, path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
    if (left > 0) left -= write(file, ".", 1) == 1 ? 1 : left.load();
    return value;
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

// 2. The clocks.

int clock_gettime(clockid_t kind, timespec* result) asm("clock_gettime");
Nanoseconds steady_clock_now() asm("_ZNSt6chrono3_V212steady_clock3nowEv");

namespace {

const volatile std::uint32_t* map_lines_typed() {
    static const std::uint32_t none = 0;
    const char* const path = std::getenv("GLASSBOX_LINES_TYPED");
    const int file = path != nullptr ? openat(AT_FDCWD, path, O_RDONLY | O_CLOEXEC) : -1;
    if (file < 0) return &none;
    const void* const count = mmap(nullptr, sizeof none, PROT_READ, MAP_SHARED, file, 0);
    close(file);
    return count != MAP_FAILED ? static_cast<const std::uint32_t*>(count) : &none;
}

} // namespace

std::uint32_t lines_typed() {
    static const volatile std::uint32_t* const count = map_lines_typed();
    return *count;
}

/// The monotonic clocks stay real here, because run-times build their own waits on them.
int clock_gettime(clockid_t kind, timespec* result) {
    static auto* const real = original<int(clockid_t, timespec*)>("clock_gettime");
    if (kind != CLOCK_REALTIME && kind != CLOCK_REALTIME_COARSE) return real(kind, result);
    *result = date();
    return 0;
}

Nanoseconds steady_clock_now() {
    return since_start();
}

// 3. The console as a program from Windows expects it, and the contents of variables that were never set.

int system(const char* command) asm("system");
int flush(FILE* stream) asm("fflush");
int read_key() asm("_getch");
int read_and_show_key() asm("_getche");
int has_key() asm("_kbhit");
void start_profiling() asm("__monstartup");
[[gnu::alias("__monstartup")]] void end_profiling() asm("_mcleanup");

namespace {

/// While it lives, keys arrive one by one and Enter is a carriage return.
class SingleKeys {
public:
    SingleKeys() {
        flush(stdout);
        tcgetattr(STDIN_FILENO, &before_);
        termios raw = before_;
        raw.c_lflag &= ~(ICANON | ECHO);
        raw.c_iflag &= ~ICRNL;
        tcsetattr(STDIN_FILENO, TCSANOW, &raw);
    }
    SingleKeys(const SingleKeys&) = delete;
    SingleKeys& operator=(const SingleKeys&) = delete;
    ~SingleKeys() { tcsetattr(STDIN_FILENO, TCSANOW, &before_); }

private:
    termios before_{};
};

int idle_looks = 0;

[[gnu::used]] std::uint32_t stack_fill[4] asm("stack_fill");

[[gnu::constructor]] void choose_fill() {
    const std::uint32_t fill = setting("GLASSBOX_FILL"); // A byte, or 256 to make each int 1.
    for (std::uint32_t& word : stack_fill) word = fill == 256 ? 1 : fill * 0x01010101U;
}

} // namespace

int system(const char* command) {
    static auto* const real = original<int(const char*)>("system");
    if (!is_console_command(command)) return real(command);
    return std::fputs("\n", stdout) < 0 ? -1 : flush(stdout);
}

/// On Windows, flushing the input drops the rest of the line.
int flush(FILE* stream) {
    static auto* const real = original<int(FILE*)>("fflush");
    if (stream != stdin) return real(stream);
    __fpurge(stream);
    return 0;
}

int read_key() {
    const SingleKeys mode;
    idle_looks = 0;
    unsigned char key = 0;
    return read(STDIN_FILENO, &key, 1) == 1 ? key : EOF;
}

int read_and_show_key() {
    return std::putchar(read_key());
}

/// A program that keeps looking for a key is waiting for one, so after a few looks this waits too.
int has_key() {
    const SingleKeys mode;
    pollfd keyboard = {.fd = STDIN_FILENO, .events = POLLIN};
    return poll(&keyboard, 1, ++idle_looks > 3 ? -1 : 0) > 0 ? 1 : 0;
}

// With -pg -mfentry, each function calls __fentry__ before it makes its frame. Ours fills the 4 KiB in which
// that frame will lie. It is in assembly because it may touch neither the stack nor the function's arguments.
#ifdef __x86_64__
asm(R"(
    .pushsection .text
    .globl __fentry__
    .type __fentry__, @function
__fentry__:
    movdqu stack_fill(%rip), %xmm15
    lea -4096(%rsp), %r11
1:  movdqu %xmm15, (%r11)
    movdqu %xmm15, 16(%r11)
    add $32, %r11
    cmp %rsp, %r11
    jb 1b
    ret
    .popsection
)");
#endif

/// -pg would also start the profiler.
void start_profiling() {}

} // namespace overrides
