#pragma once

#include "platform/platform.hpp"

#include <sstream>

namespace glassbox::testing {

/// A system made of strings and one folder. It has no file dialog.
class TestPlatform final : public platform::Platform {
public:
    explicit TestPlatform(files::Path home, platform::Host host = {})
        : Platform(std::move(host)), home_(std::move(home)) {}

    platform::Streams streams() override { return {.in = in, .out = out, .err = err}; }
    platform::UserFolders folders() const override {
        return {.config = home_ / "config", .data = home_ / "data"};
    }
    void read_clipboard(const platform::TextReceiver& receive) override { receive(clipboard); }
    void set_clipboard(const std::string& text) override { clipboard = text; }
    std::unique_ptr<platform::FileChooser> choose_file(const platform::FileRequest& /*request*/) override {
        return nullptr;
    }
    std::unique_ptr<platform::Job> start(std::function<void()> work) override {
        return platform::start_thread(std::move(work));
    }
    /// The system has every character, as a filled square.
    std::optional<platform::Glyph> draw_glyph(char32_t character, float pixels) override {
        glyphs_drawn += character;
        const auto side = static_cast<int>(pixels);
        return platform::Glyph{pixels, 0,    -side,
                               side,   side, std::vector<unsigned char>(std::size_t(side) * side, 255)};
    }
    bool wants_less_motion() const override { return has_less_motion; }
    void catch_stop_requests() override {}
    void request_stop() override { stop_requested_ = true; }
    bool stop_requested() const override { return stop_requested_; }

    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    std::string clipboard;
    std::u32string glyphs_drawn;
    bool has_less_motion = false;

private:
    files::Path home_;
    bool stop_requested_ = false;
};

} // namespace glassbox::testing
