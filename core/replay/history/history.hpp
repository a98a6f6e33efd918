// The history file: one record a line, only ever appended to.
#pragma once

#include "replay/history/tally.hpp"
#include "support/files/files.hpp"
#include "support/progress.hpp"

#include <vector>

namespace glassbox::stats {

inline constexpr std::string_view history_file_name = "history.txt";
inline constexpr std::size_t max_history_bytes = 128 * files::mebibyte;

struct History {
    std::vector<PastGame> games;
    int unreadable_lines = 0;
    std::string first_fault; ///< Which line, and why.

    /// One sentence about the unreadable lines.
    [[nodiscard]] std::string describe_faults() const;
};

/// Replays every line. One that cannot be read costs no other.
[[nodiscard]] History parse_history(std::string_view bytes, const replay::GameList& games,
                                    Progress& progress);

/// A missing file is an empty history.
[[nodiscard]] Expected<History> load_history(const files::Path& file, const replay::GameList& games,
                                             Progress& progress);

/// Safe when other processes append at the same moment.
[[nodiscard]] Expected<void> append_to_history(const files::Path& file, std::string_view line);

/// Moves the history aside, and says where to.
[[nodiscard]] Expected<files::Path> clear_history(const files::Path& file);

} // namespace glassbox::stats
