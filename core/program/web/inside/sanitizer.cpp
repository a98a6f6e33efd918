// The sanitizers' libraries do not exist for this target, but the compiler's half of them does. It leaves
// marked gaps between variables and calls us at each access, so this is all that they need.
//
// Each 8 bytes of memory have a byte of shadow: 0 if all may be used, N if the first N may, or a negative
// mark.
#include "program/web/inside/runtime.hpp"

#include <algorithm>

namespace tracer {
namespace {

enum Mark : std::int8_t {
    OutOfScope = -0x08, // The compiler chooses this one, and the stack's others.
    Global = -0x07,
    Heap = -0x06,
    BlockStart = -0x05,
    Freed = -0x03,
    Stack = -0x0f,
};

/// Marks `size` bytes as usable, and the rest up to `end` as a gap. `start` is a multiple of 8.
void mark(std::uintptr_t start, std::size_t size, std::uintptr_t end, Mark gap) {
    __builtin_memset(at(start / 8), 0, size / 8);
    __builtin_memset(at((start + size) / 8), gap, (end / 8) - ((start + size) / 8));
    if (size % 8 != 0) *at((start + size) / 8) = static_cast<std::int8_t>(size % 8);
}

[[noreturn]] void stop_undefined(const char* what) {
    mailbox().reply.is_undefined = true;
    stop(Status::Crashed, "%s", what);
}

[[noreturn, gnu::noinline]] void report(std::uintptr_t address) {
    if (address < stack_start || address >= memory_bytes)
        stop(Status::Crashed, "crashed with a segmentation fault (SIGSEGV)");
    if (*at(address / 8) == Freed) stop_undefined("used memory that it had freed");
    if (*at(address / 8) == OutOfScope) stop_undefined("used a variable after the end of its block");
    stop_undefined("went outside the bounds of an array or a variable");
}

[[gnu::always_inline]] inline void check_byte(std::uintptr_t address) {
    if (address - stack_start >= memory_bytes - stack_start) report(address);
    const std::int8_t usable = *at(address / 8);
    if (usable != 0 && static_cast<std::int8_t>(address % 8) >= usable) report(address);
}

template <std::size_t Size>
[[gnu::always_inline]] inline void check(std::uintptr_t address) {
    burn(1);
    check_byte(address + Size - 1);
}

} // namespace

void stop(Status status, const char* format, ...) {
    mailbox().request.fuel = INT32_MAX;
    mailbox().reply.status = status;
    note_stop();
    std::va_list rest;
    va_start(rest, format);
    static decltype(Mailbox::Reply::fault) words; // The library may not write to the mailbox.
    std::vsnprintf(words.data(), words.size(), format, rest);
    va_end(rest);
    mailbox().reply.fault = words;
    __builtin_trap();
}

// 1. Accesses. instrument.cpp puts calls of the exported functions into the libraries, so that scanf, strcpy
// and their like are checked too.

#define GLASSBOX_CHECK(size)                                                                                 \
    void load_##size(std::uintptr_t address) asm("__asan_load" #size);                                       \
    [[gnu::alias("__asan_load" #size)]] void store_##size(std::uintptr_t address) asm("__asan_store" #size); \
    void load_##size(std::uintptr_t address) {                                                               \
        check<size>(address);                                                                                \
    }
GLASSBOX_CHECK(1)
GLASSBOX_CHECK(2)
GLASSBOX_CHECK(4)
GLASSBOX_CHECK(8)
GLASSBOX_CHECK(16)

void check_range(std::uintptr_t start, std::size_t size) asm("__asan_loadN");
[[gnu::alias("__asan_loadN")]] void check_stored_range(std::uintptr_t start,
                                                       std::size_t size) asm("__asan_storeN");
void* copy(void* to, const void* from, std::size_t size) asm("__asan_memmove");
[[gnu::alias("__asan_memmove")]] void* copy_apart(void* to, const void* from,
                                                  std::size_t size) asm("__asan_memcpy");
void* set(void* to, int byte, std::size_t size) asm("__asan_memset");

void check_range(std::uintptr_t start, std::size_t size) {
    for (std::size_t offset = 0; offset < size; offset += 8) check_byte(start + offset);
    if (size > 0) check_byte(start + size - 1);
    burn(static_cast<std::int32_t>(1 + (size / 64)));
}

void* copy(void* to, const void* from, std::size_t size) {
    check_range(reinterpret_cast<std::uintptr_t>(from), size);
    check_range(reinterpret_cast<std::uintptr_t>(to), size);
    return __builtin_memmove(to, from, size);
}

void* set(void* to, int byte, std::size_t size) {
    check_range(reinterpret_cast<std::uintptr_t>(to), size);
    return __builtin_memset(to, byte, size);
}

[[clang::export_name("before_load")]] std::uintptr_t before_load(std::uintptr_t address, std::size_t offset) {
    check<1>(address + offset);
    return address;
}

[[clang::export_name("store")]] void store(std::uintptr_t address, int byte, std::size_t offset) {
    check<1>(address + offset);
    *at(address + offset) = static_cast<std::int8_t>(byte);
}

[[clang::export_name("copy")]] void copy_in_library(void* to, const void* from, std::size_t size) {
    copy(to, from, size);
}

/// A number that was given in place of its address, with the & left out, would be stored to unseen.
int scan(FILE* file, const char* format, std::va_list places) asm("__wrap_vfscanf");
int real_scan(FILE* file, const char* format, std::va_list places) asm("__real_vfscanf");
int scan(FILE* file, const char* format, std::va_list places) {
    std::va_list rest;
    va_copy(rest, places);
    const int stored = real_scan(file, format, places);
    for (std::string_view left = format; stored != EOF && left.contains('%');) {
        left.remove_prefix(left.find('%') + 1);
        if (left.empty() || left.contains('[')) break; // A set may hold a % of its own.
        if (left[0] != '%' && left[0] != '*') check_byte(va_arg(rest, std::uintptr_t));
        left.remove_prefix(1);
    }
    va_end(rest);
    return stored;
}

// 2. The stack and the globals.

struct GlobalVariable {
    std::uintptr_t start;
    std::size_t size;
    std::size_t size_with_gap;
    std::array<std::uintptr_t, 5> unused;
};

void mark_globals(const GlobalVariable* first, std::size_t count) asm("__asan_register_globals");
void mark_array(std::uintptr_t start, std::size_t size) asm("__asan_alloca_poison");
void forget_arrays(std::uintptr_t top, std::uintptr_t bottom) asm("__asan_allocas_unpoison");
void begin_scope(std::uintptr_t start, std::size_t size) asm("__asan_unpoison_stack_memory");
void end_scope(std::uintptr_t start, std::size_t size) asm("__asan_poison_stack_memory");
void ignore() asm("__asan_init");
[[gnu::alias("__asan_init")]] void ignore_version() asm("__asan_version_mismatch_check_v8");
void ignore_globals(const GlobalVariable* first, std::size_t count) asm("__asan_unregister_globals");
// The C++ library checks its own indexes, so a container's spare room needs no marks.
void ignore_vector(int, int, int, int) asm("__sanitizer_annotate_contiguous_container");
void ignore_deque(int, int, int, int, int, int) asm("__sanitizer_annotate_double_ended_contiguous_container");
void ignore_length(const std::size_t* length) asm("__asan_poison_cxx_array_cookie");
std::size_t read_length(const std::size_t* length) asm("__asan_load_cxx_array_cookie");

void mark_globals(const GlobalVariable* first, std::size_t count) {
    for (const GlobalVariable& global : std::span(first, count))
        mark(global.start, global.size, global.start + global.size_with_gap, Global);
}

/// For an array whose length is a variable. The compiler leaves this much room on each side.
void mark_array(std::uintptr_t start, std::size_t size) {
    constexpr std::size_t gap = 32;
    mark(start - gap, 0, start, Stack);
    mark(start, size, ((start + size + gap - 1) / gap * gap) + gap, Stack);
}

void forget_arrays(std::uintptr_t top, std::uintptr_t bottom) {
    if (top != 0 && top < bottom) mark(top, (bottom - top) / 8 * 8, bottom, Stack);
}

void forget_stack() {
    forget_arrays(reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0)), stack_start + stack_bytes);
}

void begin_scope(std::uintptr_t start, std::size_t size) {
    mark(start, size, start + size, Stack);
}

void end_scope(std::uintptr_t start, std::size_t size) {
    mark(start, 0, start + size, OutOfScope);
}

void ignore() {}
void ignore_globals(const GlobalVariable* /*first*/, std::size_t /*count*/) {}
void ignore_vector(int, int, int, int) {}
void ignore_deque(int, int, int, int, int, int) {}
void ignore_length(const std::size_t* /*length*/) {}

std::size_t read_length(const std::size_t* length) {
    return *length;
}

// 3. The heap. A block has a gap on each side, and its size is in the first.

void* allocate(std::size_t size) asm("__wrap_malloc");
void* allocate_zeros(std::size_t count, std::size_t size) asm("__wrap_calloc");
void* reallocate(void* block, std::size_t size) asm("__wrap_realloc");
void release(void* block) asm("__wrap_free");
void* real_allocate(std::size_t size) asm("__real_malloc");
void real_release(void* block) asm("__real_free");
extern char first_heap_end asm("__heap_end");

namespace {

constexpr std::size_t heap_gap = 16;
std::size_t heap_used = 0;
std::array<void*, 256> quarantine; ///< Small blocks stay marked as freed for a while.
std::size_t next_in_quarantine = 0;

std::size_t with_gaps(std::size_t size) {
    return ((size + 7) / 8 * 8) + (2 * heap_gap);
}

std::size_t& size_of(void* block) {
    return static_cast<std::size_t*>(block)[-1];
}

} // namespace

void* allocate(std::size_t size) {
    heap_used += with_gaps(size);
    if (std::max(size, heap_used) > max_heap_bytes)
        stop(Status::OverLimit, "used more than %zu MiB of memory", max_heap_bytes >> 20U);
    const auto start = reinterpret_cast<std::uintptr_t>(real_allocate(with_gaps(size)));
    if (start == 0) stop(Status::Interrupted, "used more memory than this browser gives");
    void* const block = at(start + heap_gap);
    mark(start, 0, start + heap_gap, BlockStart);
    mark(start + heap_gap, size, start + with_gaps(size), Heap);
    size_of(block) = size;
    burn(static_cast<std::int32_t>(10 + (size / 256)));
    if (size > 0) note_block(block, size);
    return __builtin_memset(block, fill_byte, std::min<std::size_t>(size, 4096));
}

void* allocate_zeros(std::size_t count, std::size_t size) {
    const auto all = static_cast<std::size_t>(std::min<std::uint64_t>(std::uint64_t{count} * size, SIZE_MAX));
    return __builtin_memset(allocate(all), 0, all);
}

void* reallocate(void* block, std::size_t size) {
    void* const moved = allocate(size);
    if (block != nullptr) copy(moved, block, std::min(size, size_of(block)));
    release(block);
    return moved;
}

void release(void* block) {
    auto address = reinterpret_cast<std::uintptr_t>(block);
    if (block == nullptr) return;
    if (address >= memory_bytes || address % 8 != 0 || *at((address / 8) - 1) != BlockStart)
        stop_undefined("freed memory twice, or memory that it had not allocated");
    note_block(block, 0);
    heap_used -= with_gaps(size_of(block));
    mark(address - heap_gap, 0, address - heap_gap + with_gaps(size_of(block)), Freed);
    if (size_of(block) <= max_watched_bytes)
        std::swap(block, quarantine[next_in_quarantine++ % quarantine.size()]);
    if (block == nullptr) return;
    address = reinterpret_cast<std::uintptr_t>(block) - heap_gap;
    forget_arrays(address, address + with_gaps(size_of(block)));
    real_release(at(address));
}

/// The memory may have grown in an earlier run, and is then used again.
void* grow_heap(std::intptr_t size) asm("sbrk");
void* grow_heap(std::intptr_t size) {
    static std::uintptr_t grown = 0;
    const std::uintptr_t start = reinterpret_cast<std::uintptr_t>(&first_heap_end) + grown;
    const std::size_t pages = (start + size + 0xffff) >> 16U;
    const std::size_t have = __builtin_wasm_memory_size(0);
    if (pages > have && __builtin_wasm_memory_grow(0, pages - have) == SIZE_MAX) return at(UINTPTR_MAX);
    grown += size;
    return __builtin_memset(at(start), 0, std::min<std::size_t>(size, (have << 16U) - start));
}

/// Every block is aligned enough for any type that this target has.
int allocate_aligned(void** block, std::size_t alignment, std::size_t size) asm("__wrap_posix_memalign");
int allocate_aligned(void** block, std::size_t /*alignment*/, std::size_t size) {
    *block = allocate(size);
    return 0;
}

void* allocate_aligned(std::size_t alignment, std::size_t size) asm("__wrap_aligned_alloc");
void* allocate_aligned(std::size_t /*alignment*/, std::size_t size) {
    return allocate(size);
}

// 4. The compiler's own checks, and the C++ library's.

struct BoundsCheck {
    struct TypeName {
        std::uint16_t kind;
        std::uint16_t width; ///< Twice the logarithm of an integer's bits, and 1 more if it is signed.
        char name[1];
    };

