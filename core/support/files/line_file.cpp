#include "support/files/line_file.hpp"

#include <algorithm>
#include <fstream>

namespace glassbox::files {
namespace {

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

bool LineFile::has_recently(std::string_view words) const {
    return find_recent(encode_ascii(words, encoding_)).has_value();
}

Expected<void> LineFile::append(std::string_view line) {
    const std::string line_end = encode_ascii("\n", encoding_);
    const std::uintmax_t size = size_of(path_);
    // A tear can also leave half of a UTF-16 character.
    std::string bytes(size % line_end.size(), '\0');
    if (size > 0 && (!bytes.empty() ||
                     read_part(path_, size - line_end.size(), line_end.size()).value_or("") != line_end))
        bytes += line_end;
    bytes += encode_ascii(line, encoding_) + line_end;
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size())
        return cannot("write", path_);
    return {};
}

Expected<void> LineFile::remove(std::string_view line) {
    const std::string bytes = encode_ascii(line, encoding_);
    const std::optional<std::uintmax_t> start = find_recent(bytes);
    if (!start) return {};
    // Without the lock, a line could arrive between the look at the size and the cut.
    if (is_locked_ && *start + bytes.size() + encode_ascii("\n", encoding_).size() >= size_of(path_)) {
        std::error_code error;
        std::filesystem::resize_file(path_, *start, error);
        if (error) return cannot("write", path_, error.message());
        return {};
    }
    std::fstream in_place(path_, std::ios::in | std::ios::out | std::ios::binary);
    in_place.seekp(static_cast<std::streamoff>(*start))
        << encode_ascii(std::string(line.size(), ' '), encoding_);
    if (!in_place.flush()) return cannot("write", path_);
    return {};
}

Expected<void> LineFile::close() {
    const File file = std::move(file_);
    unlock(file.get());
    if (!flush_to_disk(file.get())) return cannot("write", path_);
    return {};
}

std::optional<std::uintmax_t> LineFile::find_recent(std::string_view bytes) const {
    const std::uintmax_t size = size_of(path_);
    const std::uintmax_t from = size - std::min<std::uintmax_t>(size, recent_bytes);
    const std::size_t found = read_part(path_, from, recent_bytes).value_or("").find(bytes);
    if (found == std::string::npos) return std::nullopt;
    return from + found;
}

} // namespace glassbox::files
