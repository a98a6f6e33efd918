#include "support/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace glassbox::files {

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

} // namespace glassbox::files
