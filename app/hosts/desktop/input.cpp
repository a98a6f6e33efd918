#include "hosts/desktop/input.hpp"

#include "gui/frame/documents.hpp"
#include "gui/shell/keyboard.hpp"
#include "hosts/desktop/key_names.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

namespace glassbox::desktop {
namespace {

Input& input_of(GLFWwindow* window) {
    return *static_cast<Input*>(glfwGetWindowUserPointer(window));
}

} // namespace

Input::Input(GLFWwindow* window, gui::AppState& bench) : window_(window), bench_(bench) {
    glfwSetWindowUserPointer(window, this);
    glfwSetKeyCallback(window, [](GLFWwindow* source, int code, int scancode, int action, int modifiers) {
        input_of(source).on_key(key_event(code, scancode, action, modifiers), action);
    });
    glfwSetCharCallback(
        window, [](GLFWwindow* source, unsigned character) { input_of(source).on_character(character); });
    glfwSetDropCallback(window, [](GLFWwindow* source, int count, const char** paths) {
        open_files(input_of(source).bench_, std::vector<files::Path>(paths, paths + count));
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

void Input::on_key(const gui::KeyEvent& key, int action) {
    if (action == GLFW_RELEASE) return keys_.release(key);
    awaiting_character_ = key;
    if (action == GLFW_PRESS) return keys_.press(key);
    keys_.repeat(key, bench_.active().timeline());
}

void Input::on_character(unsigned character) {
    // On X11, GLFW drops a key's second press within one millisecond, but still reports what it typed.
    if (awaiting_character_) {
        typed_key_ = std::exchange(awaiting_character_, std::nullopt);
        typed_character_ = character;
    } else if (typed_key_ && character == typed_character_ && gui::is_wasd(*typed_key_)) {
        keys_.press(*typed_key_);
        keys_.release(*typed_key_);
    }
    ImGui_ImplGlfw_CharCallback(window_, character);
}

} // namespace glassbox::desktop
