#include "platform/desktop/input.hpp"

#include "gui/frame/documents.hpp"
#include "gui/shell/keyboard.hpp"
#include "platform/desktop/key_names.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include <algorithm>

namespace glassbox::desktop {
namespace {

/// GLFW names keys by their place on a US keyboard, which is what WASD needs.
constexpr std::array wasd_keys{GLFW_KEY_W, GLFW_KEY_A, GLFW_KEY_S, GLFW_KEY_D};

ImGuiKey meaning_of(int key, int scancode, int modifiers) {
    const char* label = glfwGetKeyName(key, scancode);
    return imgui_key(key, label == nullptr ? "" : label, (modifiers & GLFW_MOD_CONTROL) != 0);
}

/// A held key repeats only where that is wanted, and never faster than frames can take it.
bool should_repeat(int key, ImGuiKey meaning, int modifiers, const replay::Timeline& game) {
    // Undo and redo stop at the ends of the game, or they would run on through the games that it replaced.
    const bool travels =
        (meaning == ImGuiKey_Z || meaning == ImGuiKey_Y) && game.cursor() > 0 && game.cursor() < game.last();
    constexpr std::array steps{GLFW_KEY_LEFT,    GLFW_KEY_RIGHT,     GLFW_KEY_UP,       GLFW_KEY_DOWN,
                               GLFW_KEY_PAGE_UP, GLFW_KEY_PAGE_DOWN, GLFW_KEY_BACKSPACE};
    const bool repeats =
        (modifiers & GLFW_MOD_CONTROL) != 0 ? travels : std::ranges::contains(wasd_keys, key);
    return (repeats || std::ranges::contains(steps, key)) && !ImGui::GetIO().WantTextInput &&
           !gui::has_waiting_input();
}

Input& input_of(GLFWwindow* window) {
    return *static_cast<Input*>(glfwGetWindowUserPointer(window));
}

} // namespace

Input::Input(GLFWwindow* window, gui::Workbench& bench) : window_(window), bench_(bench) {
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, [](GLFWwindow* source, int code, int scancode, int action, int modifiers) {
        input_of(source).on_key({code, scancode, modifiers}, action);
    });
    glfwSetCharCallback(
        window, [](GLFWwindow* source, unsigned character) { input_of(source).on_character(character); });
    glfwSetDropCallback(window, [](GLFWwindow* source, int count, const char** paths) {
        for (const char* path : std::span(paths, count)) open_file(input_of(source).bench_, path);
        input_of(source).has_news_ = true;
    });
    const auto note_news = [](GLFWwindow* source, auto... /*details*/) { input_of(source).has_news_ = true; };
    glfwSetWindowRefreshCallback(window, note_news);
    glfwSetFramebufferSizeCallback(window, note_news);
    glfwSetWindowContentScaleCallback(window, note_news);
    glfwSetWindowIconifyCallback(window, note_news);
    glfwSetWindowMaximizeCallback(window, note_news);
}

bool Input::take_news() {
    return std::exchange(has_news_, false) || gui::has_waiting_input();
}

void Input::on_key(Key key, int action) {
    if (action != GLFW_RELEASE) awaiting_character_ = key;
    if (action != GLFW_REPEAT) return forward(key, action);
    if (!should_repeat(key.code, meanings_[key.scancode], key.modifiers, bench_.active().timeline())) return;
    forward(key, GLFW_RELEASE);
    forward(key, GLFW_PRESS);
}

void Input::on_character(unsigned character) {
    // On X11, GLFW drops a key's second press within one millisecond, but still reports what it typed.
    if (awaiting_character_) {
        typed_key_ = std::exchange(awaiting_character_, std::nullopt);
        typed_character_ = character;
    } else if (typed_key_ && character == typed_character_ &&
               std::ranges::contains(wasd_keys, typed_key_->code)) {
        forward(*typed_key_, GLFW_PRESS);
        forward(*typed_key_, GLFW_RELEASE);
    }
    ImGui_ImplGlfw_CharCallback(window_, character);
}

void Input::forward(Key key, int action) {
    ImGuiIO& io = ImGui::GetIO();
    const bool pressed = action == GLFW_PRESS;
    const int modifiers = modifiers_after(key.code, pressed, key.modifiers);
    io.AddKeyEvent(ImGuiMod_Ctrl, (modifiers & GLFW_MOD_CONTROL) != 0);
    io.AddKeyEvent(ImGuiMod_Shift, (modifiers & GLFW_MOD_SHIFT) != 0);
    io.AddKeyEvent(ImGuiMod_Alt, (modifiers & GLFW_MOD_ALT) != 0);
    io.AddKeyEvent(ImGuiMod_Super, (modifiers & GLFW_MOD_SUPER) != 0);

    ImGuiKey& meaning = meanings_[key.scancode];
    if (pressed) meaning = meaning_of(key.code, key.scancode, modifiers);
    if (meaning != ImGuiKey_None) io.AddKeyEvent(meaning, pressed);
    if (const auto place = std::ranges::find(wasd_keys, key.code); place != wasd_keys.end())
        io.AddKeyEvent(gui::wasd_by_position.at(place - wasd_keys.begin()), pressed);
}

} // namespace glassbox::desktop
