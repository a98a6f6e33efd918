#include "gui/shell/key_feed.hpp"

#include "gui/shell/keyboard.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace glassbox::gui {
namespace {

constexpr std::array wasd_places{ImGuiKey_W, ImGuiKey_A, ImGuiKey_S, ImGuiKey_D};

bool is_shortcut(const KeyEvent& key) {
    return (key.modifiers & ~ImGuiMod_Shift) != 0;
}

} // namespace

ImGuiKey meaning_of(const KeyEvent& key) {
    // A letter of another script is longer than one byte. Such keyboards have the US letters on them too.
    const bool is_keypad = key.place >= ImGuiKey_Keypad0 && key.place <= ImGuiKey_KeypadEqual;
    if (key.label.size() != 1 || is_keypad) return key.place;
    const char sign = text::lower(key.label.front());
    // The top row is digits on every keyboard, whatever it types. But AZERTY's only minus is there.
    if (key.place >= ImGuiKey_0 && key.place <= ImGuiKey_9)
        return is_shortcut(key) && sign == '-' ? ImGuiKey_Minus : key.place;
    if (sign >= 'a' && sign <= 'z') return static_cast<ImGuiKey>(ImGuiKey_A + (sign - 'a'));
    if (sign == '+' || sign == '=') return ImGuiKey_Equal;
    if (sign == '-') return ImGuiKey_Minus;
    return sign == ' ' ? ImGuiKey_Space : ImGuiKey_None;
}

bool is_wasd(const KeyEvent& key) {
    return std::ranges::contains(wasd_places, key.place);
}

void KeyFeed::press(const KeyEvent& key) {
    meanings_[key.id] = meaning_of(key);
    send(key, true);
}

void KeyFeed::release(const KeyEvent& key) {
    send(key, false);
}

void KeyFeed::repeat(const KeyEvent& key, const Timeline& game) {
    // Undo and redo stop at the ends of the game, or they would run on through the games that it replaced.
    const ImGuiKey meaning = meanings_[key.id];
    const bool travels =
        (meaning == ImGuiKey_Z || meaning == ImGuiKey_Y) && game.cursor() > 0 && game.cursor() < game.last();
    constexpr std::array steps{ImGuiKey_LeftArrow, ImGuiKey_RightArrow, ImGuiKey_UpArrow,  ImGuiKey_DownArrow,
                               ImGuiKey_PageUp,    ImGuiKey_PageDown,   ImGuiKey_Backspace};
    const bool repeats =
        (is_shortcut(key) ? travels : is_wasd(key)) || std::ranges::contains(steps, key.place);
    if (!repeats || ImGui::GetIO().WantTextInput || has_waiting_input()) return;
    release(key);
    press(key);
}

void KeyFeed::send(const KeyEvent& key, bool down) {
    ImGuiIO& io = ImGui::GetIO();
    for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt, ImGuiMod_Super})
        io.AddKeyEvent(modifier, (key.modifiers & modifier) != 0);
    if (const ImGuiKey meaning = meanings_[key.id]; meaning != ImGuiKey_None) io.AddKeyEvent(meaning, down);
    if (is_wasd(key))
        io.AddKeyEvent(wasd_by_position.at(std::ranges::find(wasd_places, key.place) - wasd_places.begin()),
                       down);
}

} // namespace glassbox::gui
