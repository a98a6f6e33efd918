#include "helpers/scratch_folder.hpp"
#include "helpers/utf16.hpp"
#include "support/files.hpp"

#include <catch2/catch_test_macros.hpp>

#include <csignal>

#ifndef _WIN32
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace glassbox::files {
namespace {

namespace fs = std::filesystem;
using testing::contents_of;
using testing::ScratchFolder;

std::ptrdiff_t entries_in(const ScratchFolder& folder) {
    return std::distance(fs::directory_iterator(folder.path()), {});
}

TEST_CASE("Reading says why it cannot") {
    const ScratchFolder folder;
    CHECK(read(folder.path()).error().message.contains("a folder, not a file"));
    CHECK(read(folder / "missing").error().message.contains("missing"));
    CHECK(read(folder.write("full", std::string(mebibyte, 'x'))).value().size() == mebibyte);
    CHECK(read(folder.write("over", std::string(mebibyte + 1, 'x'))).error().message.contains("1 MiB"));
}

TEST_CASE("Saving swaps in a whole new file and leaves no draft") {
    const ScratchFolder folder;
    const Path file = folder.write("game", "the old game");
    fs::create_hard_link(file, folder / "old");
    REQUIRE(write_atomically(file, "new"));
    CHECK(contents_of(file) == "new");
    CHECK(contents_of(folder / "old") == "the old game"); // It was never written over in place.
    CHECK(entries_in(folder) == 2);
}

TEST_CASE("A save to where no file can be says so and changes nothing") {
    const ScratchFolder folder;
    const Path file = folder.write("game", "old");
    for (const Path& path : {folder.path(), folder / "missing/game", file / "game"})
        CHECK(write_atomically(path, "new").error().message.starts_with("cannot save"));
    CHECK(contents_of(file) == "old");
    CHECK(entries_in(folder) == 1);
}

TEST_CASE("An appended line starts on a fresh line, in the file's own encoding") {
    const ScratchFolder folder;
    const auto appended_to = [&](const std::string& before) {
        const Path file = folder.write("log", before);
        REQUIRE(LineFile::open(file).value().append("new"));
        return contents_of(file);
    };
    CHECK(appended_to("") == "new\n");
    CHECK(appended_to("old\n") == "old\nnew\n");
    CHECK(appended_to("torn") == "torn\nnew\n");
    CHECK(appended_to("\xFE\xFF" + testing::utf16_big("old\n")) ==
          "\xFE\xFF" + testing::utf16_big("old\nnew\n"));
    CHECK(appended_to("\xFF\xFE" + testing::utf16_little("tor") + 'n') ==
          "\xFF\xFE" + testing::utf16_little("torn\nnew\n"));
}

TEST_CASE("A line that is taken back leaves the others as they were, in any encoding") {
    const ScratchFolder folder;
    const auto without_two = [&](const std::string& before) {
        const Path file = folder.write("log", before);
        REQUIRE(LineFile::open(file).value().remove("two"));
        return contents_of(file);
    };
    CHECK(without_two("one\ntwo\n") == "one\n");
    CHECK(without_two("one\ntwo\nsix\n") == "one\n   \nsix\n");
    CHECK(without_two("one\n") == "one\n");
    CHECK(without_two("\xFF\xFE" + testing::utf16_little("one\ntwo\n")) ==
          "\xFF\xFE" + testing::utf16_little("one\n"));
    CHECK(without_two("\xFE\xFF" + testing::utf16_big("two\nsix\n")) ==
          "\xFE\xFF" + testing::utf16_big("   \nsix\n"));
}

TEST_CASE("A save removes the drafts of killed saves, but not one that is being written") {
    const ScratchFolder folder;
    folder.write(".glassbox-0badf00d.tmp", "half a ga");
    folder.write("notes.tmp", "someone else's");
    const File live = open(folder.write(".glassbox-00c0ffee.tmp", "half a"), "ab");
    REQUIRE(try_lock(live.get()));
    REQUIRE(write_atomically(folder / "game", "new"));
    CHECK_FALSE(is_present(folder / ".glassbox-0badf00d.tmp"));
    CHECK(entries_in(folder) == 3);
}

#ifndef _WIN32

TEST_CASE("New folders are for their owner alone, and old ones stay as they are") {
    const ScratchFolder folder;
    const fs::perms before = fs::status(folder.path()).permissions();
    REQUIRE(create_folder_for(folder / "share/glassbox/file"));
    for (const char* made : {"share", "share/glassbox"})
        CHECK(fs::status(folder / made).permissions() == fs::perms::owner_all);
    CHECK(fs::status(folder.path()).permissions() == before);
}

/// Stands in for a full disk, for root too: while it lives, no file can grow past a size.
class FileSizeLimit {
public:
    explicit FileSizeLimit(rlim_t bytes) {
        getrlimit(RLIMIT_FSIZE, &before_);
        const rlimit limit{.rlim_cur = bytes, .rlim_max = before_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &limit);
    }
    FileSizeLimit(const FileSizeLimit&) = delete;
    FileSizeLimit& operator=(const FileSizeLimit&) = delete;
    ~FileSizeLimit() {
        setrlimit(RLIMIT_FSIZE, &before_);
        std::signal(SIGXFSZ, handler_);
    }

private:
    rlimit before_{};
    void (*handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
};

TEST_CASE("A save that runs out of room says so and keeps the old file") {
    const ScratchFolder folder;
    const Path file = folder.write("game", "old");
    const Expected<void> saved = [&] {
        const FileSizeLimit limit(5);
        return write_atomically(file, "more than five bytes");
    }();
    REQUIRE_FALSE(saved);
    CHECK(saved.error().message.starts_with("cannot save"));
    CHECK(contents_of(file) == "old");
    CHECK(entries_in(folder) == 1);
}

TEST_CASE("A read-only file is not saved over") {
    if (geteuid() == 0) SKIP("root may write any file");
    const ScratchFolder folder;
    const Path file = folder.write("game", "old");
    fs::permissions(file, fs::perms::owner_read);
    CHECK_FALSE(write_atomically(file, "new"));
    CHECK(contents_of(file) == "old");
}

TEST_CASE("Saving keeps a symbolic link and the file's permissions") {
    const ScratchFolder folder;
    const Path file = folder.write("game", "old");
    constexpr fs::perms private_file = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, private_file);
    fs::create_symlink(file, folder / "link");
    REQUIRE(write_atomically(folder / "link", "new"));
    CHECK(contents_of(file) == "new");
    CHECK(fs::status(file).permissions() == private_file);
}

TEST_CASE("An endless device is refused") {
    CHECK(read_any("/dev/zero").error().message.contains("1 MiB"));
    CHECK(read("/dev/zero").error().message.contains("not an ordinary file"));
}

#endif

} // namespace
} // namespace glassbox::files
