// `Platform` for a browser's tab.
#pragma once

#include "platform/platform.hpp"

#include <emscripten/val.h>

#include <optional>
#include <sstream>

namespace glassbox::web {

class WebPlatform final : public platform::Platform {
public:
    /// `browser` is the object that start.js hands to `openPage`.
    explicit WebPlatform(const emscripten::val& browser);

    platform::Streams streams() override {
        return {.in = no_console_, .out = no_console_, .err = no_console_};
    }
    platform::UserFolders folders() const override { return {.config = "/glassbox", .data = "/glassbox"}; }
    void read_clipboard(const platform::TextReceiver& receive) override;
    void set_clipboard(const std::string& text) override;
    void set_full_screen(bool is_wanted) override;
    bool is_full_screen() const override;
    std::optional<platform::Glyph> draw_glyph(char32_t character, float pixels) override;
    bool wants_less_motion() const override { return browser_.call<bool>("wantsLessMotion"); }
    std::unique_ptr<platform::FileChooser> choose_file(const platform::FileRequest& request) override;
    std::unique_ptr<platform::Job> start(std::function<void()> work) override;
    Progress::Pause pause() const override;
    // Only the user closes a tab.
    void catch_stop_requests() override {}
    void request_stop() override {}
    bool stop_requested() const override { return false; }

    /// Passes on the browser's answer to `read_clipboard`.
    void answer_paste(const Expected<std::string>& text);

    /// What the user is pasting, until the keys that go with it have been taken in.
    std::optional<std::string> pasted;

private:
    emscripten::val browser_;
    std::stringstream no_console_;
    platform::TextReceiver awaiting_paste_;
};

} // namespace glassbox::web
