#include "support/shared_file.hpp"

#include "support/text.hpp"

namespace glassbox::files {

Expected<void> SharedFile::pull(const Writer& write, const Reader& read) {
    if (!base_) base_ = write();
    const bool was_unusable = std::exchange(is_unusable_, false);
    if (!is_present(path_)) return {};
    const Expected<std::string> text = read_part(path_, 0, max_bytes + 1);
    if (text && *text == stored_ && !needs_writing_) return {};

    const bool is_unchanged = write() == *base_;
    const Expected<void> taken = text.and_then([&](const std::string& stored) {
        return stored.size() > max_bytes ? refuse("it is larger than the limit of 10 MiB")
                                         : read(stored, *base_);
    });
    needs_writing_ = !taken;
    if (taken) {
        stored_ = *text;
        if (is_unchanged) base_ = write();
        return {};
    }
    const Expected<Path> aside = text ? move_aside(path_, "damaged") : std::unexpected(text.error());
    if (aside)
        return refuse(text::format("{} could not be used ({}). It was kept as {}", display(path_),
                                   taken.error().message, display(aside->filename())));
    is_unusable_ = true;
    if (was_unusable) return {};
    return refuse(text::format("{} is not being used: {}", display(path_), taken.error().message));
}

Expected<void> SharedFile::push(std::string text) {
    if (is_unusable_ || (text == base_ && !needs_writing_)) return {};
    std::error_code ignored;
    if (text.empty()) {
        std::filesystem::remove(path_, ignored);
    } else if (Expected<void> written =
                   create_folder_for(path_).and_then([&] { return write_atomically(path_, text); });
               !written) {
        return written;
    }
    needs_writing_ = false;
    stored_ = text;
    base_ = std::move(text);
    return {};
}

} // namespace glassbox::files
