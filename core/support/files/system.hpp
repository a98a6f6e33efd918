// The few things about files that standard C++ cannot say. `posix` and `windows` each implement them,
// and are the core's only platform code.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace glassbox::files {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

using File = std::unique_ptr<std::FILE, CloseFile>;

/// `std::fopen` for a path; no child process inherits the file. Gives null and sets `errno` on failure.
[[nodiscard]] File open(const std::filesystem::path& path, const char* mode);

/// Hands what was written to the disk itself. Sets `errno` on failure.
[[nodiscard]] bool flush_to_disk(std::FILE* file);

/// False when another open file holds the lock. The lock ends with `unlock`, when the file is closed, or when
/// the process dies. On a file system without locks it is always true.
[[nodiscard]] bool try_lock(std::FILE* file);
void unlock(std::FILE* file);

/// Makes one folder that only its owner may enter. Sets `errno` on failure.
[[nodiscard]] bool make_private_folder(const std::filesystem::path& path);

} // namespace glassbox::files
