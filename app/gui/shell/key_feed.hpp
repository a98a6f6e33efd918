// From a platform's key events to Dear ImGui's.
//
// A platform names a key by its place on a US keyboard, but a shortcut means the key with that letter or sign
// on it. Dear ImGui's own back ends make that step too, but they know no plus key, and take Ctrl from the
// place of the key, whatever the user has made of it.
#pragma once

#include "game/timeline.hpp"

#include <imgui.h>

#include <map>

namespace glassbox::gui {

struct KeyEvent {
    int id = 0;                     ///< Tells this key from every other.
    ImGuiKey place = ImGuiKey_None; ///< What stands there on a US keyboard.
    std::string label;              ///< What it types here, if anything.
    ImGuiKeyChord modifiers = 0;    ///< Those that are down once the event has happened.
};

/// `ImGuiKey_None` for a key that has no use.
[[nodiscard]] ImGuiKey meaning_of(const KeyEvent& key);

[[nodiscard]] bool is_wasd(const KeyEvent& key);

class KeyFeed {
public:
    void press(const KeyEvent& key);
    void release(const KeyEvent& key);
    /// A held key repeats only where that is wanted, and never faster than frames can take it.
    void repeat(const KeyEvent& key, const Timeline& game);

private:
    void send(const KeyEvent& key, bool down);

    std::map<int, ImGuiKey> meanings_; ///< As of the press: a release must match it.
};

} // namespace glassbox::gui
