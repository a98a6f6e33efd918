#include "support/archive.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <miniz.h>

#include <algorithm>
#include <mutex>

namespace glassbox::packing {
namespace {

struct ZipReader {
    explicit ZipReader(Entry file) : zip(std::move(file)) {
        archive.m_pIO_opaque = this;
        archive.m_pRead = [](void* self, mz_uint64 offset, void* bytes, std::size_t count) {
            return static_cast<ZipReader*>(self)
                ->zip.read_part(offset, count)
                .value_or("")
                .copy(static_cast<char*>(bytes), count);
        };
    }
    ZipReader(const ZipReader&) = delete;
    ZipReader& operator=(const ZipReader&) = delete;
    ~ZipReader() { mz_zip_reader_end(&archive); }

    std::unexpected<Error> failure(std::string_view name) {
        const mz_zip_error error = mz_zip_get_last_error(&archive);
        return refuse(text::format("{} cannot be unpacked: {}", text::quote(name),
                                   error == MZ_ZIP_UNSUPPORTED_ENCRYPTION ? "it has a password"
                                   : error == MZ_ZIP_UNSUPPORTED_METHOD ? "it is compressed in an unusual way"
                                                                        : "it is damaged or cut off"));
    }

    Entry zip;
    mz_zip_archive archive{};
    std::mutex mutex;
};

Entries sorted(Entries entries) {
    std::ranges::stable_sort(entries, {}, &Entry::name);
    return entries;
}

} // namespace

Entry entry_on_disk(const files::Path& path, std::string name) {
    return {std::move(name), files::size_of(path), [path](std::uint64_t offset, std::size_t count) {
                return files::read_part(path, offset, count);
            }};
}

Entry entry_in_memory(std::string name, std::string bytes) {
    const auto kept = std::make_shared<const std::string>(std::move(bytes));
    return {std::move(name), kept->size(),
            [kept](std::uint64_t offset, std::size_t count) -> Expected<std::string> {
                return kept->substr(static_cast<std::size_t>(std::min<std::uint64_t>(offset, kept->size())),
                                    count);
            }};
}

Expected<Entries> list_folder(const files::Path& folder,
                              const std::function<bool(std::string_view, bool)>& skips) {
    Entries entries;
    std::size_t seen = 0;
    std::error_code error;
    for (std::filesystem::recursive_directory_iterator at(folder, error), end; !error && at != end;
         at.increment(error)) {
        std::error_code ignored;
        if (++seen > max_entries)
            return files::cannot("read", folder, text::format("it has more than {} files", max_entries));
        if (at->is_symlink(ignored) || skips(at->path().filename().string(), at->is_directory(ignored)))
            at.disable_recursion_pending();
        else if (at->is_regular_file(ignored))
            entries.push_back(
                entry_on_disk(at->path(), at->path().lexically_relative(folder).generic_string()));
    }
    if (error) return files::cannot("read", folder, error.message());
    return sorted(std::move(entries));
}

Expected<Entries> list_zip(const Entry& zip) {
    const auto reader = std::make_shared<ZipReader>(zip);
    if (mz_zip_reader_init(&reader->archive, zip.size, MZ_ZIP_FLAG_DO_NOT_SORT_CENTRAL_DIRECTORY) == MZ_FALSE)
        return reader->failure(zip.name);
    if (mz_zip_reader_get_num_files(&reader->archive) > max_entries)
        return refuse(text::format("{} has more than {} files", text::quote(zip.name), max_entries));
    Entries entries;
    for (mz_uint index = 0; index < mz_zip_reader_get_num_files(&reader->archive); ++index) {
        mz_zip_archive_file_stat facts;
        if (mz_zip_reader_file_stat(&reader->archive, index, &facts) == MZ_FALSE)
            return reader->failure(zip.name);
        const std::string name = text::replace_all(text::decode_mixed(facts.m_filename), "\\", "/");
        const bool is_link = facts.m_external_attr >> 28U == 0xA; // The top bits are those of a Unix mode.
        if (facts.m_is_directory != MZ_FALSE || name.ends_with('/') || is_link) continue;
        const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(facts.m_uncomp_size, SIZE_MAX));
        entries.push_back(
            {name, size,
             [reader, index, name, size](std::uint64_t offset, std::size_t count) -> Expected<std::string> {
                 const std::scoped_lock lock(reader->mutex);
                 std::string bytes(size, '\0');
                 if (mz_zip_reader_extract_to_mem(&reader->archive, index, bytes.data(), size, 0) == MZ_FALSE)
                     return reader->failure(name);
                 bytes.erase(0, static_cast<std::size_t>(std::min<std::uint64_t>(offset, size)));
                 bytes.resize(std::min(bytes.size(), count));
                 return bytes;
             }});
    }
    return sorted(std::move(entries));
}

std::string write_zip(std::span<const std::pair<std::string, std::string>> files) {
    mz_zip_archive archive{};
    void* start = nullptr;
    std::size_t size = 0;
    bool has_room = mz_zip_writer_init_heap(&archive, 0, 0) != MZ_FALSE;
    for (const auto& [name, bytes] : files)
        has_room = has_room && mz_zip_writer_add_mem(&archive, name.c_str(), bytes.data(), bytes.size(),
                                                     MZ_DEFAULT_LEVEL) != MZ_FALSE;
    has_room = has_room && mz_zip_writer_finalize_heap_archive(&archive, &start, &size) != MZ_FALSE;
    const std::unique_ptr<void, decltype(&mz_free)> owner(start, mz_free);
    mz_zip_writer_end(&archive);
    if (!has_room) throw std::bad_alloc();
    return {static_cast<const char*>(start), size};
}

} // namespace glassbox::packing