    std::array<std::uintptr_t, 3> place;
    const TypeName* array;
    const TypeName* index;
};

[[noreturn]] void fail_bounds(const BoundsCheck* check,
                              std::int32_t index) asm("__ubsan_handle_out_of_bounds_abort");
[[noreturn]] void fail_division(const void* check, int left,
                                int right) asm("__ubsan_handle_divrem_overflow_abort");
[[noreturn]] void fail_precondition(const char* message) asm("glassbox_fail_precondition");

void fail_bounds(const BoundsCheck* check, std::int32_t index) {
    // A wide index comes by its address, and a narrow one without its sign.
    const unsigned bits = 1U << (check->index->width / 2U);
    if (bits > 32) index = *reinterpret_cast<const std::int32_t*>(at(index));
    if (bits < 32 && check->index->width % 2 == 1) index = (index << (32 - bits)) >> (32 - bits);
    mailbox().reply.is_undefined = true;
    stop(Status::Crashed, "used index %d of an array of type %s", index, check->array->name);
}

void fail_division(const void* /*check*/, int /*left*/, int /*right*/) {
    stop_undefined("divided by zero");
}

void fail_precondition(const char* message) {
    constexpr const char* mark = " failed: ";
    const char* const cause = std::strstr(message, mark) + std::strlen(mark);
    mailbox().reply.is_undefined = true;
    stop(Status::Crashed, "was stopped by the C++ library: %.*s", static_cast<int>(std::strcspn(cause, "\n")),
         cause);
}

} // namespace tracer
