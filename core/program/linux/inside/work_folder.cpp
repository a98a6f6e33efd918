#include "program/linux/inside/work_folder.hpp"

#include <fcntl.h>
#include <ftw.h>
#include <sys/sendfile.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstring>

namespace supervisor {
namespace {

constexpr int open_folders = 16;

// nftw() passes nothing of ours to its visitor.
const char* work_folder = nullptr;
const char* source_folder = nullptr;

/// A large file is only linked, so that a report or a picture does not slow every start.
int copy_entry(const char* from, const struct stat* facts, int kind, FTW* /*place*/) {
    constexpr off_t largest_copied = off_t{64} * 1024;
    char to[PATH_MAX];
    std::snprintf(to, sizeof to, "%s%s", work_folder, from + std::strlen(source_folder));
    if (kind == FTW_D) return mkdir(to, S_IRWXU) == 0 || errno == EEXIST ? 0 : -1;
    if (facts->st_size > largest_copied) return symlink(from, to);
    const int original = open(from, O_RDONLY);
    const int copy = open(to, O_WRONLY | O_CREAT, S_IRWXU);
    const bool is_copied = sendfile(copy, original, nullptr, facts->st_size) == facts->st_size;
    close(original);
    close(copy);
    return is_copied ? 0 : -1;
}

int remove_entry(const char* path, const struct stat* /*facts*/, int /*kind*/, FTW* place) {
    return place->level == 0 ? 0 : std::remove(path);
}

} // namespace

bool fill_work_folder(const char* work, const char* source) {
    work_folder = work;
    source_folder = source;
    return nftw(source, copy_entry, open_folders, FTW_PHYS) == 0;
}

bool empty_work_folder(const char* work) {
    // The folder itself stays, and must still be open to the next run.
    return access(work, R_OK | W_OK | X_OK) == 0 &&
           nftw(work, remove_entry, open_folders, FTW_PHYS | FTW_DEPTH) == 0;
}

} // namespace supervisor
