#include "hosts/web/page.hpp"

#include "gui/program/runner.hpp"
#include "gui/widgets/damage.hpp"
#include "gui/window/shortcuts.hpp"
#include "hosts/web/screen.hpp"
#include "hosts/web/web_platform.hpp"

#include <emscripten/bind.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>

namespace glassbox::web {
namespace {

/// The browser's "KeyA", "Digit1", "Numpad1" and "ArrowUp" are Dear ImGui's "A", "1", "Keypad1" and
/// "UpArrow".
ImGuiKey by_place(std::string name) {
    for (const std::string_view prefix : {"Key", "Digit"})
        if (name.starts_with(prefix)) name.erase(0, prefix.size());
    if (const std::string_view prefix = "Numpad"; name.starts_with(prefix))
        name.replace(0, prefix.size(), "Keypad");
    if (const std::string_view arrow = "Arrow"; name.starts_with(arrow))
        name = name.substr(arrow.size()).append(arrow);
    for (int key = ImGuiKey_NamedKey_BEGIN; key <= ImGuiKey_KeypadEqual; ++key)
        if (name == ImGui::GetKeyName(static_cast<ImGuiKey>(key))) return static_cast<ImGuiKey>(key);
    return ImGuiKey_None;
}

/// Takes the object that keyboard.js sends.
gui::KeyEvent key_event(const emscripten::val& sent) {
    const std::string place = sent["place"].as<std::string>();
    gui::KeyEvent key{.id = static_cast<int>(std::hash<std::string>{}(place)),
                      .place = by_place(place),
                      .label = sent["label"].as<std::string>()};
    if (sent["ctrl"].isTrue()) key.modifiers |= ImGuiMod_Ctrl;
    if (sent["shift"].isTrue()) key.modifiers |= ImGuiMod_Shift;
    if (sent["alt"].isTrue()) key.modifiers |= ImGuiMod_Alt;
    if (sent["meta"].isTrue()) key.modifiers |= ImGuiMod_Super;
    return key;
}

WebPlatform& platform_of_context() {
    return *static_cast<WebPlatform*>(ImGui::GetPlatformIO().Platform_ClipboardUserData);
}

/// Gives the chord as Dear ImGui will see it: on a Mac it swaps Ctrl and Cmd.
ImGuiKeyChord chord_of(const gui::KeyEvent& key) {
    constexpr ImGuiKeyChord both = ImGuiMod_Ctrl | ImGuiMod_Super;
    const bool swaps = ImGui::GetIO().ConfigMacOSXBehaviors && (key.modifiers & both) != 0;
    return (swaps ? key.modifiers ^ both : key.modifiers) | gui::meaning_of(key);
}

/// Gives the object that reader.js takes.
emscripten::val to_object(const gui::accessibility::Region& region) {
    using Kind = gui::accessibility::Region::Kind;
    emscripten::val nodes = emscripten::val::array();
    for (const gui::accessibility::Node& node : region.nodes) {
        emscripten::val sent = emscripten::val::object();
        sent.set("kind", std::to_underlying(node.kind));
        sent.set("text", node.text);
        sent.set("id", node.id);
        sent.set("value", node.value);
        sent.set("isEnabled", node.is_enabled);
        if (node.is_chosen) sent.set("isChosen", *node.is_chosen);
        nodes.call<void>("push", sent);
    }
    emscripten::val sent = emscripten::val::object();
    sent.set("title", region.title);
    sent.set("isLive", region.kind != Kind::Plain);
    sent.set("isDialog", region.kind == Kind::Dialog);
    sent.set("nodes", nodes);
    return sent;
}

class Page {
public:
    Page(gui::ShellParts parts, const emscripten::val& browser)
        : platform_(browser), shell_(std::move(parts), platform_) {
        ImGui::GetIO().ConfigMacOSXBehaviors = browser["isMac"].as<bool>();
        ImGuiPlatformIO& hooks = ImGui::GetPlatformIO();
        hooks.Platform_ClipboardUserData = &platform_;
        hooks.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) {
            platform_of_context().set_clipboard(text);
        };
        hooks.Platform_GetClipboardTextFn = [](ImGuiContext*) {
            const std::optional<std::string>& pasted = platform_of_context().pasted;
            return pasted ? pasted->c_str() : "";
        };
    }

    /// Says how many seconds the loop may then sleep if no input comes; -1 means for ever.
    double frame(float width, float height, float pixel_ratio) {
        begin_frame({width, height});
        const std::optional<double> sleep = shell_.frame(std::clamp(pixel_ratio, 0.25F, 8.0F));
        if (damage_.clip_to_changes(*ImGui::GetDrawData())) present();
        if (gui::has_waiting_input()) return 0;
        platform_.pasted.reset();
        return sleep.value_or(-1);
    }

    void restore_graphics() {
        reset_screen();
        damage_.forget();
    }

