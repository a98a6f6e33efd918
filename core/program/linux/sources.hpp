// Finding out what a student handed in, and where it starts.
#pragma once

#include "program/linux/work_area.hpp"

#include <optional>

namespace glassbox::program {

enum class Language { C, Cpp, Python, Java, Executable, Foreign };

/// By the file's name or, failing that, its first bytes. Empty for a header or data.
[[nodiscard]] std::optional<Language> language_of(const files::Path& name, std::string_view contents);

struct SourceFile {
    files::Path path; ///< Within the submission.
    std::optional<Language> language;
    /// The text without its comments, and with its literals emptied. Only source code and headers have any.
    std::string code;
    Strings literals;
};

using SourceFiles = std::vector<SourceFile>;

/// Copies it to `source` in the work area. The copy is mended where only Windows or macOS would accept it.
[[nodiscard]] Expected<SourceFiles> copy_submission(const Submission& submission, const WorkArea& work_area);

[[nodiscard]] bool has_main(const SourceFile& file);

/// Whether another file has an #include or an import for it.
[[nodiscard]] bool is_included(const SourceFile& file, const SourceFiles& all);

/// Chooses the file at which the program starts. Refuses if there is none, or if several are equally likely.
[[nodiscard]] Expected<SourceFile> entry_point(const SourceFiles& all);

} // namespace glassbox::program
