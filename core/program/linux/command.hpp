// Something to run on a submission's behalf, and all the caps that it runs under.
#pragma once

#include "support/files.hpp"

#include <chrono>
#include <string>
#include <vector>

namespace glassbox::program {

using Duration = std::chrono::microseconds;
using Words = std::vector<std::string>;

inline constexpr int max_tasks = 64; ///< Processes and threads together.
inline constexpr std::size_t max_reply_bytes = std::size_t{256} * 1024;
inline constexpr std::size_t max_written_bytes = 64 * files::mebibyte; ///< In one file, and in all.
inline constexpr Duration max_total_time = std::chrono::seconds(120);

/// The times are the processor's, so a busy machine changes no verdict.
struct Limits {
    Duration opening = std::chrono::seconds(1);
    Duration reply = std::chrono::milliseconds(500);
    std::size_t memory = 512 * files::mebibyte;
};

struct Command {
    Words words;
    Words environment;  ///< Each is NAME=VALUE.
    files::Path folder; ///< Where it starts, within its own copy of the submission.
    Limits limits;
};

inline void append(Words& words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
}

} // namespace glassbox::program
