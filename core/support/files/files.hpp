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

/// As in "cannot read 'name': CAUSE". With no cause given, it is the one that `errno` names.
[[nodiscard]] std::unexpected<Error> cannot(std::string_view verb, const Path& path, std::string_view cause);
[[nodiscard]] std::unexpected<Error> cannot(std::string_view verb, const Path& path);

/// Says why what is at `path` is no ordinary file, if that is so.
[[nodiscard]] Expected<void> require_ordinary(std::string_view verb, const Path& path);

/// Reads to the end, or refuses as soon as there is more than `limit`.
[[nodiscard]] Expected<std::string> read_stream(std::istream& input, std::string_view name,
                                                std::size_t limit = max_text_bytes);

/// Reads whatever `path` names, a pipe too, which may mean waiting for it.
[[nodiscard]] Expected<std::string> read_any(const Path& path, std::size_t limit = max_text_bytes);

/// Reads an ordinary file only, so it never waits.
[[nodiscard]] Expected<std::string> read(const Path& path, std::size_t limit = max_text_bytes);

/// Up to `count` bytes of an ordinary file, from `offset`.
[[nodiscard]] Expected<std::string> read_part(const Path& path, std::uintmax_t offset, std::size_t count);

/// 0 for a file that cannot be examined.
[[nodiscard]] std::uintmax_t size_of(const Path& path);

/// False only when nothing is there: a file that cannot be examined counts as present.
[[nodiscard]] bool is_present(const Path& path);

/// Folders that it makes are for their owner alone.
[[nodiscard]] Expected<void> create_folder_for(const Path& file);

/// Replaces the file in one step: whatever happens, it holds either its old text or all of the new.
[[nodiscard]] Expected<void> write_atomically(const Path& path, std::string_view contents);

/// `write_atomically` for a name that the user gave. It refuses to replace a file of another kind.
[[nodiscard]] Expected<void> save(const Path& path, std::string_view contents);

/// Refuses where the file holds something, and that does not begin as `contents` does: with the same first
/// line up to any comma, or with a brace.
[[nodiscard]] Expected<void> require_same_kind(const Path& path, std::string_view contents);

/// Removes what killed saves have left in a folder. Each save does so for its own.
void remove_dead_drafts(const Path& folder);

/// Renames the file to the first free one of "name.SUFFIX", "name.SUFFIX-2" and so on.
[[nodiscard]] Expected<Path> move_aside(const Path& path, std::string_view suffix);

} // namespace glassbox::files
