#include "support/files.hpp"

#include <direct.h>
#include <io.h>
#include <windows.h>

namespace glassbox::files {
namespace {

HANDLE handle_of(std::FILE* file) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))); // NOLINT(performance-no-int-to-ptr)
}

/// Windows keeps others from reading what is locked, so the lock is on a byte that no file reaches.
OVERLAPPED locked_byte() {
    OVERLAPPED place{};
    place.OffsetHigh = 1U << 30U;
    return place;
}

} // namespace

File open(const std::filesystem::path& path, const char* mode) {
    return File(_wfopen(path.c_str(), std::filesystem::path(mode).concat("N").c_str()));
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool try_lock(std::FILE* file) {
    OVERLAPPED place = locked_byte();
    return LockFileEx(handle_of(file), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0,
                      &place) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void unlock(std::FILE* file) {
    OVERLAPPED place = locked_byte();
    UnlockFileEx(handle_of(file), 0, 1, 0, &place);
}

bool make_private_folder(const std::filesystem::path& path) {
    return _wmkdir(path.c_str()) == 0; // It takes its rights from the user's profile.
}

} // namespace glassbox::files
