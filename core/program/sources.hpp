// Finding out what a student handed in, and where it starts.
#pragma once

#include "program/build.hpp"

#include <optional>

namespace glassbox::program {

using Strings = std::vector<std::string>;

inline void append(Strings& words, const Strings& more) {
    words.insert(words.end(), more.begin(), more.end());
}

enum class Language { C, Cpp, Python, Java, Executable, Foreign };

/// By the file's name or, failing that, its first bytes. Empty for a header or data.
[[nodiscard]] std::optional<Language> language_of(const files::Path& name, std::string_view contents);

[[nodiscard]] bool is_source_name(const files::Path& name);

struct SourceFile {
    files::Path path; ///< Within the submission.
    std::optional<Language> language;
    /// The text without its comments, and with its literals emptied. Only source code and headers have any.
    std::string code;
    Strings literals;
    std::string
        contents; ///< For the compiler. They are mended where only Windows or macOS would accept them.
};

using SourceFiles = std::vector<SourceFile>;

[[nodiscard]] SourceFiles read_sources(const Submission& submission);

[[nodiscard]] bool has_main(const SourceFile& file);

/// Whether another file has an #include or an import for it.
[[nodiscard]] bool is_included(const SourceFile& file, const SourceFiles& all);

/// A program starts where its author would have run it: beside the entry point, or above the folder `src`.
[[nodiscard]] files::Path starting_folder(const SourceFile& entry);

/// Chooses the file at which the program starts. Refuses if there is none, or if several are equally likely.
[[nodiscard]] Expected<SourceFile> entry_point(const SourceFiles& all);

} // namespace glassbox::program
