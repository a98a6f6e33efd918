// Linux, and other systems with POSIX.
#include "hosts/system.hpp"

#include "hosts/posix/file_chooser.hpp"

#include <pwd.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iostream>

namespace glassbox::platform {
namespace {

#ifdef __APPLE__
constexpr bool is_mac = true;
#else
constexpr bool is_mac = false;
#endif

bool is_terminal(int descriptor) {
    return isatty(descriptor) != 0;
}

/// Never relative: nothing may be written to the working directory.
files::Path home_folder() {
    if (files::Path home = environment("HOME"); home.is_absolute()) return home;
    const passwd* account = getpwuid(getuid());
    return account != nullptr ? files::Path("/") / account->pw_dir : "/nonexistent";
}

files::Path user_folder(const char* variable, const char* in_home) {
    if (files::Path chosen = environment(variable); chosen.is_absolute()) return chosen;
    return home_folder() / (is_mac ? "Library/Application Support" : in_home);
}

} // namespace

System::System() {
    std::ios::sync_with_stdio(false);
    std::signal(SIGXFSZ, SIG_IGN); // A file-size limit should fail a save, not end the program.
}

Streams System::streams() {
    const bool plain = environment("TERM") == "dumb";
    return {.in = std::cin,
            .out = std::cout,
            .err = std::cerr,
            .typed_input = is_terminal(STDIN_FILENO),
            .colour = is_terminal(STDOUT_FILENO) && !plain && environment("NO_COLOR").empty(),
            .progress_bars = is_terminal(STDERR_FILENO) && !plain};
}

UserFolders System::folders() const {
    return {.config = user_folder("XDG_CONFIG_HOME", ".config") / "glassbox",
            .data = user_folder("XDG_DATA_HOME", ".local/share") / "glassbox"};
}

std::unique_ptr<FileChooser> System::choose_file(const FileRequest& request) {
    return launch_file_chooser(request);
}

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

bool has_display() {
    return is_mac || !environment("DISPLAY").empty() || !environment("WAYLAND_DISPLAY").empty();
}

Expected<int> run_window_program(char** argv) {
    std::error_code unknown;
    files::Path self = std::filesystem::canonical("/proc/self/exe", unknown);
    if (unknown) self = std::filesystem::canonical(argv[0], unknown);
    // With no folder, the name is looked up in PATH, as this program's was.
    const files::Path program = self.parent_path() / "glassbox-window";
    execvp(program.c_str(), argv); // It takes this program's place, and so gets its signals.
    return files::cannot("start", program);
}

} // namespace glassbox::platform
