// Reading what a student handed in: a file, a folder or a zip.
#pragma once

#include "program/program.hpp"
#include "support/archive.hpp"

namespace glassbox::program {

/// Whether `path` is a folder, a zip, a source file or a program, and so no transcript.
[[nodiscard]] bool is_submission(const files::Path& path);

/// The files of a folder or a zip, or else the file itself. It leaves out links, hidden files and what an IDE
/// has built.
[[nodiscard]] Expected<packing::Entries> list_submission(const files::Path& path);

/// Reads those files, and those of any zip among them. Where there is source, it leaves out what is too large
/// to be that program's data, such as a report.
[[nodiscard]] Expected<Submission> read_submission(packing::Entries entries);
[[nodiscard]] Expected<Submission> read_submission(const files::Path& path);

} // namespace glassbox::program
