#include "app/gui/robot.hpp"

#include <catch2/catch_test_macros.hpp>
#include <imgui_internal.h>

#include <thread>

namespace glassbox::testing {

using gui::Box;
using gui::dock::box_of;

namespace {

/// Whether the hovered widget has this label, in a window, a table, a menu bar or under a small pushed
/// number.
bool is_hovered(const char* label) {
    ImGuiWindow* window = GImGui->HoveredWindow;
    if (window == nullptr) return false;
    const auto has_parent = [&](ImGuiID parent) { return ImHashStr(label, 0, parent) == GImGui->HoveredId; };
    for (int number = 0; number < 32; ++number)
        for (const ImGuiID scope :
             {window->ID, window->ParentWindow != nullptr ? window->ParentWindow->GetID("games") : 0})
            if (has_parent(ImHashData(&number, sizeof number, scope))) return true;
    // A box of several lines is a window of its own.
    if (window->ParentWindow != nullptr && has_parent(window->ParentWindow->ID)) return true;
    // A menu or a menu item pushes its own label, and has none itself.
    const ImGuiID bar = window->GetID("##MenuBar");
    return has_parent(window->ID) || has_parent(bar) ||
           ImHashStr("", 0, ImHashStr(label, 0, window->ID)) == GImGui->HoveredId;
}

} // namespace

Robot::Robot(const ScratchFolder& home, ImVec2 screen, const platform::Host& host)
    : HeadlessShell(home.path(), screen, host) {
    start();
}

Robot::Robot(ImVec2 screen, const platform::Host& host, gui::ShellParts parts)
    : HeadlessShell(spare_home.path(), screen, host, std::move(parts)) {
    start();
}

void Robot::start() {
    if (platform.host().is_touch_screen) ImGui::GetIO().AddMouseSourceEvent(ImGuiMouseSource_TouchScreen);
    ImGui::GetIO().ConfigErrorRecoveryEnableAssert = false;
    GImGui->ErrorCallbackUserData = &errors_;
    GImGui->ErrorCallback = [](ImGuiContext*, void* errors, const char* message) {
        static_cast<std::string*>(errors)->append(message);
    };
    catch_up();
}

void Robot::checked_frame() {
    frame();
    if (GImGui->HoveredIdPreviousFrameItemCount > 1) errors_ += "two widgets share an ID";
    if (!errors_.empty()) FAIL(errors_);
}

void Robot::catch_up() {
    while (gui::has_waiting_input()) checked_frame();
    for (int frames = 0; frames < 3; ++frames) checked_frame();
}

void Robot::rest() {
    catch_up();
    run_until("rest", [this] { return !frame().has_value(); });
}

void Robot::wait_to_read(std::string_view text) {
    run_until(text, [&] { return read().contains(text); });
}

void Robot::wait_for_playback() {
    run_until("playback", [this] {
        checked_frame();
        return app().playback.running();
    });
}

void Robot::run_until(std::string_view what, const std::function<bool()>& run_frame_and_ask) {
    for (int frames = 0; !run_frame_and_ask(); ++frames) {
        if (frames == 100'000) FAIL("the interface never comes to: " << what << ". It shows:\n" << read());
        if (frames > 200) std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

void Robot::queue_key(ImGuiKeyChord chord) {
    ImGuiIO& io = ImGui::GetIO();
    const auto set_modifiers = [&](bool down) {
        for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt})
            if ((chord & modifier) != 0) io.AddKeyEvent(modifier, down);
    };
    set_modifiers(true);
    for (const bool down : {true, false})
        io.AddKeyEvent(static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_), down);
    set_modifiers(false);
}

void Robot::queue_text(std::string_view keys) {
    for (const char key : keys) {
        if (const std::size_t place = std::string_view("wasd").find(key); place != std::string_view::npos)
            queue_key(gui::wasd_by_position.at(place));
        if (key == '\n') {
            queue_key(ImGuiKey_Enter);
        } else {
            ImGui::GetIO().AddInputCharacter(static_cast<unsigned char>(key));
        }
    }
}

void Robot::press(ImGuiKeyChord chord) {
    queue_key(chord);
    catch_up();
}

void Robot::type(std::string_view keys) {
    queue_text(keys);
    catch_up();
}

void Robot::move_to(ImVec2 point) {
    ImGui::GetIO().AddMousePosEvent(point.x, point.y);
    catch_up();
}

void Robot::hold(bool down) {
    ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
    catch_up();
}

void Robot::click(ImVec2 point) {
    move_to(point);
    hold(true);
    hold(false);
}

void Robot::right_click(ImVec2 point) {
    move_to(point);
    for (const bool down : {true, false}) ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Right, down);
    catch_up();
}

