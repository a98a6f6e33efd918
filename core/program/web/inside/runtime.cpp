// What is linked into a student's program on the web, with inside/chance.cpp and sanitizer.cpp: its terminal,
// its tracer and its ways to end. The linker sends the calls of each function NAME to our __wrap_NAME.
#include "program/web/inside/runtime.hpp"
#include "program/inside/chance.hpp"
#include "program/inside/logger.hpp"

#include <stdio_ext.h>
#include <unistd.h>
#include <wasi/api.h>

#include <cxxabi.h>
#include <ios>
#include <stdexcept>

namespace tracer {

/// Gives false where the run is to be abandoned.
[[clang::import_module("glassbox"), clang::import_name("wait")]] bool wait_for_line();

namespace {

// 1. The tracer. instrument.cpp puts calls of the exported functions into the student's code.

constexpr std::size_t max_calls = 30'000;

/// It follows the mailbox, so that a run that is not traced need not clear it.
struct TracerMemory : Mailbox {
    std::array<Call, max_calls> calls; ///< They grow downwards, as frames do.
    std::array<Call, max_calls> calls_copy;
    std::array<Word, stack_bytes / 8> stack_copy;
};
static_assert(sizeof(TracerMemory) <= stack_start - mailbox_start);

TracerMemory& own() {
    return static_cast<TracerMemory&>(mailbox());
}

std::size_t depth = 0;
Address line_stack_pointer = 0;

bool is_main_thread() {
    return true;
}

[[gnu::always_inline]] inline std::uintptr_t stack_pointer() {
    return reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
}

void compare_memory() {
    if (!mailbox().request.is_traced || last_frame == 0) return;
    if (is_sparse) log_after_gap();
    catch_up(line_stack_pointer);
    // The variables' reader shows only the innermost calls.
    const std::size_t first = max_calls - depth;
    compare(reinterpret_cast<Address>(own().calls.data() + first),
            std::min<std::size_t>(depth, 64) * sizeof(Call) / 8,
            reinterpret_cast<Word*>(own().calls_copy.data() + first));
}

[[gnu::noinline]] void step() {
    compare_memory();
    end_step(false);
    if (entries == nullptr) lines_to_skip = INT64_MAX;
}

} // namespace

/// Clears what the last run has left, apart from the data, which the worker puts back. It has no frame.
[[clang::export_name("reset")]] void reset() {
    const std::size_t end = __builtin_wasm_memory_size(0) << 16U;
    const std::size_t used = std::min<std::size_t>(mailbox().stack_used + max_watched_bytes, stack_bytes);
    __builtin_memset(at(stack_start + stack_bytes - used), 0, used);
    __builtin_memset(at(stack_start / 8), 0, (end - stack_start) / 8);
    __builtin_memset(&mailbox(), 0, offsetof(Mailbox, line));
    mailbox().log[0] = {};
}

/// It has no frame of its own, as it fills the memory in which the function's will lie.
[[clang::export_name("enter")]] Call* enter() {
    constexpr std::size_t filled = 4096;
    if (depth == max_calls || stack_pointer() < stack_start + (16 * filled))
        stop(Status::Crashed, "crashed with a stack overflow");
    __builtin_memset(at(stack_pointer() - filled), fill_byte, filled);
    Call& call = own().calls[max_calls - ++depth];
    call.caller = depth == 1 ? 0 : reinterpret_cast<Address>(&call + 1);
    call.return_address = mailbox().reply.code + 1;
    return &call;
}

[[clang::export_name("leave")]] void leave(const Call* call) {
    depth = own().calls.data() + max_calls - call - 1;
    mailbox().reply.code = static_cast<std::uint32_t>(call->return_address - 1);
}

[[clang::export_name("line")]] void begin_line(const Call* call, std::uint32_t code, std::uint32_t line) {
    depth = own().calls.data() + max_calls - call; // An exception leaves calls without a word.
    mailbox().reply.code = code;
    burn(1);
    if (line == last_line && reinterpret_cast<Address>(call) == last_frame) return;
    last_line = line;
    last_frame = reinterpret_cast<Address>(call);
    last_code = code;
    line_stack_pointer = stack_pointer();
    mailbox().stack_used =
        std::max<std::uint32_t>(mailbox().stack_used, stack_start + stack_bytes - stack_pointer());
    if (mailbox().request.is_traced && --lines_to_skip < 0) step();
}

// 2. The terminal.

int write_bytes(int file, const __wasi_ciovec_t* parts, std::size_t count,
                std::size_t* written) asm("__wrap___wasi_fd_write");
int write_file(int file, const __wasi_ciovec_t* parts, std::size_t count,
               std::size_t* written) asm("__real___wasi_fd_write");
int read_bytes(int file, const __wasi_iovec_t* parts, std::size_t count,
               std::size_t* read) asm("__wrap___wasi_fd_read");
int read_file(int file, const __wasi_iovec_t* parts, std::size_t count,
              std::size_t* read) asm("__real___wasi_fd_read");
int open_path(int folder, int lookup, const char* path, int how, std::uint64_t rights,
              std::uint64_t inherited, int flags, int* file) asm("__wrap___wasi_path_open");
int open_file(int folder, int lookup, const char* path, int how, std::uint64_t rights,
              std::uint64_t inherited, int flags, int* file) asm("__real___wasi_path_open");
int flush(FILE* stream) asm("__wrap_fflush");
int real_flush(FILE* stream) asm("__real_fflush");
int read_key() asm("_getch");
int read_and_show_key() asm("_getche");
int has_key() asm("_kbhit");
int system(const char* command) asm("system");
int poll(const void* events, void* results, std::size_t count,
         std::size_t* ready) asm("__wrap___wasi_poll_oneoff");
int clock_gettime(clockid_t kind, timespec* result) asm("clock_gettime");
int getpid() asm("getpid");

/// The stand-in for termios.h sets this.
bool reads_single_keys asm("glassbox_reads_single_keys") = false;

namespace {

constexpr int entropy_file = 1'000'000;
std::uint32_t lines_read = 0;
std::uint32_t line_offset = 0;
bool has_line = false; ///< Some of it, or its Enter, is still to be read.
int idle_looks = 0;

/// The checks run on top of the program's calls. If the browser has no room left for them, it must say so
/// here.
[[gnu::noinline, clang::disable_tail_calls]] void need_room_for(int calls) {
    if (calls > 0) need_room_for(calls - 1);
    burn(0);
}

/// False at the end of input.
bool await_line() {
    if (!has_line && !mailbox().request.is_input_over) {
        real_flush(stdout);
        compare_memory();
        if (depth > 100) need_room_for(4000);
        if (!wait_for_line()) __builtin_trap();
        mailbox().reply.printed_size = 0;
        mailbox().reply.draws = 0;
        if (mailbox().request.is_traced) end_step(true);
        ++lines_read;
        line_offset = 0;
        has_line = !mailbox().request.is_input_over;
    }
    return has_line;
}

/// A program that reads single keys gets no Enter, unless the line is empty.
char take_key(bool is_single, char enter) {
    const bool is_enter = line_offset == mailbox().request.line_size;
    const char key = is_enter ? enter : mailbox().line[line_offset++];
    has_line = !is_enter && !(is_single && line_offset == mailbox().request.line_size);
    return key;
}

[[gnu::constructor(1)]] void begin() {
    fill_byte = static_cast<int>(overrides::setting("GLASSBOX_FILL"));
    chdir(std::getenv("GLASSBOX_FOLDER"));
    setvbuf(stdout, nullptr, _IONBF, 0);
    is_sparse = !mailbox().request.is_traced; // The turns that the page has seen are played with no log.
    if (mailbox().log[0].kind != LogEntry::Block) return;
    entries = mailbox().log.data();
    __builtin_memset(at(reinterpret_cast<std::uintptr_t>(&own().calls)), 0,
                     sizeof(TracerMemory) - sizeof(Mailbox));
    stack_copy = own().stack_copy.data();
    stack_end = stack_start + stack_bytes;
    outermost_frame = stack_end - 16;
    for (Word place = 1; place <= entries->value; ++place) watch(entries[place].key, entries[place].value);
}

} // namespace

int write_bytes(int file, const __wasi_ciovec_t* parts, std::size_t count, std::size_t* written) {
    if (file > STDERR_FILENO) {
        static std::size_t size = 0;
        burn(1000);
        const int status = write_file(file, parts, count, written);
        if (size += status == 0 ? * written : 0; size > max_written_bytes)
            stop(Status::OverLimit, "wrote more than %zu MiB of files", max_written_bytes >> 20U);
        return status;
    }
    *written = 0;
    for (const auto& [bytes, size] : std::span(parts, count)) {
        const std::size_t kept = std::min<std::size_t>(size, max_reply_bytes - mailbox().reply.printed_size);
        __builtin_memcpy(&mailbox().printed[mailbox().reply.printed_size], bytes, kept);
        mailbox().reply.printed_size += kept;
        if (kept < size) stop(Status::Flooded, "printed without end");
        log_text(reinterpret_cast<const char*>(bytes), size);
        *written += size;
    }
    return 0;
}

int read_bytes(int file, const __wasi_iovec_t* parts, std::size_t count, std::size_t* read) {
    if (file != STDIN_FILENO && file != entropy_file) return read_file(file, parts, count, read);
    *read = file == entropy_file ? parts->buf_len : 0;
    overrides::fill(parts->buf, *read);
    if (file == entropy_file) return 0;
    burn(100);
    if (!await_line()) return 0;
    for (const auto& [bytes, size] : std::span(parts, count))
        for (std::size_t at = 0; at < size && has_line && !(reads_single_keys && *read > 0); ++at, ++*read)
            bytes[at] = take_key(reads_single_keys, '\n');
    return 0;
}

int open_path(int folder, int lookup, const char* path, int how, std::uint64_t rights,
              std::uint64_t inherited, int flags, int* file) {
    *file = entropy_file;
    if (std::strcmp(path, "dev/urandom") == 0 || std::strcmp(path, "dev/random") == 0) return 0;
    return open_file(folder, lookup, path, how, rights, inherited, flags, file);
}

/// On Windows, flushing the input drops the rest of the line.
int flush(FILE* stream) {
    if (stream != stdin) return real_flush(stream);
    __fpurge(stream);
    return 0;
}

int read_key() {
    idle_looks = 0;
    return await_line() ? static_cast<unsigned char>(take_key(true, '\r')) : EOF;
}

int read_and_show_key() {
    return std::putchar(read_key());
}

/// A program that keeps looking for a key is waiting for one, so after a few looks this waits too.
int has_key() {
    return has_line || (++idle_looks > 3 && await_line()) ? 1 : 0;
}

int system(const char* command) {
    if (!overrides::is_console_command(command))
        stop(Status::Interrupted, "runs the command \"%s\", which a browser does not have", command);
    return std::fputs("\n", stdout) < 0 ? -1 : 0;
}

int poll(const void* /*events*/, void* /*results*/, std::size_t /*count*/, std::size_t* /*ready*/) {
    stop(Status::Interrupted, "polls for input, which is not possible in a browser");
}

int clock_gettime(clockid_t /*kind*/, timespec* result) {
    *result = overrides::date();
    return 0;
}

int getpid() {
    return overrides::pretended_pid();
}

// 3. The ways to end.

[[noreturn]] void exit(int status) asm("__wrap___wasi_proc_exit");
[[noreturn]] void abort() asm("abort");
int run_main() asm("__wrap___main_void");
int real_main() asm("__real___main_void");
[[noreturn]] void raise(void* exception, std::type_info* type, void* destroy) asm("__wrap___cxa_throw");
[[noreturn]] void real_raise(void* exception, std::type_info* type, void* destroy) asm("__real___cxa_throw");
[[noreturn]] void fail_in_library(const char* format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");

namespace {

/// Where the last exception was thrown. If nothing catches it, the run is shown as ending there.
struct Throw {
    const std::type_info* type = nullptr;
    std::uint32_t code = 0;
    Word entries = 0;
} last_throw;

[[noreturn]] void stop_uncaught(const char* what) {
    mailbox().reply.code = last_throw.code;
    mailbox().log[0].value = last_throw.entries;
    mailbox().request.is_traced = false;
    const char* const name = abi::__cxa_demangle(last_throw.type->name(), nullptr, nullptr, nullptr);
    stop(Status::Crashed, "stopped with an uncaught %s%s%s", name, *what == '\0' ? "" : ": ", what);
}

template <class Exception>
void throw_if_named(std::string_view format, std::string_view name, const char* message) {
    if (format.starts_with(name)) throw Exception(message);
}

} // namespace

void note_stop() {
    compare_memory();
}

void note_block(void* block, std::size_t size) {
    size == 0 ? note_release(block) : note_allocation(block, size);
}

void exit(int /*status*/) {
    mailbox().reply.status = Status::Exited;
    __builtin_trap();
}

void abort() {
    stop(Status::Crashed, "aborted (SIGABRT)");
}

int run_main() {
    try {
        std::exit(real_main());
    } catch (const std::exception& error) {
        stop_uncaught(error.what());
    } catch (...) {
        stop_uncaught("");
    }
}

void raise(void* exception, std::type_info* type, void* destroy) {
    compare_memory();
    last_throw = {type, mailbox().reply.code, mailbox().log[0].value};
    forget_stack();
    real_raise(exception, type, destroy);
}

/// This C++ library was built with no exceptions. It comes here where it would throw one, and names it.
void fail_in_library(const char* format, ...) {
    std::va_list rest;
    va_start(rest, format);
    const char* const message = std::strstr(format, "%s") == nullptr ? "" : va_arg(rest, const char*);
    va_end(rest);
    throw_if_named<std::invalid_argument>(format, "invalid_argument", message);
    throw_if_named<std::out_of_range>(format, "out_of_range", message);
    throw_if_named<std::length_error>(format, "length_error", message);
    throw_if_named<std::ios_base::failure>(format, "ios_base::failure", message);
    stop(Status::Interrupted, "needs a part of the C++ library that a browser does not have: %s", message);
}

} // namespace tracer

long overrides::count_draw(long value) {
    ++tracer::mailbox().reply.draws;
    if (!tracer::is_sparse)
        tracer::log(glassbox::program::LogEntry::Draw, 0, static_cast<unsigned long>(value));
    return value;
}

std::uint32_t overrides::lines_typed() {
    return tracer::lines_read;
}
