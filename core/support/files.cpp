#include "support/files.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <tuple>

namespace glassbox::files {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::unexpected<Error> too_large(std::string_view name, std::size_t limit) {
    return refuse(text::format("{} is larger than the limit of {} MiB", name, limit / mebibyte));
}

constexpr std::string_view draft_start = ".glassbox-";
constexpr std::string_view draft_end = ".tmp";

/// While it is written the draft is locked, which tells it from one whose writer was killed.
std::error_code write_draft(const Path& path, std::string_view contents) {
    const File file = open(path, "wbx");
    if (file) std::ignore = try_lock(file.get());
    const bool written = file &&
                         std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
                         flush_to_disk(file.get());
    return written ? std::error_code{} : last_error();
}

std::error_code replace_with_draft(const Path& target, const fs::file_status& old,
                                   std::string_view contents) {
    const Path draft =
        target.parent_path() / text::format("{}{:08x}{}", draft_start, fresh_seed(), draft_end);
    std::error_code ignored;
    std::error_code error = write_draft(draft, contents);
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!error) fs::rename(draft, target, error);
    if (error) fs::remove(draft, ignored);
    return error;
}

} // namespace

std::string display(const Path& path) {
    return '\'' + text::printable(path.string()) + '\'';
}

std::unexpected<Error> cannot(std::string_view verb, const Path& path, std::string_view cause) {
    return refuse(text::format("cannot {} {}: {}", verb, display(path), cause));
}

std::unexpected<Error> cannot(std::string_view verb, const Path& path) {
    return cannot(verb, path, last_error().message());
}

Expected<void> require_ordinary(std::string_view verb, const Path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_directory(status)) return cannot(verb, path, "it is a folder, not a file");
    if (fs::is_other(status)) return cannot(verb, path, "it is not an ordinary file");
    return {};
}

Expected<std::string> read_stream(std::istream& input, std::string_view name, std::size_t limit) {
    std::string contents;
    std::array<char, 16384> block{};
    while (input) {
        input.read(block.data(), block.size());
        contents.append(block.data(), static_cast<std::size_t>(input.gcount()));
        if (contents.size() > limit) return too_large(name, limit);
    }
    if (input.bad()) return refuse(text::format("cannot read {}: {}", name, last_error().message()));
    return contents;
}

Expected<std::string> read_any(const Path& path, std::size_t limit) {
    std::error_code error;
    if (fs::is_directory(path, error)) return cannot("read", path, "it is a folder, not a file");
    if (const std::uintmax_t size = fs::file_size(path, error); !error && size > limit)
        return too_large(display(path), limit);
    std::ifstream input(path, std::ios::binary);
    if (!input) return cannot("read", path);
    return read_stream(input, display(path), limit);
}

Expected<std::string> read(const Path& path, std::size_t limit) {
    return require_ordinary("read", path).and_then([&] { return read_any(path, limit); });
}

Expected<std::string> read_part(const Path& path, std::uintmax_t offset, std::size_t count) {
    if (const Expected<void> ordinary = require_ordinary("read", path); !ordinary)
        return std::unexpected(ordinary.error());
    std::ifstream input(path, std::ios::binary);
    if (!input) return cannot("read", path);
    const std::uintmax_t size = size_of(path);
    const std::uintmax_t available = size - std::min(offset, size);
    std::string bytes(static_cast<std::size_t>(std::min<std::uintmax_t>(count, available)), '\0');
    input.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
    if (input.bad()) return cannot("read", path);
    bytes.resize(static_cast<std::size_t>(input.gcount()));
    return bytes;
}

std::uintmax_t size_of(const Path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    return error ? 0 : size;
}

bool is_present(const Path& path) {
    std::error_code ignored;
    return fs::status(path, ignored).type() != fs::file_type::not_found;
}

Expected<void> create_folder_for(const Path& file) {
    const Path folder = file.parent_path();
    std::error_code ignored;
    if (!folder.has_relative_path() || fs::is_directory(folder, ignored)) return {};
    if (Expected<void> above = create_folder_for(folder); !above) return above;
    if (make_private_folder(folder)) return {};
    const std::error_code error = last_error();
    if (fs::is_directory(folder, ignored)) return {}; // Another process was quicker.
    return cannot("create the folder", folder, error.message());
}

std::vector<Path> list(const Path& folder, std::string_view start, std::string_view end) {
    std::vector<Path> paths;
    std::error_code error;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        std::error_code ignored;
        if (name.starts_with(start) && name.ends_with(end) && entry->is_regular_file(ignored))
            paths.push_back(entry->path());
    }
    return paths;
}

void remove_dead_drafts(const Path& folder) {
    for (const Path& path : list(folder, draft_start, draft_end)) {
        File draft = open(path, "rb");
        if (!draft || !try_lock(draft.get())) continue;
        draft.reset();
        std::error_code ignored;
        fs::remove(path, ignored);
    }
}

Expected<void> write_atomically(const Path& path, std::string_view contents) {
    if (Expected<void> ordinary = require_ordinary("save", path); !ordinary) return ordinary;

    // Save through a symbolic link rather than over it.
    std::error_code error;
    Path target = fs::weakly_canonical(path, error);
    if (error) target = path;

    // Renaming needs only the folder's permission, so ask for the file's as well.
    const fs::file_status old = fs::status(target, error);
    if (fs::exists(old) && !open(target, "ab")) return cannot("save", path);

    remove_dead_drafts(target.parent_path());
    // A draft is unlocked for an instant at each end, in which another process may take it for dead.
    constexpr int attempts = 5;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        error = replace_with_draft(target, old, contents);
        if (error != std::errc::no_such_file_or_directory) break;
    }
    if (error) return cannot("save", path, error.message());
    return {};
}

