// The console as a program from Windows expects it, and the contents of variables that were never set.
#include "program/linux/inside/override.hpp"

#include <poll.h>
#include <stdio_ext.h>
#include <strings.h>
#include <termios.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <initializer_list>

namespace overrides {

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

[[gnu::used]] unsigned char stack_fill[16] asm("stack_fill");

[[gnu::constructor]] void choose_fill() {
    std::memset(stack_fill, static_cast<int>(setting("GLASSBOX_FILL")), sizeof stack_fill);
}

} // namespace

/// The commands of cmd.exe that games use take no shell. "pause" does not wait.
int system(const char* command) {
    static auto* const real = original<int(const char*)>("system");
    for (const char* const name : {"cls", "clear", "pause", "color", "title", "mode", "chcp"})
        if (command != nullptr && strncasecmp(command, name, std::strlen(name)) == 0)
            return std::fputs("\n", stdout) < 0 ? -1 : flush(stdout);
    return real(command);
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
