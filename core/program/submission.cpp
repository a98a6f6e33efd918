#include "program/submission.hpp"

#include "program/sources.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace glassbox::program {
namespace {

using packing::Entries;
using packing::Entry;

constexpr std::size_t max_files = 2000;
constexpr std::size_t max_submission_bytes = 64 * files::mebibyte;
constexpr std::size_t max_zipped_bytes = 256 * files::mebibyte; ///< These may be mostly an IDE's.
constexpr int max_zip_depth = 3;

bool is_clutter(std::string_view own_name, bool is_folder) {
    const std::string name = text::lower(own_name);
    return name.starts_with('.') ||
           (is_folder &&
            (name.starts_with("cmake-build") || name.ends_with(".dsym") ||
             text::is_one_of(name, {"__macosx", "__pycache__", "build", "cmakefiles", "debug", "release",
                                    "x64", "obj", "out", "target", "venv", "node_modules"})));
}

/// A part such as ".." counts as hidden, so no name that is kept can lead outside.
Expected<Entries> list_without_clutter(const Entry& zip) {
    return packing::list_zip(zip).transform([](Entries all) {
        Entries kept;
        for (Entry& entry : all) {
            std::string name;
            bool is_kept = true;
            const std::vector<std::string_view> parts = text::split(entry.name, "/");
            for (const std::string_view& part : parts) {
                is_kept = is_kept && (part == "." || !is_clutter(part, &part != &parts.back()));
                if (part != ".") name.append(name.empty() ? "" : "/").append(part);
            }
            entry.name = name;
            if (is_kept && !name.empty()) kept.push_back(std::move(entry));
        }
        return kept;
    });
}

bool is_named_zip(std::string_view name) {
    return text::lower(name).ends_with(".zip");
}

/// Some editors, and sites that take only text, add ".txt".
std::string without_txt(const std::string& name) {
    const std::string bare = name.substr(0, name.size() - std::min<std::size_t>(name.size(), 4));
    return text::lower(name).ends_with(".txt") && is_source_name(bare) ? bare : name;
}

/// Puts each zip's files in a folder of its name.
Expected<Entries> with_zips_opened(Entries entries) {
    std::uint64_t zipped = 0;
    for (int depth = 0; std::ranges::any_of(entries, is_named_zip, &Entry::name); ++depth) {
        if (depth == max_zip_depth)
            return refuse(text::format("it has zips inside zips, more than {} deep", max_zip_depth));
        for (Entry& entry : std::exchange(entries, {})) {
            if (!is_named_zip(entry.name)) {
                entries.push_back(std::move(entry));
                continue;
            }
            if (zipped += entry.size; std::max(entry.size, zipped) > max_zipped_bytes)
                return refuse(
                    text::format("its zips are larger than {} MiB", max_zipped_bytes / files::mebibyte));
            Expected<Entries> inner = entry.read().and_then([&](std::string bytes) {
                return list_without_clutter(packing::entry_in_memory(entry.name, std::move(bytes)));
            });
            if (!inner) return inner;
            for (Entry& file : *inner) {
                file.name = entry.name.substr(0, entry.name.size() - 4) + '/' + file.name;
                entries.push_back(std::move(file));
            }
            if (entries.size() > max_files) return entries;
        }
    }
    return entries;
}

} // namespace

bool is_submission(const files::Path& path) {
    constexpr std::size_t telling_bytes = 64;
    std::error_code error;
    return std::filesystem::is_directory(path, error) || is_named_zip(path.string()) ||
           language_of(without_txt(path.string()), files::read_part(path, 0, telling_bytes).value_or(""))
               .has_value();
}

Expected<Entries> list_submission(const files::Path& path) {
    std::error_code error;
    const files::Path real = std::filesystem::canonical(path, error);
    if (error) return files::cannot("read", path, error.message());
    if (std::filesystem::is_directory(real, error)) return packing::list_folder(real, is_clutter);
    return files::require_ordinary("read", real).and_then([&]() -> Expected<Entries> {
        const Entry file = packing::entry_on_disk(real, real.filename().string());
        return is_named_zip(file.name) ? list_without_clutter(file) : Entries{file};
    });
}

Expected<Submission> read_submission(Entries entries) {
    if (Expected<void> opened = text::store(entries, with_zips_opened(std::move(entries))); !opened)
        return std::unexpected(opened.error());
    if (entries.size() > max_files) return refuse(text::format("it has more than {} files", max_files));
    const auto is_source = [](const Entry& entry) { return is_source_name(without_txt(entry.name)); };
    const bool has_source = std::ranges::any_of(entries, is_source);

    Submission submission;
    std::uint64_t bytes = 0;
    for (const Entry& entry : entries) {
        if (has_source && !is_source(entry) && entry.size > files::max_text_bytes) continue;
        if (bytes += entry.size; std::max(entry.size, bytes) > max_submission_bytes)
            return refuse(text::format("it is larger than {} MiB", max_submission_bytes / files::mebibyte));
        Expected<std::string> contents = entry.read();
        if (!contents) return std::unexpected(contents.error());
        const std::string name = without_txt(entry.name);
        submission.push_back(
            {std::ranges::contains(entries, name, &Entry::name) ? entry.name : name, *std::move(contents)});
    }
    std::ranges::stable_sort(submission, {}, &SubmittedFile::name);
    return submission;
}

Expected<Submission> read_submission(const files::Path& path) {
    return list_submission(path).and_then(
        [](Entries entries) { return read_submission(std::move(entries)); });
}

} // namespace glassbox::program
