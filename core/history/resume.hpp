// A game put aside, with all that a record leaves out: the cursor, the status and the replaced lines.
#pragma once

#include "history/controller.hpp"
#include "support/files.hpp"

namespace glassbox {

[[nodiscard]] std::string write_paused(const Controller& controller);
[[nodiscard]] Expected<OpenGame> parse_paused(std::string_view bytes, const GameKind& kind);

/// A resume file that is this window's alone, for as long as this lives. Two windows never share a game.
class ResumeFile {
public:
    /// Takes one of the files that no window owns: the first with a game under way, or else the first.
    [[nodiscard]] static ResumeFile claim(const files::Path& folder, const GameKind& kind);

    [[nodiscard]] const files::Path& path() const { return path_; }

private:
    ResumeFile(files::Path path, files::File lock) : path_(std::move(path)), lock_(std::move(lock)) {}

    files::Path path_;
    files::File
        lock_; ///< The lock is on a separate file, because each save swaps the resume file for a new one.
};

} // namespace glassbox
