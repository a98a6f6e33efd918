// All that the scripts can ask of the page.
#include "gui/frame/documents.hpp"
#include "hosts/web/page.hpp"
#include "hosts/web/screen.hpp"

#include <emscripten/bind.h>

#include <cfloat>

namespace glassbox::web {
namespace {

void point(Page& /*page*/, float x, float y, bool is_finger) {
    ImGui::GetIO().AddMouseSourceEvent(is_finger ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
    ImGui::GetIO().AddMousePosEvent(x, y);
}

void lose_pointer(Page& /*page*/) {
    ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, false);
}

/// By its name in CSS.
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

/// For screen readers, which cannot see into a canvas.
std::string notices(Page& page) {
    std::string lines;
    for (const gui::Notice& notice : page.bench().notices.list()) lines += notice.text + '\n';
    return lines;
}

void open_files(Page& page, const emscripten::val& paths) {
    const std::vector<std::string> names = emscripten::vecFromJSArray<std::string>(paths);
    gui::open_files(page.bench(), std::vector<files::Path>(names.begin(), names.end()));
}

void warn_not_kept(Page& page) {
    page.bench().notices.warn_not_kept(
        "games and settings are not being kept: the browser's storage is turned off or full");
}

void report_not_copied(Page& page) {
    page.bench().notices.report(refuse("the browser does not let this page copy"));
}

void report_no_full_screen(Page& page) {
    page.bench().notices.report(refuse("the browser does not let this page fill the screen"));
}

void report_unreadable(Page& page, const std::string& name) {
    page.bench().notices.report(files::cannot("read", name, "the browser may not open it"));
}

} // namespace

void bind_page(Page* (*open)(const emscripten::val& browser)) {
    using Text = const std::string&;
    emscripten::function("openPage", open, emscripten::allow_raw_pointers());
    emscripten::class_<Page>("Page")
        .function("frame", &Page::frame)
        .function("save", &Page::save)
        .function(
            "restoreGraphics", +[](Page&) { open_screen(); })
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
            "openText", +[](Page& page, Text text) { gui::open_pasted(page.bench(), text); })
        // What the browser shows.
        .function("takeAddressChange", &Page::take_address_change)
        .function("hash", &Page::hash)
        .function("cursor", cursor)
        .function(
            "wantsText", +[](Page&) { return ImGui::GetIO().WantTextInput; })
        .function("notices", notices)
        // What it refuses.
        .function("warnNotKept", warn_not_kept)
        .function("reportNotCopied", report_not_copied)
        .function("reportNoFullScreen", report_no_full_screen)
        .function("reportUnreadable", report_unreadable);
}

} // namespace glassbox::web
