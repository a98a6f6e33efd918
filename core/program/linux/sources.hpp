// Finding out what a student handed in, and where it starts.
#pragma once

#include "program/linux/workspace.hpp"

#include <optional>

namespace glassbox::program {

enum class Language { C, Cpp, Python, Java, Executable, Foreign };

/// By the file's name or, failing that, its first bytes. Empty for a header or data.
[[nodiscard]] std::optional<Language> language_of(const files::Path& name, std::string_view contents);

struct SourceFile {
    files::Path path; ///< Within the submission.
    std::optional<Language> language;
    std::string
        code; ///< With no comments and with empty literals. Empty unless it is source code or a header.
    Words literals;
};

using SourceFiles = std::vector<SourceFile>;

/// Copies a file or a folder to `source` in the workspace, in order of name. It leaves out links, hidden
/// files and what an IDE has built. The copy is mended where only Windows or macOS would accept it.
[[nodiscard]] Expected<SourceFiles> copy_submission(const files::Path& submission,
                                                    const Workspace& workspace);

[[nodiscard]] bool has_main(const SourceFile& file);

/// Whether another file has an #include or an import for it.
[[nodiscard]] bool is_included(const SourceFile& file, const SourceFiles& all);

[[nodiscard]] Expected<SourceFile> entry_point(const SourceFiles& all);

} // namespace glassbox::program
