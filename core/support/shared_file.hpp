// A file that several windows keep in step with what each has in memory. A window takes in what the others
// have stored before it writes, so that it never writes an old copy back.
#pragma once

#include "support/files.hpp"

#include <functional>
#include <map>
#include <utility>
#include <vector>

namespace glassbox::files {

class SharedFile {
public:
    static constexpr std::size_t max_bytes = 10 * mebibyte;

    /// Gives what this window has, as the file would hold it.
    using Writer = std::function<std::string()>;
    /// Takes in the file's text. `base` is what this window had when it last agreed with the file.
    using Reader = std::function<Expected<void>(std::string_view stored, const std::string& base)>;

    SharedFile() = default;
    explicit SharedFile(Path path) : path_(std::move(path)) {}

    [[nodiscard]] const Path& path() const { return path_; }

    /// Calls `read` if the file has changed. A file that it refuses is kept under another name. One that
    /// cannot be read or renamed is reported once, and is not written over.
    [[nodiscard]] Expected<void> pull(const Writer& write, const Reader& read);
    /// Stores `text`, unless this window has changed nothing. Empty text removes the file. Pull first.
    [[nodiscard]] Expected<void> push(std::string text);

private:
    Path path_;
    std::optional<std::string> base_; ///< Empty until the first pull.
    std::string stored_;              ///< The file's text, as it was last read or written.
    bool needs_writing_ = true;
    bool is_unusable_ = false;
};

/// A three-way merge of lists whose items have a key. An item that `mine` has changed, added or removed since
/// `base` stays so. Any other is as `theirs` has it.
template <class Item, class KeyOf>
[[nodiscard]] std::vector<Item> merged(const std::vector<Item>& base, const std::vector<Item>& mine,
                                       const std::vector<Item>& theirs, KeyOf key_of) {
    struct Versions {
        const Item* base = nullptr;
        const Item* mine = nullptr;
        const Item* theirs = nullptr;
    };
    std::map<std::string, Versions> by_key;
    for (const Item& item : base) by_key[key_of(item)].base = &item;
    for (const Item& item : mine) by_key[key_of(item)].mine = &item;
    for (const Item& item : theirs) by_key[key_of(item)].theirs = &item;

    std::vector<Item> result;
    for (const std::vector<Item>* list : {&mine, &theirs})
        for (const Item& item : *list) {
            // A key's versions are used up by its first item.
            const Versions versions = std::exchange(by_key[key_of(item)], {});
            const bool is_unchanged = versions.base != nullptr && versions.mine != nullptr
                                          ? *versions.base == *versions.mine
                                          : versions.base == versions.mine;
            if (const Item* kept = is_unchanged ? versions.theirs : versions.mine) result.push_back(*kept);
        }
    return result;
}

} // namespace glassbox::files
