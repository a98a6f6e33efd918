#include "support/files/system.hpp"

#include <cerrno>

#ifdef _WIN32
#include <direct.h>
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace glassbox::files {

#ifdef _WIN32

File open(const std::filesystem::path& path, const char* mode) {
    return File(_wfopen(path.c_str(), std::filesystem::path(mode).concat("N").c_str()));
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

bool try_lock(std::FILE* file) {
    OVERLAPPED from_start{};
    return LockFileEx(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))),
                      LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &from_start) != 0 ||
           GetLastError() != ERROR_LOCK_VIOLATION;
}

void unlock(std::FILE* file) {
    UnlockFile(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file))), 0, 0, 1, 0);
}

bool make_private_folder(const std::filesystem::path& path) {
    return _wmkdir(path.c_str()) == 0; // It takes its rights from the user's profile.
}

#else

File open(const std::filesystem::path& path, const char* mode) {
    File file(std::fopen(path.c_str(), mode));
    if (file) fcntl(fileno(file.get()), F_SETFD, FD_CLOEXEC);
    return file;
}

bool flush_to_disk(std::FILE* file) {
    return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

bool try_lock(std::FILE* file) {
    return flock(fileno(file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

void unlock(std::FILE* file) {
    flock(fileno(file), LOCK_UN);
}

bool make_private_folder(const std::filesystem::path& path) {
    return mkdir(path.c_str(), S_IRWXU) == 0;
}

#endif

} // namespace glassbox::files
