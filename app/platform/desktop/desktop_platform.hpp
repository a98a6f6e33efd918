#pragma once

#include "platform/platform.hpp"

namespace glassbox::desktop {

/// Linux, and other systems with POSIX and GLFW. Make only one.
class DesktopPlatform final : public platform::Platform {
public:
    DesktopPlatform();

    platform::Streams streams() override;
    platform::UserFolders folders() const override;
    std::string clipboard() override;
    void set_clipboard(const std::string& text) override;
    std::unique_ptr<platform::FileChooser> choose_file(const platform::FileRequest& request) override;
    std::unique_ptr<platform::Job> start(std::function<void()> work) override;
    void catch_stop_requests() override;
    void request_stop() override;
    bool stop_requested() const override;

private:
    bool wants_to_stop_ = false;
};

/// The value of an environment variable; empty when it is not set.
[[nodiscard]] std::string environment(const char* name);

} // namespace glassbox::desktop
