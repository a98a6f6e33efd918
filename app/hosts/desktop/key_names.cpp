#include "hosts/desktop/key_names.hpp"

#include <GLFW/glfw3.h>

#include <array>

namespace glassbox::desktop {
namespace {

/// Keys that follow each other in both libraries.
struct KeyRun {
    int glfw_first = 0;
    ImGuiKey imgui_first = ImGuiKey_None;
    int count = 1;
};

constexpr std::array<KeyRun, 28> key_runs{{
    {GLFW_KEY_A, ImGuiKey_A, 26},
    {GLFW_KEY_0, ImGuiKey_0, 10},
    {GLFW_KEY_KP_0, ImGuiKey_Keypad0, 10},
    {GLFW_KEY_F1, ImGuiKey_F1, 12},
    {GLFW_KEY_LEFT, ImGuiKey_LeftArrow},
    {GLFW_KEY_RIGHT, ImGuiKey_RightArrow},
    {GLFW_KEY_UP, ImGuiKey_UpArrow},
    {GLFW_KEY_DOWN, ImGuiKey_DownArrow},
    {GLFW_KEY_PAGE_UP, ImGuiKey_PageUp},
    {GLFW_KEY_PAGE_DOWN, ImGuiKey_PageDown},
    {GLFW_KEY_HOME, ImGuiKey_Home},
    {GLFW_KEY_END, ImGuiKey_End},
    {GLFW_KEY_INSERT, ImGuiKey_Insert},
    {GLFW_KEY_DELETE, ImGuiKey_Delete},
    {GLFW_KEY_BACKSPACE, ImGuiKey_Backspace},
    {GLFW_KEY_TAB, ImGuiKey_Tab},
    {GLFW_KEY_SPACE, ImGuiKey_Space},
    {GLFW_KEY_ENTER, ImGuiKey_Enter},
    {GLFW_KEY_ESCAPE, ImGuiKey_Escape},
    {GLFW_KEY_KP_ENTER, ImGuiKey_KeypadEnter},
    {GLFW_KEY_KP_ADD, ImGuiKey_KeypadAdd},
    {GLFW_KEY_KP_SUBTRACT, ImGuiKey_KeypadSubtract},
    {GLFW_KEY_EQUAL, ImGuiKey_Equal},
    {GLFW_KEY_MINUS, ImGuiKey_Minus},
    {GLFW_KEY_LEFT_SHIFT, ImGuiKey_LeftShift},
    {GLFW_KEY_RIGHT_SHIFT, ImGuiKey_RightShift},
    {GLFW_KEY_LEFT_ALT, ImGuiKey_LeftAlt},
    {GLFW_KEY_RIGHT_ALT, ImGuiKey_RightAlt},
}};

ImGuiKey by_place(int glfw_key) {
    for (const KeyRun& run : key_runs)
        if (glfw_key >= run.glfw_first && glfw_key < run.glfw_first + run.count)
            return static_cast<ImGuiKey>(run.imgui_first + (glfw_key - run.glfw_first));
    return ImGuiKey_None;
}

/// GLFW's modifier bits once this press or release has happened. X11 reports them as they were before.
int modifiers_after(int glfw_key, bool pressed, int modifiers) {
    const auto with = [&](int bit) { return pressed ? modifiers | bit : modifiers & ~bit; };
    switch (glfw_key) {
    case GLFW_KEY_LEFT_SHIFT:
    case GLFW_KEY_RIGHT_SHIFT: return with(GLFW_MOD_SHIFT);
    case GLFW_KEY_LEFT_CONTROL:
    case GLFW_KEY_RIGHT_CONTROL: return with(GLFW_MOD_CONTROL);
    case GLFW_KEY_LEFT_ALT:
    case GLFW_KEY_RIGHT_ALT: return with(GLFW_MOD_ALT);
    case GLFW_KEY_LEFT_SUPER:
    case GLFW_KEY_RIGHT_SUPER: return with(GLFW_MOD_SUPER);
    // Many people make it a Ctrl. The next key tells whether it is one, so only its release matters here.
    case GLFW_KEY_CAPS_LOCK: return pressed ? modifiers : with(GLFW_MOD_CONTROL);
    default: return modifiers;
    }
}

} // namespace

gui::KeyEvent key_event(int glfw_key, int scancode, int action, int modifiers) {
    const char* label = glfwGetKeyName(glfw_key, scancode);
    gui::KeyEvent key{.id = scancode, .place = by_place(glfw_key), .label = label == nullptr ? "" : label};
    const int held = modifiers_after(glfw_key, action != GLFW_RELEASE, modifiers);
    if ((held & GLFW_MOD_CONTROL) != 0) key.modifiers |= ImGuiMod_Ctrl;
    if ((held & GLFW_MOD_SHIFT) != 0) key.modifiers |= ImGuiMod_Shift;
    if ((held & GLFW_MOD_ALT) != 0) key.modifiers |= ImGuiMod_Alt;
    if ((held & GLFW_MOD_SUPER) != 0) key.modifiers |= ImGuiMod_Super;
    return key;
}

} // namespace glassbox::desktop
