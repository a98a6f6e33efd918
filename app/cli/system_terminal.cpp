#include "cli/system_terminal.hpp"

#include <csignal>
#include <cstdlib>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <pwd.h>
#include <unistd.h>
#endif

namespace glassbox::cli {
namespace {

struct UserFolders {
    files::Path config;
    files::Path data;
};

#ifdef _WIN32

bool is_terminal(int descriptor) {
    return _isatty(descriptor) != 0;
}

UserFolders user_folders() {
    return {.config = environment("APPDATA"), .data = environment("APPDATA")};
}

#else

bool is_terminal(int descriptor) {
    return isatty(descriptor) != 0;
}

/// Never relative: nothing may be written to the working directory.
files::Path home_folder() {
    if (files::Path home = environment("HOME"); home.is_absolute()) return home;
    const passwd* account = getpwuid(getuid());
    return account != nullptr ? files::Path("/") / account->pw_dir : "/nonexistent";
}

UserFolders user_folders() {
    const auto folder = [](const char* variable, [[maybe_unused]] const char* in_home) {
        if (files::Path chosen = environment(variable); chosen.is_absolute()) return chosen;
#ifdef __APPLE__
        return home_folder() / "Library/Application Support";
#else
        return home_folder() / in_home;
#endif
    };
    return {.config = folder("XDG_CONFIG_HOME", ".config"), .data = folder("XDG_DATA_HOME", ".local/share")};
}

#endif

} // namespace

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

Terminal system_terminal() {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A file-size limit should fail a save, not end the program.
#endif
    const UserFolders folders = user_folders();
    const bool plain = environment("TERM") == "dumb";
    return {.in = std::cin,
            .out = std::cout,
            .err = std::cerr,
            .config_folder = folders.config / "glassbox",
            .data_folder = folders.data / "glassbox",
            .typed_input = is_terminal(0),
            .colour = is_terminal(1) && !plain && environment("NO_COLOR").empty(),
            .progress_bars = is_terminal(2) && !plain};
}

} // namespace glassbox::cli
