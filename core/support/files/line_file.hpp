// A file of lines that several processes add to at once.
#pragma once

#include "support/files/files.hpp"
#include "support/files/system.hpp"
#include "support/text/decode.hpp"

#include <optional>

namespace glassbox::files {

/// The lines that it is given must be ASCII. It keeps to UTF-16 if an editor saved the file so.
class LineFile {
public:
    /// Searches go this far back from the end, so that they cost no more as the file grows.
    static constexpr std::size_t recent_bytes = 4 * mebibyte;

    /// Makes the file and its folder if need be. Never waits for the lock.
    [[nodiscard]] static Expected<LineFile> open(const Path& path);

    /// False while someone else holds the lock. The rest is safe even then, but less tidy.
    [[nodiscard]] bool is_locked() const { return is_locked_; }

    [[nodiscard]] bool has_recently(std::string_view words) const;

    /// In one write. It starts on a fresh line even if the file's last one was torn.
    [[nodiscard]] Expected<void> append(std::string_view line);

    /// Cuts a recent line off the end. Where others follow it, it becomes blank, so that they never move.
    [[nodiscard]] Expected<void> remove(std::string_view line);

    /// Lets others in, and then waits for the disk.
    [[nodiscard]] Expected<void> close();

private:
    LineFile(Path path, File file);

    [[nodiscard]] std::optional<std::uintmax_t> find_recent(std::string_view bytes) const;

    Path path_;
    File file_;
    bool is_locked_;
    text::Encoding encoding_;
};

} // namespace glassbox::files
