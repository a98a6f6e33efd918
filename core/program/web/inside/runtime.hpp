// What runtime.cpp and sanitizer.cpp share.
#pragma once

#include "program/web/mailbox.hpp"

#include <cstdarg>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace tracer {

using namespace glassbox::program;

inline int fill_byte = 0;

/// Ends the run. The words complete "The program ...".
[[noreturn, gnu::format(printf, 2, 3)]] void stop(Status status, const char* format, ...);
void note_stop();
/// A size of 0 says that the block was freed.
void note_block(void* block, std::size_t size);
/// Clears the marks around the variables of frames that an exception is about to leave.
void forget_stack() asm("__asan_handle_no_return");

inline std::int8_t* at(std::uintptr_t address) {
    return reinterpret_cast<std::int8_t*>(address); // NOLINT(performance-no-int-to-ptr)
}

inline Mailbox& mailbox() {
    return *reinterpret_cast<Mailbox*>(at(mailbox_start));
}

inline void burn(std::int32_t fuel) {
    mailbox().request.fuel -= fuel;
    if (mailbox().request.fuel < 0) stop(Status::Hung, "ran on without asking for input");
}

} // namespace tracer
