#include "gui/shell/menu_bar.hpp"

#include "gui/frame/presenting.hpp"
#include "gui/widgets/widgets.hpp"

#include <imgui_internal.h>

#include <cmath>

namespace glassbox::gui {
namespace {

void action_items(Menu menu, const Actions& actions, const AppState& bench, Requests& requests) {
    for (const Action& action : actions) {
        if (action.menu != menu) continue;
        if (action.starts_group) ImGui::Separator();
        const bool has_key = !action.shortcuts.empty() && !requests.host().is_touch_screen;
        const std::string key = has_key ? key_name(action.shortcuts.front(), requests.host()) : "";
        if (ImGui::MenuItem(action.label.c_str(), key.c_str(), action.checked && action.checked(bench),
                            action.is_enabled(bench)))
            requests.ask(action.run);
    }
}

void action_menu(const char* title, Menu menu, const Actions& actions, const AppState& bench,
                 Requests& requests) {
    if (!ImGui::BeginMenu(title)) return;
    action_items(menu, actions, bench, requests);
    ImGui::EndMenu();
}

/// A name is the user's text, so it is painted over an item that has no label.
void saved_layout_items(const WindowManager& desk, Requests& requests) {
    for (int index = 0; const dock::Layout& saved : desk.shelf().saved) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float room = ImGui::GetContentRegionAvail().x - em(1.5F);
        ImGui::PushID(index++);
        if (ImGui::MenuItem("##saved", nullptr, saved.name == desk.layout().name, !desk.presenting()))
            requests.ask([name = saved.name](AppState& bench) {
                bench.desk.change_shelf([&](dock::SavedLayouts& shelf) { shelf.use(name); });
            });
        ImGui::PopID();
        write(corner, {}, shortened(saved.name, room));
    }
}

void view_menu(const Actions& actions, const AppState& bench, Requests& requests) {
    if (!ImGui::BeginMenu("View")) return;
    action_items(Menu::View, actions, bench, requests);
    ImGui::Separator();
    for (const WindowInfo& info : bench.desk.windows()) {
        if (info.role == Role::Lesson) continue;
        const bool shown = bench.desk.is_shown(info.key);
        if (!ImGui::MenuItem(std::string(info.title).c_str(), info.role == Role::Secret ? "reveals" : nullptr,
                             shown))
            continue;
        requests.ask([shown, key = info.key](AppState& target) {
            if (!shown) return target.desk.show_beside_game(key);
            target.desk.close(key);
        });
    }
    ImGui::Separator();
    action_items(Menu::Presets, actions, bench, requests);
    saved_layout_items(bench.desk, requests);
    action_menu("Layouts", Menu::Layouts, actions, bench, requests);
    ImGui::Separator();
    action_menu("Appearance", Menu::Look, actions, bench, requests);
    ImGui::EndMenu();
}

void destination_menu(const std::string& title, const dock::Key& beside, const WindowManager& desk,
                      Requests& requests) {
    constexpr std::array<const char*, 5> sides{"Left", "Right", "Top", "Bottom", "As a tab"}; // As in `Side`.
    if (!ImGui::BeginMenu(title.c_str())) return;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const auto side = static_cast<dock::Side>(index);
        const bool is_possible =
            side == dock::Side::Tabs ? !beside.empty() : desk.layout().floating_of(beside) == nullptr;
        if (is_possible && ImGui::MenuItem(sides[index]))
            requests.ask([beside, side](AppState& bench) {
                if (bench.desk.maximised()) bench.desk.toggle_maximised();
                bench.desk.layout().dock(bench.desk.focus(), {beside, side});
            });
    }
    ImGui::EndMenu();
}

/// What can be done to the window that has the focus.
void tab_items(const Actions& actions, const AppState& bench, Requests& requests) {
    const WindowManager& desk = bench.desk;
    action_items(Menu::Tab, actions, bench, requests);
    action_menu("Resize", Menu::Resize, actions, bench, requests);
    action_menu("Move", Menu::Move, actions, bench, requests);
    if (!ImGui::BeginMenu("Dock", !desk.focus().empty())) return;
    destination_menu("At the edge", "", desk, requests);
    for (const WindowInfo& info : desk.windows())
        if (info.key != desk.focus() && desk.is_shown(info.key))
            destination_menu("With " + std::string(info.title), info.key, desk, requests);
    ImGui::EndMenu();
}

void window_menu(const Actions& actions, const AppState& bench, Requests& requests) {
    if (!ImGui::BeginMenu("Window")) return;
    action_items(Menu::Window, actions, bench, requests);
    ImGui::Separator();
    tab_items(actions, bench, requests);
    ImGui::EndMenu();
}

