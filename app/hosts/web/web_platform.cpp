#include "hosts/web/web_platform.hpp"

#include "hosts/web/sliced_job.hpp"

#include <utility>

namespace glassbox::web {

WebPlatform::WebPlatform(const emscripten::val& browser)
    : Platform({.page = browser["address"].as<std::string>(),
                .is_touch_screen = browser["isTouchScreen"].as<bool>(),
                .memory = browser["memory"].as<std::string>()}),
      browser_(browser) {}

void WebPlatform::read_clipboard(const platform::TextReceiver& receive) {
    if (pasted) return receive(*pasted);
    awaiting_paste_ = receive;
    browser_.call<void>("askToPaste");
}

void WebPlatform::answer_paste(const Expected<std::string>& text) {
    if (awaiting_paste_) std::exchange(awaiting_paste_, nullptr)(text);
}

void WebPlatform::set_clipboard(const std::string& text) {
    browser_.call<void>("copy", text);
}

void WebPlatform::set_full_screen(bool is_wanted) {
    browser_.call<void>("setFullScreen", is_wanted);
}

bool WebPlatform::is_full_screen() const {
    return browser_.call<bool>("isFullScreen");
}

std::optional<platform::Glyph> WebPlatform::draw_glyph(char32_t character, float pixels) {
    const emscripten::val drawn =
        browser_.call<emscripten::val>("drawGlyph", static_cast<int>(character), pixels);
    return platform::Glyph{drawn["advance"].as<float>(),
                           drawn["left"].as<int>(),
                           drawn["top"].as<int>(),
                           drawn["width"].as<int>(),
                           drawn["height"].as<int>(),
                           emscripten::convertJSArrayToNumberVector<unsigned char>(drawn["opacity"])};
}

std::unique_ptr<platform::FileChooser> WebPlatform::choose_file(const platform::FileRequest& request) {
    using Status = platform::FileChooser::Status;
    // files.js downloads whatever appears in that folder.
    if (request.purpose == platform::FileRequest::Purpose::Save)
        return std::make_unique<platform::AnsweredChooser>(Status::Chosen,
                                                           "Downloads" / request.suggestion.filename());
    // Not every browser tells when its dialog is cancelled, so nothing waits: the file arrives as if dropped.
    browser_.call<void>("chooseFiles", request.purpose == platform::FileRequest::Purpose::OpenFolder);
    return std::make_unique<platform::AnsweredChooser>(Status::Cancelled, "");
}

std::unique_ptr<platform::Job> WebPlatform::start(std::function<void()> work) {
    return start_in_slices(std::move(work), [this] { browser_.call<void>("work"); });
}

Progress::Pause WebPlatform::pause() const {
    return pause_if_due;
}

} // namespace glassbox::web