    /// Null if they are as at the last call.
    emscripten::val take_regions() {
        if (regions_ == accessible().regions) return emscripten::val::null();
        regions_ = accessible().regions;
        emscripten::val all = emscripten::val::array();
        for (const gui::accessibility::Region& region : regions_) all.call<void>("push", to_object(region));
        return all;
    }

    void sync() { shell_.sync(); }
    [[nodiscard]] std::string memory() const { return shell_.memory(); }

    /// Says whether the key is Glassbox's, so that the browser must not act on it.
    bool key(const emscripten::val& sent) {
        const gui::KeyEvent key = key_event(sent);
        const std::string action = sent["action"].as<std::string>();
        const ImGuiKeyChord chord = chord_of(key);
        // The browser answers these with the text itself, which comes to `paste`.
        if (action != "release" &&
            (chord == (ImGuiMod_Ctrl | ImGuiKey_V) || chord == (ImGuiMod_Shift | ImGuiKey_Insert)))
            return false;
        if (action == "press") keys_.press(key);
        if (action == "repeat") keys_.repeat(key, app().timeline());
        if (action == "release") keys_.release(key);
        return is_ours(chord);
    }

    void paste(const std::string& text) {
        platform_.pasted = text;
        ImGuiIO& io = ImGui::GetIO();
        const ImGuiKey command = io.ConfigMacOSXBehaviors ? ImGuiMod_Super : ImGuiMod_Ctrl;
        keys_.press({.place = ImGuiKey_V, .modifiers = command});
        keys_.release({.place = ImGuiKey_V});
    }

    void answer_paste(bool is_allowed, const std::string& text) {
        if (is_allowed) return platform_.answer_paste(text);
        platform_.answer_paste(
            refuse("the browser does not let this page read the clipboard. Allow that, or press " +
                   gui::key_name(ImGuiMod_Ctrl | ImGuiKey_V, platform_.host())));
    }

    void open_link(const std::string& fragment, bool is_reload) {
        const bool is_good = fragment.empty() || documents().open_fragment(app(), fragment, is_reload);
        // A bad link stays in the address until the next move, so that it can be mended there.
        take_address_change();
        if (is_good) address_.forget();
    }

    /// Whether `hash` has changed since the last call.
    bool take_address_change() {
        return address_.changed(
            {app().timeline().moment(), app().game().status().assisted, app().cues.visit});
    }

    /// What the address should end in, with its '#'.
    [[nodiscard]] std::string hash() {
        const std::string fragment = documents().fragment(app());
        return fragment.empty() ? "" : '#' + fragment;
    }

    [[nodiscard]] gui::AppState& app() { return shell_.app(); }
    [[nodiscard]] gui::accessibility::Tree& accessible() { return *shell_.accessible(); }
    [[nodiscard]] gui::Documents& documents() { return shell_.documents(); }

private:
    struct Shown {
        Moment moment;
        bool assisted = false;
        int lesson_visit = 0;

        bool operator==(const Shown&) const = default;
    };

    [[nodiscard]] bool is_ours(ImGuiKeyChord chord) const {
        const auto has_chord = [chord](const gui::Action& action) {
            return std::ranges::contains(action.shortcuts, chord);
        };
        if (std::ranges::any_of(shell_.actions(), has_chord) || chord == ImGuiKey_F10) return true;
        if (chord == (ImGuiMod_Ctrl | ImGuiKey_A) || chord == (ImGuiMod_Ctrl | ImGuiKey_X) ||
            chord == (ImGuiMod_Ctrl | ImGuiKey_Backspace))
            return true;
        // The keys that move about and edit, which Dear ImGui lists first.
        const ImGuiKeyChord key = chord & ~ImGuiMod_Shift;
        return (key >= ImGuiKey_Tab && key <= ImGuiKey_Escape) || key == ImGuiKey_KeypadEnter;
    }

