#include "support/files/system.hpp"

#include <cerrno>

#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace glassbox::files {

#ifdef _WIN32

File open(const std::filesystem::path& path, const char* mode) {
    return File(_wfopen(path.c_str(), std::filesystem::path(mode).c_str()));
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

void lock(std::FILE* file) {
    OVERLAPPED from_start{};
    LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))), LOCKFILE_EXCLUSIVE_LOCK, 0, 1, 0,
               &from_start);
}

#else

File open(const std::filesystem::path& path, const char* mode) {
    return File(std::fopen(path.c_str(), mode));
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

void lock(std::FILE* file) {
    while (flock(fileno(file), LOCK_EX) != 0 && errno == EINTR) {
    }
}

#endif

} // namespace glassbox::files
