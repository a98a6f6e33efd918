// The library that is linked into a traced program. Before each line it compares the program's globals, stack
// and heap with its own copy, and logs what has changed. GLASSBOX_LOG names the log's file.
//
// It runs between any two instructions and beside AddressSanitizer, so it compares memory with loops of its
// own.
#include "program/trace_log.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <stdio_ext.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

namespace tracer {

using namespace glassbox::program;
using Word = std::uint64_t;
using Pair [[gnu::vector_size(16), gnu::aligned(8), gnu::may_alias]] = Word;

// The C library's own allocator, which no sanitizer replaces.
void* system_malloc(std::size_t size) asm("__libc_malloc");
void* system_calloc(std::size_t count, std::size_t size) asm("__libc_calloc");
void* system_realloc(void* block, std::size_t size) asm("__libc_realloc");
void system_free(void* block) asm("__libc_free");
[[gnu::weak]] int hook_allocator(void (*allocated)(void*, std::size_t),
                                 void (*freed)(void*)) asm("__sanitizer_install_malloc_and_free_hooks");
[[gnu::weak]] void hook_death(void (*dying)()) asm("__sanitizer_set_death_callback");

namespace {

constexpr std::size_t stack_bytes = std::size_t{8} << 20U;
constexpr std::size_t max_regions = 4096;
constexpr std::size_t max_watched_words = 131'072;
// Past these, only each wait for input and one line in `sparse_step` are logged, so that hard work stays
// quick.
constexpr std::size_t entries_a_turn = 5'000'000;
constexpr std::size_t entries_a_run = 6'000'000;
constexpr std::size_t words_compared_a_turn = 1'500'000'000;
constexpr std::int64_t sparse_step = 100'000;

/// A copy holds each word XOR this, so that a fresh copy of zeros differs from all that a program holds.
constexpr Word disguise = 0x9e3779b97f4a7c15;

struct Region {
    Address start = 0;
    std::size_t words = 0;
    Word* copy = nullptr;
};

LogEntry* entries = nullptr; ///< Null while nothing is logged.
Region regions[max_regions];
std::size_t region_count = 0;
std::size_t watched_words = 0;
Address stack_end = 0;
Address outermost_frame = 0; ///< 0 until the program's first line.
Word* stack_copy = nullptr;
Word* registers_copy = nullptr; ///< Four bytes for each of the stack's, so every frame has room for its own.
std::size_t turn_start = 0;
std::size_t words_compared = 0;
bool is_sparse = false;
std::size_t output_logged = 0;
char output[std::size_t{1} << 16U];

// The assembly below uses these.
[[gnu::used]] std::int64_t lines_to_skip asm("lines_to_skip") = 0;
[[gnu::used]] Word last_line asm("last_line") = 0;
[[gnu::used]] Address last_frame asm("last_frame") = 0;
[[gnu::used]] Address last_code asm("last_code") = 0;

bool is_main_thread() {
    return stack_end - reinterpret_cast<Address>(__builtin_frame_address(0)) < stack_bytes;
}

void log(LogEntry::Kind kind, Word key, Word value) {
    if (entries == nullptr) return;
    const Word place = entries->value + 1;
    const bool is_full = place == max_log_entries - 1;
    entries[place] =
        is_full ? LogEntry{0, LogEntry::Gap, 1} : LogEntry{key & ~(Word{0xff} << 56U), kind, value};
    entries->value = place;
    if (is_full) entries = nullptr;
}

void compare(const Word* memory, Address start, std::size_t words, Word* copy) {
    constexpr std::size_t stride = 8;
    words_compared += words + stride;
    for (std::size_t first = 0; first < words; first += stride) {
        // Nearly always nothing has changed, which is quick to see for several words at once.
        if (first + stride <= words) {
            Pair changes{};
#pragma GCC unroll 4
            for (std::size_t at = 0; at < stride; at += 2)
                changes |= *reinterpret_cast<const Pair*>(memory + first + at) ^
                           *reinterpret_cast<const Pair*>(copy + first + at) ^ disguise;
            if ((changes[0] | changes[1]) == 0) continue;
        }
        for (std::size_t at = first; at < std::min(first + stride, words); ++at) {
            if (copy[at] == (memory[at] ^ disguise)) continue;
            copy[at] = memory[at] ^ disguise;
            log(LogEntry::Word, start + (8 * at), memory[at]);
        }
    }
}

void compare(Address start, std::size_t words, Word* copy) {
    compare(reinterpret_cast<const Word*>(start), start, words, copy); // NOLINT(performance-no-int-to-ptr)
}

void compare_stack(Address from, Address to) {
    compare(from, (to - from) / 8, stack_copy + ((from + stack_bytes - stack_end) / 8));
}

/// Logs what has been printed since the last call, and says whether that ends a line.
bool log_output() {
    const std::size_t pending = stdout->_IO_write_base == output ? __fpending(stdout) : 0;
    bool ends_line = false;
    for (std::size_t at = output_logged <= pending ? output_logged : 0; at < pending;) {
        Word bytes = 0;
        std::size_t count = 0;
        for (; count < 8 && at < pending; ++count, ++at) {
            bytes |= Word{static_cast<unsigned char>(output[at])} << (8 * count);
            ends_line = ends_line || output[at] == '\n';
        }
        if (!is_sparse) log(LogEntry::Text, count, bytes);
    }
    output_logged = pending;
    return ends_line;
}

void flush_output() {
    output_logged = 0;
    fflush_unlocked(stdout);
}

/// Logs the memory that has changed. Of a deep stack, only the two ends are watched.
void catch_up(Address stack_pointer) {
    for (std::size_t index = 0; index < region_count; ++index)
        compare(regions[index].start, regions[index].words, regions[index].copy);
    const Address top = outermost_frame + 16;
    const Address middle = std::min(stack_pointer + max_watched_bytes, top);
    compare_stack(stack_pointer, middle);
    compare_stack(std::max(middle, top - max_watched_bytes), top);
}

void watch(Address start, std::size_t size) {
    const std::size_t words = (std::min(size, max_watched_bytes) + (start % 8) + 7) / 8;
    if (region_count == max_regions || watched_words + words > max_watched_words) return;
    watched_words += words;
    regions[region_count++] = {start - (start % 8), words, static_cast<Word*>(system_calloc(words, 8))};
}

void note_allocation(void* block, std::size_t size) {
    if (entries == nullptr || outermost_frame == 0 || block == nullptr || !is_main_thread()) return;
    watch(reinterpret_cast<Address>(block), size);
    if (!is_sparse) log(LogEntry::Block, reinterpret_cast<Address>(block), size);
}

/// Any thread may free a block, so its region is only emptied here, and is removed by the main one.
void note_release(void* block) {
    for (std::size_t index = region_count; index-- > 0;) {
        Region& region = regions[index];
        if (region.start != reinterpret_cast<Address>(block)) continue;
        if (!is_main_thread()) return void(region.words = 0);
        const bool was_logged = region.words > 0 && region.copy[0] != 0;
        if (was_logged || !is_sparse) log(LogEntry::Free, region.start, 8 * region.words);
        watched_words -= region.words;
        system_free(region.copy);
        region = regions[--region_count];
        return;
    }
}

void log_after_gap() {
    log(LogEntry::Gap, 0, 0);
    log(LogEntry::Line, last_code, last_frame);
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
    if (!is_sparse && line != 0) log(LogEntry::Line, last_code, last_frame);
    if (entries == nullptr) return;

    if (line == 0) {
        turn_start = entries->value;
        words_compared = 0;
    }
    is_sparse = entries->value > std::min(turn_start + entries_a_turn, entries_a_run) ||
                words_compared > words_compared_a_turn;
    lines_to_skip = is_sparse ? sparse_step : 0;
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
