// The interface in a browser's tab. The scripts in this folder call it: start.js runs the main loop.
#pragma once

#include "gui/shell/key_feed.hpp"
#include "gui/shell/shell.hpp"
#include "hosts/web/web_platform.hpp"

namespace glassbox::web {

class Page {
public:
    Page(const gui::GameEntries& games, const emscripten::val& browser);

    /// Says how many seconds the loop may then sleep if no input comes; -1 means for ever.
    double frame(float width, float height, float pixel_ratio);
    void save() { shell_.save(); }

    /// Says whether the key is Glassbox's, so that the browser must not act on it.
    bool key(const emscripten::val& sent);
    void paste(const std::string& text);
    void answer_paste(bool is_allowed, const std::string& text);

    void open_link(const std::string& fragment);
    /// Whether `hash` has changed since the last call.
    bool take_address_change();
    /// What the address should end in, with its '#'.
    [[nodiscard]] std::string hash();

    [[nodiscard]] gui::AppState& bench() { return shell_.bench(); }

private:
    struct Shown {
        Moment moment;
        bool assisted = false;
        int steps_visited = 0;

        bool operator==(const Shown&) const = default;
    };

    [[nodiscard]] bool is_ours(ImGuiKeyChord chord) const;

    WebPlatform platform_;
    gui::Shell shell_;
    gui::KeyFeed keys_;
    gui::Watcher<Shown> address_;
};

/// Makes `Page` known to the scripts, with `openPage` to make the one.
void bind_page(Page* (*open)(const emscripten::val& browser));

} // namespace glassbox::web
