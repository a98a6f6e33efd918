// A computer's own operating system, as opposed to a browser. `posix` and `windows` each implement this file.
#pragma once

#include "platform/platform.hpp"

#include <thread>

namespace glassbox::platform {

/// Make only one. It has no clipboard, because that comes with a window.
class System : public Platform {
public:
    System();

    Streams streams() override;
    UserFolders folders() const override;
    void read_clipboard(const TextReceiver& receive) override { receive(""); }
    void set_clipboard(const std::string& /*text*/) override {}
    std::unique_ptr<FileChooser> choose_file(const FileRequest& request) override;
    std::unique_ptr<Job> start(std::function<void()> work) override { return start_thread(std::move(work)); }
    /// A second Ctrl+C ends the program at once.
    void catch_stop_requests() override;
    void request_stop() override { wants_to_stop_ = true; }
    bool stop_requested() const override;

private:
    bool wants_to_stop_ = false;
};

/// Ends the program as the caught request would have, so that a shell's loop stops too.
void obey_stop_request();

/// Calls `wake` when a request to stop is caught, for as long as the result lives.
[[nodiscard]] std::jthread on_stop_request(void (*wake)());

/// The value of an environment variable; empty when it is not set.
[[nodiscard]] std::string environment(const char* name);

[[nodiscard]] bool has_display();

struct FontFile {
    const unsigned char* bytes = nullptr;
    int face = 0; ///< A file may hold several.
};

/// The system's fonts, the best first. They stay mapped into memory, so only the parts in use are ever read.
[[nodiscard]] std::vector<FontFile> map_fonts();

/// Reads the desktop's setting, which may take a moment.
[[nodiscard]] bool has_animations_off();

/// Says why the window cannot start, where it has no console on which to say so.
void show_failure(const std::string& message);

/// Runs the program that has the window, which stands beside this one, with this program's arguments. Gives
/// its exit status.
[[nodiscard]] Expected<int> run_window_program(char** argv);

} // namespace glassbox::platform