void Robot::drag(ImVec2 from, ImVec2 to) {
    move_to(from);
    hold(true);
    move_to((from + to) / 2);
    move_to(to);
    hold(false);
}

ImVec2 Robot::sweep(const char* label, Box area) {
    constexpr ImVec2 stride{30, 19};
    const ImVec2 steps = area.size() / stride;
    for (int row = 0; row < static_cast<int>(steps.y) + 1; ++row)
        for (int column = 0; column < static_cast<int>(steps.x) + 1; ++column) {
            const ImVec2 point = area.min + ImVec2{14, 10} +
                                 (stride * ImVec2{static_cast<float>(column), static_cast<float>(row)});
            ImGui::GetIO().AddMousePosEvent(point.x, point.y);
            checked_frame();
            if (is_hovered(label)) return point;
        }
    FAIL("no widget is called " << label);
    return {};
}

Box Robot::extent(ImVec2 point) {
    const auto widget_at = [&](ImVec2 place) {
        ImGui::GetIO().AddMousePosEvent(place.x, place.y);
        checked_frame();
        return GImGui->HoveredId;
    };
    const ImGuiID widget = widget_at(point);
    REQUIRE(widget != 0);
    const auto last_towards = [&](ImVec2 step) {
        ImVec2 place = point;
        while (widget_at(place + step) == widget) place += step;
        return place;
    };
    return {{last_towards({-1, 0}).x, last_towards({0, -1}).y},
            {last_towards({1, 0}).x + 1, last_towards({0, 1}).y + 1}};
}

ImVec2 Robot::find(const char* label, const gui::dock::Key& window) {
    if (!window.empty()) return sweep(label, pane(window));
    REQUIRE(!GImGui->OpenPopupStack.empty());
    const ImGuiWindow& popup = *GImGui->OpenPopupStack.back().Window;
    return sweep(label, Box::at(popup.Pos, popup.Size - ImVec2{14, 10}));
}

void Robot::choose(const char* menu, const char* item) {
    click(sweep(menu, {{0, 5}, {500, 6}}));
    click(item);
}

void Robot::open_record(const std::string& record) {
    REQUIRE(documents().open_game(app(), record, "the test's record"));
    catch_up();
}

std::string Robot::save_as(std::string_view name) {
    press(ctrl | ImGuiKey_A);
    type((spare_home / name).string() + '\n');
    return contents_of(spare_home / name);
}

void Robot::show(const gui::dock::Key& key) {
    workspace().show(key);
    rest();
}

Box Robot::pane(const gui::dock::Key& key) const {
    const gui::dock::Pane* found = shell.arrangement().pane_of(key);
    REQUIRE(found != nullptr);
    return box_of(found->rect);
}

Box Robot::tab(const gui::dock::Key& key) const {
    const gui::dock::Pane* found = shell.arrangement().pane_of(key);
    REQUIRE(found != nullptr);
    return box_of(std::ranges::find(found->tabs, key, &gui::dock::Tab::key)->rect);
}

const ImGuiWindow& Robot::inner_window(std::string_view name) {
    const ImGuiWindow* found = nullptr;
    for (const ImGuiWindow* window : GImGui->Windows)
        if (window->Active && std::string_view(window->Name).contains(name)) found = window;
    REQUIRE(found != nullptr);
    return *found;
}

std::string Robot::read() {
    std::string text;
    ImGuiContextHook start{};
    start.Type = ImGuiContextHookType_NewFramePost;
    start.Callback = [](ImGuiContext*, ImGuiContextHook*) { ImGui::LogToBuffer(0); };
    ImGuiContextHook end{};
    end.Type = ImGuiContextHookType_EndFramePre;
    end.UserData = &text;
    end.Callback = [](ImGuiContext* context, ImGuiContextHook* hook) {
        *static_cast<std::string*>(hook->UserData) = context->LogBuffer.c_str();
        ImGui::LogFinish();
    };
    const std::array hooks{ImGui::AddContextHook(GImGui, &start), ImGui::AddContextHook(GImGui, &end)};
    checked_frame();
    for (const ImGuiID hook : hooks) ImGui::RemoveContextHook(GImGui, hook);
    for (std::size_t at = 0; (at = text.find("\u00a0", at)) != std::string::npos;) text.replace(at, 2, " ");
    return text;
}

std::size_t Robot::picture() {
    std::string bytes = read();
    // Texture coordinates are left out: they depend on the order in which letters were first drawn.
    for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists)
        for (const ImDrawVert& vertex : list->VtxBuffer) {
            bytes.append(reinterpret_cast<const char*>(&vertex.pos), sizeof vertex.pos);
            bytes.append(reinterpret_cast<const char*>(&vertex.col), sizeof vertex.col);
        }
    return std::hash<std::string>{}(bytes);
}

} // namespace glassbox::testing
