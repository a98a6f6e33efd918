#include "support/files/files.hpp"

#include "support/files/system.hpp"
#include "support/text/decode.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"

#include <array>
#include <cerrno>
#include <fstream>

namespace glassbox::files {
namespace {

namespace fs = std::filesystem;

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::unexpected<Error> cannot(std::string_view verb, const Path& path, std::string_view cause) {
    return refuse(text::format("cannot {} {}: {}", verb, display(path), cause));
}

std::unexpected<Error> too_large(std::string_view name, std::size_t limit) {
    return refuse(text::format("{} is larger than the limit of {} MiB", name, limit / mebibyte));
}

/// Says why what is at `path` is no ordinary file, if that is so.
Expected<void> require_ordinary(std::string_view verb, const Path& path) {
    std::error_code ignored;
    const fs::file_status status = fs::status(path, ignored);
    if (fs::is_directory(status)) return cannot(verb, path, "it is a folder, not a file");
    if (fs::is_other(status)) return cannot(verb, path, "it is not an ordinary file");
    return {};
}

std::error_code write_new_file(const Path& path, std::string_view contents) {
    const File file = open(path, "wbx");
    const bool written = file &&
                         std::fwrite(contents.data(), 1, contents.size(), file.get()) == contents.size() &&
                         flush_to_disk(file.get());
    return written ? std::error_code{} : last_error();
}

/// Up to `count` bytes from a place in the file.
std::string peek(std::FILE* file, long offset, int origin, std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(std::fseek(file, offset, origin) == 0 ? std::fread(bytes.data(), 1, count, file) : 0);
    return bytes;
}

std::string encode_ascii(std::string_view ascii, text::Encoding encoding) {
    std::string bytes;
    for (const char c : ascii) {
        if (encoding == text::Encoding::Utf16Big) bytes += '\0';
        bytes += c;
        if (encoding == text::Encoding::Utf16Little) bytes += '\0';
    }
    return bytes;
}

} // namespace

std::string display(const Path& path) {
    return '\'' + text::printable(path.string()) + '\'';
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
    if (!input) return cannot("read", path, last_error().message());
    return read_stream(input, display(path), limit);
}

Expected<std::string> read(const Path& path, std::size_t limit) {
    return require_ordinary("read", path).and_then([&] { return read_any(path, limit); });
}

bool is_present(const Path& path) {
    std::error_code ignored;
    return fs::status(path, ignored).type() != fs::file_type::not_found;
}

Expected<void> create_folder_for(const Path& file) {
    std::error_code error;
    if (file.has_parent_path()) fs::create_directories(file.parent_path(), error);
    if (error) return cannot("create the folder", file.parent_path(), error.message());
    return {};
}

Expected<void> write_atomically(const Path& path, std::string_view contents) {
    if (Expected<void> ordinary = require_ordinary("save", path); !ordinary) return ordinary;

    // Save through a symbolic link rather than over it.
    std::error_code error;
    Path target = fs::weakly_canonical(path, error);
    if (error) target = path;

    // Renaming needs only the folder's permission, so ask for the file's as well.
    const fs::file_status old = fs::status(target, error);
    if (fs::exists(old) && !open(target, "ab")) return cannot("save", path, last_error().message());

    const Path draft = target.parent_path() / text::format(".glassbox-{:08x}.tmp", fresh_seed());
    std::error_code ignored;
    error = write_new_file(draft, contents);
    if (!error && fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (!error) fs::rename(draft, target, error);
    if (!error) return {};
    fs::remove(draft, ignored);
    return cannot("save", path, error.message());
}

Expected<void> append_line(const Path& path, std::string_view line) {
    if (Expected<void> ordinary = require_ordinary("write", path); !ordinary) return ordinary;
    const File file = open(path, "a+b");
    if (!file) return cannot("write", path, last_error().message());
    lock(file.get());

    const std::string head = peek(file.get(), 0, SEEK_SET, 4);
    const text::Encoding encoding = text::detect_encoding(head);
    const std::string line_end = encode_ascii("\n", encoding);
    const std::string tail = peek(file.get(), -static_cast<long>(line_end.size()), SEEK_END, line_end.size());
    if (std::fseek(file.get(), 0, SEEK_END) != 0) return cannot("write", path, last_error().message());

    // A tear can also leave half of a UTF-16 character.
    std::string bytes(std::ftell(file.get()) % line_end.size(), '\0');
    if (!head.empty() && (tail != line_end || !bytes.empty())) bytes += line_end;
    bytes += encode_ascii(line, encoding) + line_end;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() || !flush_to_disk(file.get()))
        return cannot("write", path, last_error().message());
    return {};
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

} // namespace glassbox::files
