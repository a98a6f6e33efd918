// How Glassbox talks to a program in WebAssembly: through one struct in the program's memory. The program
// calls the import `wait` when it wants a line. It ends by a trap, which nothing in it can catch.
#pragma once

#include "program/program.hpp"

namespace glassbox::program {

// The memory holds, in this order: a byte of shadow for each eight of the whole; the mailbox, and the
// tracer's copy of the stack; the stack; the data; the heap.
inline constexpr std::size_t memory_bytes = std::size_t{768} << 20U;
inline constexpr std::size_t mailbox_start = memory_bytes / 8;
inline constexpr std::size_t stack_start = mailbox_start + (std::size_t{32} << 20U);
inline constexpr std::size_t max_heap_bytes = std::size_t{512} << 20U;

struct Mailbox {
    struct Request {
        /// A line of source and a checked access to memory each burn one, so a limit is the same everywhere.
        std::int32_t fuel = 0;
        bool is_traced = false;
        bool is_input_over = false;
        std::uint32_t line_size = 0;
    };

    struct Reply {
        Status status = Status::Waiting;
        bool is_undefined = false;
        std::uint32_t code = 0; ///< The address of the student's line that runs.
        std::int32_t draws = 0;
        std::uint32_t printed_size = 0;
        std::array<char, 256> fault{};
    };

    Request request;
    Reply reply;
    std::uint32_t stack_used; ///< By the last run, for the next to clear.
    std::array<char, 4000> line;
    std::array<char, max_reply_bytes> printed;
    std::array<LogEntry, max_log_entries> log;
};

} // namespace glassbox::program
