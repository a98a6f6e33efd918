// How Glassbox asks the supervisor for a run. A request is one message on a socket: the words
//
//     FOLDER NAME=VALUE... -- PROGRAM ARGUMENT...
//
// each with a zero byte after it, and two open files.
#pragma once

#include <sys/socket.h>

#include <cerrno>
#include <cstring>

namespace request {

/// The supervisor sends this byte whenever it can take a request.
inline constexpr char ready = '\0';
inline constexpr std::size_t max_bytes = std::size_t{64} * 1024;

struct Files {
    int terminal = -1;
    /// The supervisor sends the wait status on this socket, and ends the run if it closes.
    int lifeline = -1;
};

/// The form in which the kernel passes open files between processes.
class Envelope {
public:
    Envelope(char* words, std::size_t size) : words_{.iov_base = words, .iov_len = size} {
        message_.msg_iov = &words_;
        message_.msg_iovlen = 1;
        message_.msg_control = control_;
        message_.msg_controllen = sizeof control_;
    }
    Envelope(const Envelope&) = delete;
    Envelope& operator=(const Envelope&) = delete;

    [[nodiscard]] msghdr* message() { return &message_; }
    [[nodiscard]] cmsghdr* attachment() { return CMSG_FIRSTHDR(&message_); }

private:
    iovec words_;
    alignas(cmsghdr) char control_[CMSG_SPACE(sizeof(Files))] = {};
    msghdr message_{};
};

inline bool send(int socket, char* words, std::size_t size, Files files) {
    errno = E2BIG;
    if (size > max_bytes) return false;
    Envelope envelope(words, size);
    cmsghdr* const attachment = envelope.attachment();
    attachment->cmsg_len = CMSG_LEN(sizeof files);
    attachment->cmsg_level = SOL_SOCKET;
    attachment->cmsg_type = SCM_RIGHTS;
    std::memcpy(CMSG_DATA(attachment), &files, sizeof files);
    return sendmsg(socket, envelope.message(), MSG_NOSIGNAL) > 0;
}

/// Gives the size of the words, or 0 when there will be no more requests.
inline std::size_t receive(int socket, char (&words)[max_bytes], Files& files) {
    Envelope envelope(words, max_bytes);
    const ssize_t size = recvmsg(socket, envelope.message(), MSG_CMSG_CLOEXEC);
    if (size <= 0 || envelope.attachment() == nullptr) return 0;
    std::memcpy(&files, CMSG_DATA(envelope.attachment()), sizeof files);
    return size;
}

} // namespace request
