// The few things about files that standard C++ cannot say. This is the core's only platform code.
#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

namespace glassbox::files {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};

using File = std::unique_ptr<std::FILE, CloseFile>;

/// `std::fopen` for a path. Gives null and sets `errno` on failure.
[[nodiscard]] File open(const std::filesystem::path& path, const char* mode);

/// Hands what was written to the disk itself. Sets `errno` on failure.
[[nodiscard]] bool flush_to_disk(std::FILE* file);

/// Waits until no other process has locked the file. The lock ends when the file is closed or the
/// process dies. On a file system without locks it does nothing.
void lock(std::FILE* file);

} // namespace glassbox::files
