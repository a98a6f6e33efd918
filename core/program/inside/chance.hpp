// Chance and time as a student's program meets them, on Linux and on the web. This folder's code is linked
// into the program itself, so it uses the C library alone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <ctime>

namespace overrides {

using Nanoseconds = std::int64_t;

/// The number in an environment variable, or 0. GLASSBOX_SEED, GLASSBOX_FILL and GLASSBOX_LIBRARY hold the
/// run's start.
std::uint32_t setting(const char* name);

int pretended_pid();
std::uint32_t entropy() asm("arc4random");
void fill(void* buffer, std::size_t size) asm("arc4random_buf");

Nanoseconds since_start();
timespec date();

/// Whether this is one of the commands of cmd.exe that games use. They need no shell, and "pause" does not
/// wait.
bool is_console_command(const char* command);

// Each system provides these two.

/// Counts a random number, and gives it back.
long count_draw(long value);
std::uint32_t lines_typed();

} // namespace overrides
