// The log that a traced program keeps of itself: each line that it runs, and each word of memory that
// changes. inside/logger.hpp writes it, and `Trace` reads it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace glassbox::program {

using Address = std::uint64_t;

struct LogEntry {
    /// Each says what `key` and `value` are.
    enum Kind : std::uint8_t {
        Word,  ///< An address that is a multiple of 8, and what is there now.
        Line,  ///< A line begins: the address of its code, and its function's frame pointer.
        Block, ///< A global variable or a block of the heap: its address and size.
        Free,  ///< A block is given back: its address, and how much of it was watched.
        Draw,  ///< `value` came from rand().
        Text,  ///< Up to 8 printed bytes: their count, and the bytes.
        Gap,   ///< Lines were left out before the next. `value` is 1 if nothing more will be logged at all.
    };

    std::uint64_t key : 56;
    std::uint64_t kind : 8;
    std::uint64_t value;
};

/// The log's first entry's value counts those that follow. Glassbox writes a `Block` for each global variable
/// before the program starts. The web page takes a log in between two frames, so its logs are shorter.
inline constexpr std::size_t max_log_entries = sizeof(void*) == 8 ? 8'000'000 : 800'000;
inline constexpr std::size_t stack_bytes = std::size_t{8} << 20U;

/// A sanitizer moves some variables to where only a register points. These are the registers that may, by
/// their numbers in DWARF. Each frame's are logged as words, at addresses that no memory has.
inline constexpr std::array<int, 6> logged_registers{3, 12, 13, 14, 15, 7};

[[nodiscard]] constexpr Address register_address(Address frame, std::size_t index) {
    return (Address{1} << 55U) + (4 * frame) + (Address{8} * index);
}

/// WebAssembly hides its stack of calls, so the tracer keeps one of these for each, in the form of a frame on
/// x86-64.
struct Call {
    Address caller = 0;
    Address return_address = 0;
    std::array<Address, 6> locals{};
};

/// Of a larger variable or block, only the start is watched.
inline constexpr std::size_t max_watched_bytes = std::size_t{64} * 1024;

} // namespace glassbox::program
