// Reading and writing users' files so that neither endless input nor a crash does harm.
#pragma once

#include "glassbox/game.hpp"

#include <cstddef>
#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>

namespace glassbox::files {

using Path = std::filesystem::path;

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// The limit on a record, a transcript and the program's own small files.
inline constexpr std::size_t max_text_bytes = mebibyte;

/// A path as a message may show it.
[[nodiscard]] std::string display(const Path& path);

/// Reads to the end, or refuses as soon as there is more than `limit`.
[[nodiscard]] Expected<std::string> read_stream(std::istream& input, std::string_view name,
                                                std::size_t limit = max_text_bytes);

/// Reads whatever `path` names, a pipe too, which may mean waiting for it.
[[nodiscard]] Expected<std::string> read_any(const Path& path, std::size_t limit = max_text_bytes);

/// Reads an ordinary file only, so it never waits.
[[nodiscard]] Expected<std::string> read(const Path& path, std::size_t limit = max_text_bytes);

/// False only when nothing is there: a file that cannot be examined counts as present.
[[nodiscard]] bool is_present(const Path& path);

[[nodiscard]] Expected<void> create_folder_for(const Path& file);

/// Replaces the file in one step: whatever happens, it holds either its old text or all of the new.
[[nodiscard]] Expected<void> write_atomically(const Path& path, std::string_view contents);

/// Adds a line in one write, under a lock. It starts on a fresh line even if the file's last one was torn,
/// and keeps to UTF-16 if an editor saved the file so. `line` must be ASCII.
[[nodiscard]] Expected<void> append_line(const Path& path, std::string_view line);

/// Renames the file to the first free one of "name.SUFFIX", "name.SUFFIX-2" and so on.
[[nodiscard]] Expected<Path> move_aside(const Path& path, std::string_view suffix);

} // namespace glassbox::files