Expected<void> require_same_kind(const Path& path, std::string_view contents) {
    constexpr std::size_t telling_bytes = 4096;
    const auto kind_of = [](std::string_view start) {
        // A zip's kind is how its first file's name ends.
        if (constexpr std::size_t header = 30; start.starts_with("PK\x03\x04") && start.size() > header) {
            const std::string_view name = start.substr(header, static_cast<unsigned char>(start[26]));
            return "zip " + std::string(name.substr(name.find_last_of("/_") + 1));
        }
        const std::string decoded = text::lower(text::decode(start.substr(0, telling_bytes)));
        for (const std::string_view line : text::split(decoded, "\n"))
            if (const std::string bare = text::replace_all(text::trim(line), " ", "");
                !bare.empty() && !bare.starts_with('#'))
                return bare.substr(0, bare.starts_with('{') ? 1 : bare.find(','));
        return std::string(text::trim(decoded));
    };
    const std::string old = kind_of(read_part(path, 0, telling_bytes).value_or(""));
    if (old.empty() || old == kind_of(contents)) return {};
    return cannot("save", path,
                  "that would replace a file of another kind. Give another name, or delete it first");
}

Expected<void> save(const Path& path, std::string_view contents) {
    return require_same_kind(path, contents).and_then([&] { return write_atomically(path, contents); });
}

Expected<Path> move_aside(const Path& path, std::string_view suffix) {
    if (Expected<void> ordinary = require_ordinary("move", path); !ordinary)
        return std::unexpected(ordinary.error());
    std::error_code error;
    Path sibling = Path(path).concat(text::format(".{}", suffix));
    for (int number = 2; fs::exists(sibling, error); ++number)
        sibling = Path(path).concat(text::format(".{}-{}", suffix, number));
    fs::rename(path, sibling, error);
    if (error) return cannot("move", path, error.message());
    return sibling;
}

Expected<LineFile> LineFile::open(const Path& path) {
    const Expected<void> ready =
        create_folder_for(path).and_then([&] { return require_ordinary("write", path); });
    if (!ready) return std::unexpected(ready.error());
    File file = files::open(path, "ab");
    if (!file) return cannot("write", path);
    std::setvbuf(file.get(), nullptr, _IONBF, 0); // A buffer would split a long line into several writes.
    return LineFile(path, std::move(file));
}

LineFile::LineFile(Path path, File file)
    : path_(std::move(path)), file_(std::move(file)), is_locked_(try_lock(file_.get())),
      encoding_(text::detect_encoding(read_part(path_, 0, 4).value_or(""))) {}

std::string LineFile::recent_line_with(std::string_view words) const {
    std::string recent = read_part(path_, recent_offset(), recent_bytes).value_or("");
    std::erase(recent, '\0'); // That is all that UTF-16 adds to ASCII.
    const std::size_t found = recent.find(words);
    if (found == std::string::npos) return "";
    std::string_view rest = std::string_view(recent).substr(recent.rfind('\n', found) + 1);
    return std::string(text::trim(text::take_line(rest), " \r\xef\xbb\xbf\xfe\xff"));
}

Expected<void> LineFile::append(std::string_view line) {
    const std::string line_end = text::encode("\n", encoding_);
    const std::uintmax_t size = size_of(path_);
    // A tear can also leave half of a UTF-16 character.
    std::string bytes(size % line_end.size(), '\0');
    if (size > 0 && (!bytes.empty() ||
                     read_part(path_, size - line_end.size(), line_end.size()).value_or("") != line_end))
        bytes += line_end;
    bytes += text::encode(line, encoding_) + line_end;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
        return cannot("write", path_);
    return {};
}

Expected<void> LineFile::remove(std::string_view line) {
    const std::string bytes = text::encode(line, encoding_);
    const std::uintmax_t offset = recent_offset();
    const std::size_t found = read_part(path_, offset, recent_bytes).value_or("").find(bytes);
    if (found == std::string::npos) return {};
    const std::uintmax_t start = offset + found;
    // Without the lock, a line could arrive between the look at the size and the cut.
    if (is_locked_ && start + bytes.size() + text::encode("\n", encoding_).size() >= size_of(path_)) {
        std::error_code error;
        std::filesystem::resize_file(path_, start, error);
        if (error) return cannot("write", path_, error.message());
        return {};
    }
    std::fstream in_place(path_, std::ios::in | std::ios::out | std::ios::binary);
    in_place.seekp(static_cast<std::streamoff>(start))
        << text::encode(std::string(line.size(), ' '), encoding_);
    if (!in_place.flush()) return cannot("write", path_);
    return {};
}

Expected<void> LineFile::close() {
    const File file = std::move(file_);
    unlock(file.get());
    if (!flush_to_disk(file.get())) return cannot("write", path_);
    return {};
}

std::uintmax_t LineFile::recent_offset() const {
    const std::uintmax_t size = size_of(path_);
    return size - std::min<std::uintmax_t>(size, recent_bytes);
}

} // namespace glassbox::files