/// The one switch between the games. Every shared window follows it.
void game_switch(const AppState& bench, Requests& requests) {
    std::vector<std::string_view> titles;
    float width = em();
    for (const GameKind* kind : bench.games.kinds()) {
        titles.push_back(kind->title);
        width += button_width(kind->title);
    }
    if (ImGui::GetContentRegionAvail().x < width) return;
    std::size_t chosen = index_of(bench.games.kinds(), bench.desk.active_game());
    ImGui::SetCursorPos({ImGui::GetCursorPosX() + em(0.6F),
                         std::round((ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2)});
    // A window of its own, because a menu bar would put the second button back on its top line.
    if (ImGui::BeginChild("games", {width, ImGui::GetFrameHeight()}, 0,
                          ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollbar) &&
        segments(titles, chosen))
        requests.ask([chosen](AppState& target) { target.desk.show_game(*target.games.kinds()[chosen]); });
    ImGui::EndChild();
}

void tour_button(Requests& requests) {
    constexpr const char* text = "New here? Take the tour";
    if (ImGui::GetContentRegionAvail().x < button_width(text) + em(14)) return;
    ImGui::SetCursorPosY(std::round((ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2));
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);
    if (main_button(text)) requests.ask([](AppState& bench) { present(bench, lessons::built_in().front()); });
    ImGui::PopItemFlag();
    tooltip("It takes a minute, and stays in the Lessons menu.");
}

/// At the bar's right end, if it fits.
bool reveal_button(const std::string& text, bool revealed) {
    const float spare = ImGui::GetContentRegionAvail().x - button_width(text);
    if (spare < 0) return false;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
    ImGui::SetCursorPosY(std::round((ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2));
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);
    const bool pressed = revealed ? main_button(text.c_str(), palette().secret) : button(text.c_str());
    ImGui::PopItemFlag();
    return pressed;
}

void toggle_reveal(AppState& bench) {
    bench.desk.set_revealed(!bench.desk.revealed());
}

void window_switcher(const AppState& bench, Requests& requests, float width) {
    const std::vector<WindowInfo>& windows = bench.desk.windows();
    const WindowInfo* current = bench.desk.window(bench.desk.focus());
    ImGui::SetCursorPosY(std::round((ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2));
    ImGui::SetNextItemWidth(width);
    if (!ImGui::BeginCombo("##window", current == nullptr ? "Windows" : std::string(current->title).c_str(),
                           ImGuiComboFlags_HeightLargest))
        return;
    for (const WindowInfo& info : windows) {
        if (info.role == Role::Lesson) continue;
        if (!ImGui::MenuItem(std::string(info.title).c_str(), info.role == Role::Secret ? "reveals" : nullptr,
                             &info == current))
            continue;
        requests.ask([current, key = info.key](AppState& target) {
            // A coach that stayed open out of sight would mark every later game assisted.
            if (current != nullptr && current->role > Role::Secret && current->role != Role::Lesson)
                target.desk.close(current->key);
            target.desk.show(key);
        });
    }
    ImGui::EndCombo();
}

/// F10 opens `first_menu`. End it with `end_bar`.
bool begin_bar(const char* first_menu) {
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding,
                         ImGui::GetStyle().FramePadding.y + std::round(em(0.22F)));
    const bool visible = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (!visible) return false;
    if (ImGui::IsKeyPressed(ImGuiKey_F10, false) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        ImGui::SetWindowFocus();
        ImGui::OpenPopup(first_menu);
        // Left and Right go on from the title that the bar remembers, which is the one last used.
        ImGuiWindow& bar = *ImGui::GetCurrentWindow();
        bar.NavLastIds[ImGuiNavLayer_Menu] = ImGui::GetID(first_menu);
        bar.NavRectRel[ImGuiNavLayer_Menu] =
            ImGui::WindowRectAbsToRel(&bar, {bar.Pos, bar.Pos + ImVec2{em(2), bar.Size.y}});
        ImGui::SetNavCursorVisible(true);
    }
    push_list_spacing();
    return true;
}

void end_bar() {
    ImGui::PopStyleVar();
    ImGui::EndMainMenuBar();
}

} // namespace

void draw_menu_bar(const Actions& actions, const AppState& bench, Requests& requests) {
    if (!begin_bar("File")) return;
    action_menu("File", Menu::File, actions, bench, requests);
    action_menu("Game", Menu::Game, actions, bench, requests);
    action_menu("Replay", Menu::Replay, actions, bench, requests);
    view_menu(actions, bench, requests);
    window_menu(actions, bench, requests);
    action_menu("Lessons", Menu::Lessons, actions, bench, requests);
    action_menu("Help", Menu::Help, actions, bench, requests);
    game_switch(bench, requests);
    if (bench.lesson.offers_tour) tour_button(requests);
    const bool revealed = bench.desk.revealed();
    std::string text =
        with_key(revealed ? "Hidden state is showing" : "Reveal hidden state", ImGuiKey_F2, requests.host());
    if (button_width(text) > ImGui::GetContentRegionAvail().x) text = revealed ? "Hide" : "Reveal";
    if (reveal_button(text, revealed)) requests.ask(toggle_reveal);
    end_bar();
}

void draw_tab_menu(bool opens, const Actions& actions, const AppState& bench, Requests& requests) {
    if (opens) ImGui::OpenPopup("tab menu");
    if (!ImGui::BeginPopup("tab menu")) return;
    push_list_spacing();
    tab_items(actions, bench, requests);
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

void draw_switcher_bar(const Actions& actions, const AppState& bench, Requests& requests) {
    if (!begin_bar("Menu")) return;
    if (ImGui::BeginMenu("Menu")) {
        action_menu("File", Menu::File, actions, bench, requests);
        action_menu("Game", Menu::Game, actions, bench, requests);
        action_menu("Replay", Menu::Replay, actions, bench, requests);
        action_menu("Lessons", Menu::Lessons, actions, bench, requests);
        action_menu("Appearance", Menu::Look, actions, bench, requests);
        action_items(Menu::Help, actions, bench, requests);
        ImGui::EndMenu();
    }
    const float room = ImGui::GetContentRegionAvail().x - button_width("Reveal") - em(0.6F);
    window_switcher(bench, requests, std::clamp(room, em(3), em(16)));
    if (reveal_button(bench.desk.revealed() ? "Hide" : "Reveal", bench.desk.revealed()))
        requests.ask(toggle_reveal);
    end_bar();
}

} // namespace glassbox::gui
