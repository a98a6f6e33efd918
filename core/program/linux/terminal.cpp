#include "program/linux/terminal.hpp"

#include "support/files.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <termios.h>

#include <array>
#include <cstdlib>
#include <tuple>

namespace glassbox::program {
namespace {

termios settings_of(int terminal) {
    termios settings{};
    tcgetattr(terminal, &settings);
    return settings;
}

} // namespace

Expected<PseudoTerminal> PseudoTerminal::open() {
    constexpr int flags = O_RDWR | O_NOCTTY | O_CLOEXEC;
    PseudoTerminal terminal;
    terminal.ours_ = Descriptor(::open("/dev/ptmx", flags | O_NONBLOCK));
    std::array<char, 64> name{};
    if (unlockpt(terminal.our_end()) != 0 || ptsname_r(terminal.our_end(), name.data(), name.size()) != 0)
        return files::cannot("open", "/dev/ptmx");
    terminal.programs_ = Descriptor(::open(name.data(), flags));
    struct stat facts{};
    if (fstat(terminal.program_end(), &facts) != 0) return files::cannot("open", name.data());
    terminal.device_ = facts.st_rdev;

    termios settings = settings_of(terminal.our_end());
    settings.c_oflag &= ~OPOST;
    tcsetattr(terminal.our_end(), TCSANOW, &settings);
    const winsize size = {.ws_row = 50, .ws_col = 132};
    ioctl(terminal.our_end(), TIOCSWINSZ, &size);
    return terminal;
}

bool PseudoTerminal::reads_single_keys() const {
    return (settings_of(our_end()).c_lflag & ICANON) == 0;
}

void PseudoTerminal::press(std::string_view keys) const {
    // Checked each time, because programs that read single keys often turn the echo on afterwards.
    if (termios settings = settings_of(our_end()); (settings.c_lflag & ECHO) != 0) {
        settings.c_lflag &= ~ECHO;
        tcsetattr(our_end(), TCSANOW, &settings);
    }
    std::ignore = write(our_end(), keys.data(), keys.size());
}

void PseudoTerminal::press_end_of_input() const {
    constexpr char control_d = 4;
    if (!reads_single_keys()) return press(std::string(256, control_d));
    // Here Ctrl-D is a key like any other. It ends this read, and later ones are told not to wait.
    termios settings = settings_of(our_end());
    settings.c_cc[VMIN] = settings.c_cc[VTIME] = 0;
    tcsetattr(our_end(), TCSANOW, &settings);
    press({&control_d, 1});
}

bool PseudoTerminal::has_unread_input() const {
    // Unlike FIONREAD, poll() waits for keys that are still on their way through the kernel.
    pollfd input = {.fd = program_end(), .events = POLLIN};
    return poll(&input, 1, 0) != 0;
}

bool PseudoTerminal::read_into(std::string& printed, std::size_t limit) const {
    const std::size_t before = printed.size();
    std::array<char, 4096> buffer;
    for (ssize_t size = 0;
         printed.size() <= limit && (size = read(our_end(), buffer.data(), buffer.size())) > 0;)
        printed.append(buffer.data(), size);
    return printed.size() > before;
}

} // namespace glassbox::program
