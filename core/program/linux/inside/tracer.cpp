// The library that is linked into a traced program on Linux. GLASSBOX_LOG names the log's file.
#include "program/inside/logger.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <stdio_ext.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace tracer {

void* system_malloc(std::size_t size) asm("__libc_malloc");
void* system_realloc(void* block, std::size_t size) asm("__libc_realloc");
[[gnu::weak]] int hook_allocator(void (*allocated)(void*, std::size_t),
                                 void (*freed)(void*)) asm("__sanitizer_install_malloc_and_free_hooks");
[[gnu::weak]] void hook_death(void (*dying)()) asm("__sanitizer_set_death_callback");

namespace {

Word* registers_copy = nullptr; ///< Four bytes for each of the stack's, so every frame has room for its own.
std::size_t output_logged = 0;
char output[std::size_t{1} << 16U];

bool is_main_thread() {
    return stack_end - reinterpret_cast<Address>(__builtin_frame_address(0)) < stack_bytes;
}

/// Logs what has been printed since the last call, and says whether that ends a line.
bool log_output() {
    const std::size_t pending = stdout->_IO_write_base == output ? __fpending(stdout) : 0;
    const std::size_t from = output_logged <= pending ? output_logged : 0;
    output_logged = pending;
    log_text(output + from, pending - from);
    for (std::size_t at = from; at < pending; ++at)
        if (output[at] == '\n') return true;
    return false;
}

void flush_output() {
    output_logged = 0;
    fflush_unlocked(stdout);
}

/// `line` is 0 before a call that may wait for input. The line that is running then goes on.
[[gnu::used]] void step(Word line, const Word* registers) asm("log_step");
void step(Word line, const Word* registers) {
    if (entries == nullptr) setvbuf(stdout, nullptr, _IOLBF, 0);
    if (entries == nullptr) return void(lines_to_skip = INT64_MAX);
    if (!is_main_thread() || stack_end - last_frame > stack_bytes) return;
    outermost_frame = std::max(outermost_frame, last_frame);
    // As on a terminal, text appears at the end of its line, or when input is wanted.
    if (log_output() || line == 0) flush_output();
    if (is_sparse) log_after_gap();
    catch_up(registers[logged_registers.size() - 1]);
    compare(registers, register_address(last_frame, 0), logged_registers.size(),
            registers_copy + ((last_frame + stack_bytes - stack_end) / 2));
    end_step(line == 0);
}

/// The line on which a sanitizer stops the program is logged even among lines that are left out.
void note_death() {
    if (log_output() || is_sparse) flush_output();
    if (!is_sparse) return;
    log_after_gap();
    catch_up(last_frame - std::min<Address>(4096, stack_bytes - (stack_end - last_frame)));
}

void* map(std::size_t size, int flags, int file) {
    void* const memory = mmap(nullptr, size, PROT_READ | PROT_WRITE, flags, file, 0);
    return memory == MAP_FAILED ? nullptr : memory;
}

[[gnu::constructor]] void begin() {
    const char* const path = std::getenv("GLASSBOX_LOG");
    const int file = path != nullptr ? openat(AT_FDCWD, path, O_RDWR | O_CLOEXEC) : -1;
    stack_end = (reinterpret_cast<Address>(__builtin_frame_address(0)) + 4096) & ~Address{7};
    stack_copy = static_cast<Word*>(map(6 * stack_bytes, MAP_PRIVATE | MAP_ANONYMOUS, -1));
    registers_copy = stack_copy + (stack_bytes / 8);
    if (stack_copy != nullptr)
        entries = static_cast<LogEntry*>(map(max_log_entries * sizeof(LogEntry), MAP_SHARED, file));
    close(file);
    if (entries == nullptr) return;
    for (Word place = 1; place <= entries->value; ++place) watch(entries[place].key, entries[place].value);

    // Output waits here until the next line, so that it can be put down to the line that printed it.
    setvbuf(stdout, output, _IOFBF, sizeof output);
    pthread_atfork(nullptr, nullptr, [] { entries = nullptr; });
    if (hook_allocator != nullptr) hook_allocator(note_allocation, note_release);
    if (hook_death != nullptr) hook_death(note_death);
}

} // namespace

/// override.cpp calls this.
void note_draw(long value) asm("glassbox_note_draw");
void note_draw(long value) {
    if (!is_sparse && is_main_thread()) log(LogEntry::Draw, 0, value);
}

/// endl comes here, in the middle of a line of source.
int flush(FILE* stream) asm("fflush");
int flush(FILE* stream) {
    if (stream == nullptr || stream == stdout) {
        if (is_main_thread()) log_output();
        output_logged = 0;
    }
    return fflush_unlocked(stream);
}

/// cout must go on writing to stdout, where its text is seen.
bool sync_with_stdio(bool wanted) asm("_ZNSt8ios_base15sync_with_stdioEb");
bool sync_with_stdio(bool /*wanted*/) {
    return true;
}

// These four are used only where AddressSanitizer, whose own come first, is missing.

void* malloc(std::size_t size) asm("malloc");
void* calloc(std::size_t count, std::size_t size) asm("calloc");
void* realloc(void* block, std::size_t size) asm("realloc");
void free(void* block) asm("free");

void* malloc(std::size_t size) {
    void* const block = system_malloc(size);
    note_allocation(block, size);
    return block;
}

void* calloc(std::size_t count, std::size_t size) {
    void* const block = system_calloc(count, size);
    note_allocation(block, count * size);
    return block;
}

void* realloc(void* block, std::size_t size) {
    note_release(block);
    void* const moved = system_realloc(block, size);
    note_allocation(moved, size);
    return moved;
}

void free(void* block) {
    note_release(block);
    system_free(block);
}

// The program pushes a number for its line and calls this, which changes no register and no flag. It is quick
// where the line and the frame are still the same, or where lines are being left out.
#ifdef __x86_64__
asm(R"(
    .pushsection .text
    .globl glassbox_line
    .type glassbox_line, @function
glassbox_line:
    pushfq
    push %rdi
    mov 24(%rsp), %rdi
    test %rdi, %rdi
    jz 2f
    cmp last_line(%rip), %rdi
    jne 1f
    cmp last_frame(%rip), %rbp
    je 3f
1:  mov %rdi, last_line(%rip)
    mov %rbp, last_frame(%rip)
    pushq 16(%rsp)
    popq last_code(%rip)
    decq lines_to_skip(%rip)
    jns 3f
2:  .irp register, rax, rcx, rdx, rsi, r8, r9, r10, r11
    push %\register
    .endr
    lea 96(%rsp), %rax
    .irp register, rax, r15, r14, r13, r12, rbx
    push %\register
    .endr
    mov %rsp, %rsi
    mov %rsp, %rbx
    sub $256, %rsp
    and $-16, %rsp
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    movaps %xmm\number, 16*\number(%rsp)
    .endr
    call log_step
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    movaps 16*\number(%rsp), %xmm\number
    .endr
    mov %rbx, %rsp
    pop %rbx
    add $40, %rsp
    .irp register, r11, r10, r9, r8, rsi, rdx, rcx, rax
    pop %\register
    .endr
3:  pop %rdi
    popfq
    ret $8
    .popsection
)");
#endif

} // namespace tracer
