#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>

namespace glassbox::platform {

struct Pipe {
    int from = -1;
    int into = -1;
};

/// Neither end ever waits, and no other program inherits them. Both are -1 where the system has none to give.
[[nodiscard]] inline Pipe open_pipe() {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return {};
    for (const int end : ends) {
        fcntl(end, F_SETFD, FD_CLOEXEC);
        fcntl(end, F_SETFL, O_NONBLOCK);
    }
    return {.from = ends[0], .into = ends[1]};
}

} // namespace glassbox::platform
