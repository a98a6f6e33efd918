// The files in a folder or a zip, listed first and read only when wanted. Nothing is ever unpacked to disk.
#pragma once

#include "support/files.hpp"

#include <functional>
#include <span>

namespace glassbox::packing {

inline constexpr std::size_t max_entries = 100'000;

struct Entry {
    std::string name;       ///< Its path inside, in UTF-8 with / between the parts. A zip's may be anything.
    std::uint64_t size = 0; ///< Look at this before reading, which never gives more.
    /// Gives `count` bytes from `offset`, or those that there are. Any thread may call it.
    std::function<Expected<std::string>(std::uint64_t offset, std::size_t count)> read_part;

    [[nodiscard]] Expected<std::string> read() const { return read_part(0, static_cast<std::size_t>(size)); }
};

/// They are in order of name, with no folders and no links.
using Entries = std::vector<Entry>;

[[nodiscard]] Entry entry_on_disk(const files::Path& path, std::string name);
[[nodiscard]] Entry entry_in_memory(std::string name, std::string bytes);

/// `skips` is given each file's or folder's own name, and whether it is a folder.
[[nodiscard]] Expected<Entries> list_folder(const files::Path& folder,
                                            const std::function<bool(std::string_view, bool)>& skips);

[[nodiscard]] inline bool is_zip(std::string_view first_bytes) {
    return first_bytes.starts_with("PK\x03\x04") || first_bytes.starts_with("PK\x05\x06");
}

/// Reads only the zip's index. A zip inside another must first be read into memory.
[[nodiscard]] Expected<Entries> list_zip(const Entry& zip);

/// Takes pairs of a name and its bytes.
[[nodiscard]] std::string write_zip(std::span<const std::pair<std::string, std::string>> files);

} // namespace glassbox::packing
