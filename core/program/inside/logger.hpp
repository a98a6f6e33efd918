// The part of a tracer that is the same on Linux and on the web. Before each line it compares the program's
// globals, stack and heap with its own copy, and logs what has changed. Only one file of a program includes
// it.
//
// It runs between any two instructions and beside a sanitizer, so it compares memory with loops of its own.
#pragma once

#include "program/trace_log.hpp"

#include <algorithm>

namespace tracer {

using namespace glassbox::program;
using Word = std::uint64_t;
using Pair [[gnu::vector_size(16), gnu::aligned(8), gnu::may_alias]] = Word;

// The C library's own allocator, which no sanitizer replaces.
void* system_calloc(std::size_t count, std::size_t size) asm("__libc_calloc");
void system_free(void* block) asm("__libc_free");

namespace {

constexpr std::size_t max_regions = 4096;
constexpr std::size_t max_watched_words = 131'072;
// Past these, only each wait for input and one line in `sparse_step` are logged, so that hard work stays
// quick.
constexpr std::size_t entries_a_turn = max_log_entries / 8 * 5;
constexpr std::size_t entries_a_run = max_log_entries / 8 * 6;
constexpr std::size_t words_compared_a_turn = 300 * entries_a_turn;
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
Word turn_start = 0;
std::size_t words_compared = 0;
bool is_sparse = false;

// Linux's assembly uses these.
[[gnu::used]] std::int64_t lines_to_skip asm("lines_to_skip") = 0;
[[gnu::used]] Word last_line asm("last_line") = 0;
[[gnu::used]] Address last_frame asm("last_frame") = 0;
[[gnu::used]] Address last_code asm("last_code") = 0;

bool is_main_thread();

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
            log(LogEntry::Word, start + (Address{8} * at), memory[at]);
        }
    }
}

void compare(Address start, std::size_t words, Word* copy) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    compare(reinterpret_cast<const Word*>(static_cast<std::uintptr_t>(start)), start, words, copy);
}

void compare_stack(Address from, Address to) {
    compare(from, static_cast<std::size_t>(to - from) / 8,
            stack_copy + ((from + stack_bytes - stack_end) / 8));
}

void log_text(const char* text, std::size_t size) {
    for (std::size_t at = 0; at < size && !is_sparse;) {
        Word bytes = 0;
        std::size_t count = 0;
        for (; count < 8 && at < size; ++count, ++at)
            bytes |= Word{static_cast<unsigned char>(text[at])} << (8 * count);
        log(LogEntry::Text, count, bytes);
    }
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

void watch(Address start, std::uint64_t size) {
    const auto words =
        static_cast<std::size_t>(std::min<Word>(size, max_watched_bytes) + (start % 8) + 7) / 8;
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
        if (was_logged || !is_sparse) log(LogEntry::Free, region.start, Word{8} * region.words);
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

/// Logs the line that begins, unless the step is a wait for input, and chooses how much to log from now on.
void end_step(bool is_wait) {
    if (!is_sparse && !is_wait) log(LogEntry::Line, last_code, last_frame);
    if (entries == nullptr) return;
    if (is_wait) {
        turn_start = entries->value;
        words_compared = 0;
    }
    is_sparse = entries->value > std::min<Word>(turn_start + entries_a_turn, entries_a_run) ||
                words_compared > words_compared_a_turn;
    lines_to_skip = is_sparse ? sparse_step : 0;
}

} // namespace
} // namespace tracer