    WebPlatform platform_;
    gui::Shell shell_;
    gui::KeyFeed keys_;
    gui::DamageTracker damage_;
    std::vector<gui::accessibility::Region> regions_;
    gui::Watcher<Shown> address_;
};

// What the scripts can ask of the page, besides its members.

void point(Page& /*page*/, float x, float y, bool is_finger) {
    ImGui::GetIO().AddMouseSourceEvent(is_finger ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    ImGui::GetIO().AddMousePosEvent(x, y);
}

void lose_pointer(Page& /*page*/) {
    ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
}

/// Gives the mouse cursor's name in CSS.
std::string cursor(Page& /*page*/) {
    switch (ImGui::GetMouseCursor()) {
    case ImGuiMouseCursor_TextInput: return "text";
    case ImGuiMouseCursor_Hand: return "pointer";
    case ImGuiMouseCursor_ResizeAll: return "move";
    case ImGuiMouseCursor_ResizeNS: return "ns-resize";
    case ImGuiMouseCursor_ResizeEW: return "ew-resize";
    case ImGuiMouseCursor_ResizeNESW: return "nesw-resize";
    case ImGuiMouseCursor_ResizeNWSE: return "nwse-resize";
    default: return "default";
    }
}

/// Null unless a text box has the keyboard.
emscripten::val caret(Page& /*page*/) {
    if (!ImGui::GetIO().WantTextInput) return emscripten::val::null();
    const ImGuiPlatformImeData& place = GImGui->PlatformImeData;
    emscripten::val sent = emscripten::val::object();
    sent.set("left", place.InputPos.x);
    sent.set("top", place.InputPos.y);
    sent.set("height", place.InputLineHeight);
    sent.set("isNumber", (GImGui->InputTextState.Flags & ImGuiInputTextFlags_CharsDecimal) != 0);
    return sent;
}

/// Gives the notices as text for screen readers, which cannot see into a canvas.
std::string notices(Page& page) {
    std::string lines;
    for (const gui::Notice& notice : page.app().notices.list()) lines += notice.text + '\n';
    return lines;
}

/// Says what they now are, if they must be kept: "program" or "course".
std::string open_files(Page& page, const emscripten::val& paths) {
    const std::vector<std::string> names = emscripten::vecFromJSArray<std::string>(paths);
    const std::vector<files::Path> opened(names.begin(), names.end());
    page.documents().open_files(page.app(), opened);
    const std::shared_ptr<const gui::Course>& course = page.documents().checker.course;
    if (course && course->paths == opened) return "course";
    return page.app().own_debugger().paths == opened ? "program" : "";
}

void warn_not_kept(Page& page) {
    page.app().notices.warn_not_kept(
        "games and settings are not being kept: the browser's storage is turned off or full");
}

void report_not_copied(Page& page) {
    page.app().notices.report(refuse("the browser does not let this page copy"));
}

void report_no_full_screen(Page& page) {
    page.app().notices.report(refuse("the browser does not let this page fill the screen"));
}

void report_unreadable(Page& page, const std::string& name) {
    page.app().notices.report(files::cannot("read", name, "the browser may not open it"));
}

} // namespace

void bind_page(gui::ShellParts (*make_parts)()) {
    static gui::ShellParts (*const parts)() = make_parts;
    // The page lives as long as the tab.
    const auto open = +[](const emscripten::val& browser) { return new Page(parts(), browser); };
    using Text = const std::string&;
    emscripten::function("openPage", open, emscripten::allow_raw_pointers());
    emscripten::class_<Page>("Page")
        .function("frame", &Page::frame)
        .function("sync", &Page::sync)
        .function("memory", &Page::memory)
        .function(
            "program", +[](Page& page) { return gui::remember_program(page.app()); })
        .function(
            "recallProgram", +[](Page& page, Text memory,
                                 bool may_show) { gui::recall_program(page.app(), memory, may_show); })
        .function(
            "hasDraft", +[](Page& page) { return !page.documents().lesson.draft().is_saved; })
        .function("restoreGraphics", &Page::restore_graphics)
        // Input.
        .function("key", &Page::key)
        .function(
            "type", +[](Page&, Text text) { ImGui::GetIO().AddInputCharactersUTF8(text.c_str()); })
        .function("point", point)
        .function(
            "button", +[](Page&, int button, bool down) { ImGui::GetIO().AddMouseButtonEvent(button, down); })
        .function(
            "scroll",
            +[](Page&, float across, float down) { ImGui::GetIO().AddMouseWheelEvent(across, down); })
        .function("losePointer", lose_pointer)
        .function(
            "setFocus", +[](Page&, bool has_focus) { ImGui::GetIO().AddFocusEvent(has_focus); })
        .function(
            "hasWaitingInput", +[](Page&) { return gui::has_waiting_input(); })
        // Games coming in.
        .function("paste", &Page::paste)
        .function("answerPaste", &Page::answer_paste)
        .function("openLink", &Page::open_link)
        .function("openFiles", open_files)
        .function(
            "openText", +[](Page& page, Text text) { page.documents().open_text(page.app(), text); })
        // What the browser shows.
        .function("takeAddressChange", &Page::take_address_change)
        .function("hash", &Page::hash)
        .function("cursor", cursor)
        .function("caret", caret)
        // A screen reader.
        .function("notices", notices)
        .function("takeRegions", &Page::take_regions)
        .function(
            "takeSpeech", +[](Page& page) { return std::exchange(page.accessible().speech, ""); })
        .function(
            "act", +[](Page& page, ImGuiID id, Text text,
                       bool is_entered) { page.accessible().request = {id, text, is_entered}; })
        // What it refuses.
        .function("warnNotKept", warn_not_kept)
        .function("reportNotCopied", report_not_copied)
        .function("reportNoFullScreen", report_no_full_screen)
        .function("reportUnreadable", report_unreadable);
}

} // namespace glassbox::web
