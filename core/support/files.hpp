// Reading and writing users' files so that neither endless input nor a crash does harm.
#pragma once

#include "glassbox/game.hpp"
#include "support/unicode.hpp"

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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

/// Refuses a folder, a pipe or a device. A path with nothing there is accepted.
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

/// The ordinary files in `folder` whose names start and end so, in no order.
[[nodiscard]] std::vector<Path> list(const Path& folder, std::string_view start, std::string_view end);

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

// The few file operations that standard C++ lacks. `posix` and `windows` each implement them,
// and are the core's only platform code.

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

/// A file of lines that several processes add to at once.
/// Lines must be ASCII. They are written as UTF-16 if an editor has saved the file that way.
class LineFile {
public:
    /// Searches go this far back from the end, so that they cost no more as the file grows.
    static constexpr std::size_t recent_bytes = 4 * mebibyte;

    /// Makes the file and its folder if need be. Never waits for the lock.
    [[nodiscard]] static Expected<LineFile> open(const Path& path);

    /// False while someone else holds the lock. Writing is safe even then, but may leave blank lines.
    [[nodiscard]] bool is_locked() const { return is_locked_; }

    /// A recent line that holds these words. Empty if there is none.
    [[nodiscard]] std::string recent_line_with(std::string_view words) const;

    /// In one write. It starts on a fresh line even if the file's last one was torn.
    [[nodiscard]] Expected<void> append(std::string_view line);

    /// Cuts a recent line off the end. Where others follow it, it becomes blank, so that they never move.
    [[nodiscard]] Expected<void> remove(std::string_view line);

    /// Releases the lock, and then waits for the disk.
    [[nodiscard]] Expected<void> close();

private:
    LineFile(Path path, File file);

    /// Where the recent bytes begin.
    [[nodiscard]] std::uintmax_t recent_offset() const;

    Path path_;
    File file_;
    bool is_locked_;
    text::Encoding encoding_;
};

} // namespace glassbox::files
