#include "grading/linux/sources.hpp"

#include "support/text/decode.hpp"
#include "support/text/format.hpp"
#include "support/text/scan.hpp"
#include "support/text/words.hpp"

#include <algorithm>

namespace glassbox::grading {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_entries = 2000;
constexpr std::size_t max_submission_bytes = 64 * files::mebibyte;

bool is_clutter(const fs::directory_entry& entry) {
    const std::string name = text::lower(entry.path().filename().native());
    std::error_code error;
    if (name.starts_with('.') || entry.is_symlink(error)) return true;
    if (!entry.is_directory(error)) return !entry.is_regular_file(error);
    return name.starts_with("cmake-build") || name.ends_with(".dsym") ||
           text::is_one_of(name, {"__macosx", "__pycache__", "build", "cmakefiles", "debug", "release", "x64",
                                  "obj", "out", "target", "venv", "node_modules"});
}

Expected<std::vector<files::Path>> files_within(const files::Path& folder) {
    std::vector<files::Path> found;
    std::size_t entries = 0;
    std::error_code error;
    for (fs::recursive_directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        if (++entries > max_entries) return refuse(text::format("it has more than {} files", max_entries));
        if (is_clutter(*at))
            at.disable_recursion_pending();
        else if (at->is_regular_file(error))
            found.push_back(at->path().lexically_relative(folder));
    }
    if (error) return files::cannot("read", folder, error.message());
    std::ranges::sort(found);
    return found;
}

/// For C, C++ and Java. A comment's marks within a string are left alone.
std::string without_comments(std::string_view code) {
    std::string kept;
    const auto skip_to = [&](std::size_t at) { code.remove_prefix(std::min(at, code.size())); };
    for (bool in_string = false; !code.empty();) {
        if (!in_string && code.starts_with("//")) {
            skip_to(code.find('\n'));
        } else if (!in_string && code.starts_with("/*")) {
            skip_to(std::min(code.find("*/", 2), code.size()) + 2);
            kept += ' ';
        } else {
            in_string = code.front() != '\n' && in_string != (code.front() == '"');
            const std::size_t length = code.front() == '\\' ? 2 : 1;
            kept += code.substr(0, length);
            skip_to(length);
        }
    }
    return kept;
}

bool is_header(const files::Path& name) {
    return text::is_one_of(text::lower(name.extension().native()), {".h", ".hpp", ".hh"});
}

} // namespace

std::optional<Language> language_of(const files::Path& name, std::string_view contents) {
    const std::string extension = text::lower(name.extension().native());
    if (extension == ".c") return Language::C;
    if (text::is_one_of(extension, {".cpp", ".cc", ".cxx", ".c++"})) return Language::Cpp;
    if (extension == ".py") return Language::Python;
    if (extension == ".java") return Language::Java;
    if (extension == ".o" || extension == ".so") return std::nullopt;
    if (text::opens_with(contents, {"\177ELF", "#!"})) return Language::Executable;
    const bool is_for_windows = contents.starts_with("MZ") && contents.contains('\0');
    const bool is_for_macos = contents.starts_with("\xcf\xfa\xed\xfe");
    if (is_for_windows || is_for_macos) return Language::Foreign;
    return std::nullopt;
}

Expected<SourceFiles> copy_submission(const files::Path& submission, const Workspace& workspace) {
    std::error_code error;
    const files::Path real = fs::canonical(submission, error);
    if (error) return files::cannot("read", submission, error.message());
    const bool is_folder = fs::is_directory(real, error);
    const Expected<std::vector<files::Path>> names =
        is_folder ? files_within(real) : std::vector{real.filename()};
    if (!names) return std::unexpected(names.error());

    SourceFiles copied;
    std::size_t bytes = 0;
    for (const files::Path& name : *names) {
        if (workspace.is_cancelled()) return refuse("the grading was cancelled");
        const files::Path path = is_folder ? real / name : real;
        if (bytes += files::size_of(path); bytes > max_submission_bytes)
            return refuse(text::format("it is larger than {} MiB", max_submission_bytes / files::mebibyte));
        Expected<std::string> contents = files::read(path, max_submission_bytes);
        if (!contents) return std::unexpected(contents.error());

        SourceFile file = {.path = name, .language = language_of(name, *contents)};
        const bool is_program = file.language == Language::Executable || file.language == Language::Foreign;
        if ((file.language && !is_program) || is_header(name)) {
            // Editors on Windows may save in forms that not every compiler reads.
            if (text::detect_encoding(*contents) != text::Encoding::Utf8) contents = text::decode(*contents);
            if (contents->starts_with("\xef\xbb\xbf")) contents->erase(0, 3);
            const std::string_view code = std::string_view(*contents).substr(0, files::max_text_bytes);
            file.code = file.language == Language::Python ? std::string(code) : without_comments(code);
        }
        if (const Expected<void> written = workspace.write("source" / name, *contents); !written)
            return std::unexpected(written.error());
        copied.push_back(std::move(file));
    }
    return copied;
}

} // namespace glassbox::grading
