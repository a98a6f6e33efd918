#include "hosts/desktop/main_loop.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include <algorithm>
#include <array>
#include <optional>
#include <thread>

namespace glassbox::desktop {
namespace {

/// Keys that follow each other in both libraries.
struct KeyRange {
    int glfw_first = 0;
    ImGuiKey imgui_first = ImGuiKey_None;
    int count = 1;
};

constexpr std::array<KeyRange, 28> key_ranges{{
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
    for (const KeyRange& range : key_ranges)
        if (glfw_key >= range.glfw_first && glfw_key < range.glfw_first + range.count)
            return static_cast<ImGuiKey>(range.imgui_first + (glfw_key - range.glfw_first));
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
    // Many people remap Caps Lock to Ctrl. The next key's modifiers show that, so only its release matters.
    case GLFW_KEY_CAPS_LOCK: return pressed ? modifiers : with(GLFW_MOD_CONTROL);
    default: return modifiers;
    }
}

/// Takes the arguments of GLFW's key callback.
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

/// Handles the keys, dropped files and changes to the window that Dear ImGui's back end does not deliver as
/// the games need them.
class Input {
public:
    /// Takes over the window's callbacks. No event may be polled once it is gone.
    Input(GLFWwindow* window, gui::Shell& shell) : window_(window), shell_(shell) {
        glfwSetWindowUserPointer(window, this);
        glfwSetKeyCallback(window, [](GLFWwindow* source, int code, int scancode, int action, int modifiers) {
            input_of(source).on_key(key_event(code, scancode, action, modifiers), action);
        });
        glfwSetCharCallback(
            window, [](GLFWwindow* source, unsigned character) { input_of(source).on_character(character); });
        glfwSetDropCallback(window, [](GLFWwindow* source, int count, const char** paths) {
            gui::Shell& target = input_of(source).shell_;
            target.documents().open_files(target.app(), std::vector<files::Path>(paths, paths + count));
            input_of(source).has_news_ = true;
        });
        const auto note_news = [](GLFWwindow* source, auto... /*details*/) {
            input_of(source).has_news_ = true;
        };
        glfwSetWindowRefreshCallback(window, note_news);
        glfwSetFramebufferSizeCallback(window, note_news);
        glfwSetWindowContentScaleCallback(window, note_news);
        glfwSetWindowIconifyCallback(window, note_news);
        glfwSetWindowMaximizeCallback(window, note_news);
    }

    Input(const Input&) = delete;
    Input& operator=(const Input&) = delete;

    [[nodiscard]] bool wants_frame() const { return has_news_ || gui::has_waiting_input(); }
    /// Whether anything has happened to the window itself since the last call.
    [[nodiscard]] bool take_news() { return std::exchange(has_news_, false); }

private:
    static Input& input_of(GLFWwindow* window) {
        return *static_cast<Input*>(glfwGetWindowUserPointer(window));
    }

    void on_key(const gui::KeyEvent& key, int action) {
        if (action == GLFW_RELEASE) return keys_.release(key);
        awaiting_character_ = key;
        if (action == GLFW_PRESS) return keys_.press(key);
        keys_.repeat(key, shell_.app().timeline());
    }

    void on_character(unsigned character) {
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

    GLFWwindow* window_;
    gui::Shell& shell_;
    gui::KeyFeed keys_;
    std::optional<gui::KeyEvent> awaiting_character_;
    std::optional<gui::KeyEvent> typed_key_; ///< The key that typed `typed_character_`.
    unsigned typed_character_ = 0;
    bool has_news_ = false;
};

/// Returns when there is a reason to draw or to close, or after `seconds`. Not every event is one: on Wayland
/// each frame is answered by events of its own, which would keep the loop awake for ever.
void wait(std::optional<double> seconds, double frame_started, const std::function<bool()>& has_reason) {
    // Where the display does not pace the frames, this does.
    constexpr double frame_time = 1.0 / 60;
    const double until = std::max(glfwGetTime() + seconds.value_or(0), frame_started + frame_time);
    glfwPollEvents();
    while (!has_reason()) {
        if (!seconds) {
            glfwWaitEvents();
        } else if (const double left = until - glfwGetTime(); left > 0) {
            glfwWaitEventsTimeout(left);
        } else {
            return;
        }
    }
}

} // namespace

void DesktopPlatform::read_clipboard(const platform::TextReceiver& receive) {
    const char* text = glfwGetClipboardString(nullptr);
    receive(text == nullptr ? "" : text);
}

void DesktopPlatform::set_clipboard(const std::string& text) {
    glfwSetClipboardString(nullptr, text.c_str());
}

// The program has one window, so that is the current OpenGL context.
void DesktopPlatform::set_full_screen(bool is_wanted) {
    full_screen_.set(glfwGetCurrentContext(), is_wanted);
}

bool DesktopPlatform::is_full_screen() const {
    return glfwGetWindowMonitor(glfwGetCurrentContext()) != nullptr;
}

Expected<void> run_window(gui::ShellParts parts, platform::Platform& platform,
                          const std::function<void(gui::Shell&)>& prepare) {
    platform.catch_stop_requests();
    const Expected<GlWindow> opened = open_window("Glassbox");
    if (!opened) return std::unexpected(opened.error());
    GLFWwindow* window = opened->get();

    gui::Shell shell(std::move(parts), platform);
    prepare(shell);
    Backends backends(window);
    Input input(window, shell);
    const std::jthread waker = platform::on_stop_request(glfwPostEmptyEvent);

    set_icon(window);
    gui::WindowShape& shape = shell.app().settings.window;
    show_window(window, shape);
    ShapeRecorder recorder;

    const auto is_closing = [&] {
        return glfwWindowShouldClose(window) == GLFW_TRUE || platform.stop_requested();
    };
    const auto draw = [&] {
        backends.begin_frame();
        return shell.frame(monitor_scale(window));
    };
    while (!platform.stop_requested()) {
        if (glfwWindowShouldClose(window) == GLFW_TRUE) {
            glfwSetWindowShouldClose(window, GLFW_FALSE);
            shell.sync();
            shell.app().exit();
            if (platform.stop_requested()) break;
            if (glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE) glfwRestoreWindow(window);
        }
        if (glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE) {
            shell.sync();
            glfwWaitEvents();
            continue;
        }
        const double started = glfwGetTime();
        recorder.record(window, shape);
        const std::optional<double> sleep = draw();
        backends.present(input.take_news());
        wait(sleep, started, [&] { return input.wants_frame() || is_closing(); });
    }
    // Keys that came just before the close still count.
    while (gui::has_waiting_input()) draw();
    shell.sync();
    return {};
}

} // namespace glassbox::desktop
