#include "platform/desktop/desktop_platform.hpp"

#include "platform/desktop/file_chooser.hpp"
#include "platform/desktop/stop_signal.hpp"
#include "platform/thread_job.hpp"

#include <GLFW/glfw3.h>
#include <pwd.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iostream>

namespace glassbox::desktop {
namespace {

bool is_terminal(int descriptor) {
    return isatty(descriptor) != 0;
}

/// Never relative: nothing may be written to the working directory.
files::Path home_folder() {
    if (files::Path home = environment("HOME"); home.is_absolute()) return home;
    const passwd* account = getpwuid(getuid());
    return account != nullptr ? files::Path("/") / account->pw_dir : "/nonexistent";
}

files::Path user_folder(const char* variable, [[maybe_unused]] const char* in_home) {
    if (files::Path chosen = environment(variable); chosen.is_absolute()) return chosen;
#ifdef __APPLE__
    return home_folder() / "Library/Application Support";
#else
    return home_folder() / in_home;
#endif
}

} // namespace

std::string environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? "" : value;
}

DesktopPlatform::DesktopPlatform() {
    std::ios::sync_with_stdio(false);
    std::signal(SIGXFSZ, SIG_IGN); // A file-size limit should fail a save, not end the program.
}

platform::Streams DesktopPlatform::streams() {
    const bool plain = environment("TERM") == "dumb";
    return {.in = std::cin,
            .out = std::cout,
            .err = std::cerr,
            .typed_input = is_terminal(STDIN_FILENO),
            .colour = is_terminal(STDOUT_FILENO) && !plain && environment("NO_COLOR").empty(),
            .progress_bars = is_terminal(STDERR_FILENO) && !plain};
}

platform::UserFolders DesktopPlatform::folders() const {
    return {.config = user_folder("XDG_CONFIG_HOME", ".config") / "glassbox",
            .data = user_folder("XDG_DATA_HOME", ".local/share") / "glassbox"};
}

std::string DesktopPlatform::clipboard() {
    const char* text = glfwGetClipboardString(nullptr);
    return text == nullptr ? "" : text;
}

void DesktopPlatform::set_clipboard(const std::string& text) {
    glfwSetClipboardString(nullptr, text.c_str());
}

std::unique_ptr<platform::FileChooser> DesktopPlatform::choose_file(const platform::FileRequest& request) {
    return launch_file_chooser(request);
}

std::unique_ptr<platform::Job> DesktopPlatform::start(std::function<void()> work) {
    return platform::start_thread(std::move(work));
}

void DesktopPlatform::catch_stop_requests() {
    catch_stop_signals();
}

void DesktopPlatform::request_stop() {
    wants_to_stop_ = true;
}

bool DesktopPlatform::stop_requested() const {
    return wants_to_stop_ || has_stop_signal();
}

} // namespace glassbox::desktop
