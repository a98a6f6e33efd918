#include "gui/shell/menu_bar.hpp"

#include "gui/widgets/widgets.hpp"
#include "gui/window/shortcuts.hpp"

#include <imgui_internal.h>

#include <array>
#include <cmath>

namespace glassbox::gui {
namespace {

void action_items(Menu menu, const MenuContext& menus) {
    const auto& [actions, app, requests] = menus;
    for (const Action& action : actions) {
        if (action.menu != menu) continue;
        if (action.starts_group) ImGui::Separator();
        const bool has_key = !action.shortcuts.empty() && !requests.host().is_touch_screen;
        const std::string key = has_key ? key_name(action.shortcuts.front(), requests.host()) : "";
        if (ImGui::MenuItem(action.label.c_str(), key.c_str(), action.checked && action.checked(app),
                            action.is_enabled(app)))
            requests.ask(action.run);
    }
}

void action_menu(const char* title, Menu menu, const MenuContext& menus) {
    if (!ImGui::BeginMenu(title)) return;
    action_items(menu, menus);
    ImGui::EndMenu();
}

/// A name is the user's text and must not become an ID, so it is painted over an item that has no label.
void saved_layout_items(const AppState& app, Requests& requests) {
    for (int index = 0; const dock::Layout& saved : app.own_workspace().layouts().saved) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float room = ImGui::GetContentRegionAvail().x - em(1.5F);
        ImGui::PushID(index++);
        if (ImGui::MenuItem("##saved", nullptr, saved.name == app.workspace().layout().name,
                            app.in_own_workspace()))
            requests.ask(use_layout(saved.name));
        ImGui::PopID();
        write(corner, {}, shortened(saved.name, room));
    }
}

void view_menu(const MenuContext& menus) {
    const auto& [actions, app, requests] = menus;
    if (!ImGui::BeginMenu("View")) return;
    action_items(Menu::View, menus);
    ImGui::Separator();
    for (const WindowInfo& info : app.workspace().windows()) {
        if (info.role == Role::Lesson) continue;
        const bool shown = app.workspace().is_shown(info.key);
        if (!ImGui::MenuItem(std::string(info.title).c_str(), info.role == Role::Secret ? "reveals" : nullptr,
                             shown))
            continue;
        requests.ask([shown, key = info.key](AppState& target) {
            if (!shown) return target.workspace().show_beside_game(key);
            target.workspace().close(key);
        });
    }
    ImGui::Separator();
    action_items(Menu::Presets, menus);
    saved_layout_items(app, requests);
    action_menu("Layouts", Menu::Layouts, menus);
    ImGui::Separator();
    action_menu("Appearance", Menu::Look, menus);
    ImGui::EndMenu();
}

void destination_menu(const std::string& title, const dock::Key& beside, const Workspace& workspace,
                      Requests& requests) {
    constexpr std::array<const char*, 5> sides{"Left", "Right", "Top", "Bottom",
                                               "As a tab"}; // In the order of `Side`.
    if (!ImGui::BeginMenu(title.c_str())) return;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const auto side = static_cast<dock::Side>(index);
        const bool is_possible =
            side == dock::Side::Tabs ? !beside.empty() : workspace.layout().floating_of(beside) == nullptr;
        if (is_possible && ImGui::MenuItem(sides[index]))
            requests.ask([beside, side](AppState& app) {
                app.workspace().set_maximised(false);
                app.workspace().change_layout(
                    [&](dock::Layout& layout) { layout.dock(app.workspace().focus(), {beside, side}); });
            });
    }
    ImGui::EndMenu();
}

/// Draws the items that act on the focused window.
void tab_items(const MenuContext& menus) {
    const Workspace& workspace = menus.app.workspace();
    action_items(Menu::Tab, menus);
    action_menu("Resize", Menu::Resize, menus);
    action_menu("Move", Menu::Move, menus);
    if (!ImGui::BeginMenu("Dock", !workspace.focus().empty())) return;
    destination_menu("At the edge", "", workspace, menus.requests);
    for (const WindowInfo& info : workspace.windows())
        if (info.key != workspace.focus() && workspace.is_shown(info.key))
            destination_menu("With " + std::string(info.title), info.key, workspace, menus.requests);
    ImGui::EndMenu();
}

void window_menu(const MenuContext& menus) {
    if (!ImGui::BeginMenu("Window")) return;
    action_items(Menu::Window, menus);
    ImGui::Separator();
    tab_items(menus);
    ImGui::EndMenu();
}

/// Where a button starts that is centred in the height of the bar.
float centred_y() {
    return std::round((ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2);
}

/// Draws the buttons that choose the active game.
void game_switch(const AppState& app, Requests& requests) {
    GameList kinds = app.games;
    if (app.debugger.source) kinds.push_back(&typing_game());
    std::vector<std::string_view> titles;
    float width = em();
    for (const GameKind* kind : kinds) {
        titles.push_back(kind->title);
        width += button_width(kind->title);
    }
    if (ImGui::GetContentRegionAvail().x < width + button_width("Reveal") + em(1.2F)) return;
    std::size_t chosen = index_of(kinds, app.workspace().active_game());
    ImGui::SetCursorPos({ImGui::GetCursorPosX() + em(0.6F), centred_y()});
    // The buttons get a child window, because a menu bar would put the second button back on its top line.
    if (ImGui::BeginChild("games", {width, ImGui::GetFrameHeight()}, 0,
                          ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoScrollbar) &&
        segments(titles, chosen))
        requests.ask(go_to_game(*kinds[chosen]));
    ImGui::EndChild();
}

void tour_button(const Command& start_tour, Requests& requests) {
    constexpr const char* text = "New here? Take the tour";
    if (ImGui::GetContentRegionAvail().x < button_width(text) + em(14)) return;
    ImGui::SetCursorPosY(centred_y());
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);
    if (main_button(text)) requests.ask(start_tour);
    ImGui::PopItemFlag();
    tooltip("It takes a minute, and stays in the Lessons menu.");
}

/// Draws the button at the bar's right end, if it fits.
bool reveal_button(const std::string& text, bool revealed) {
    const float spare = ImGui::GetContentRegionAvail().x - button_width(text);
    if (spare < 0) return false;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
    ImGui::SetCursorPosY(centred_y());
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);
    const bool pressed = revealed ? main_button(text.c_str(), palette().secret) : button(text.c_str());
    ImGui::PopItemFlag();
    return pressed;
}

void window_switcher(const AppState& app, Requests& requests, float width) {
    const std::vector<WindowInfo>& windows = app.workspace().windows();
    const WindowInfo* current = app.workspace().window(app.workspace().focus());
    ImGui::SetCursorPosY(centred_y());
    ImGui::SetNextItemWidth(width);
    if (!ImGui::BeginCombo("##window", current == nullptr ? "Windows" : std::string(current->title).c_str(),
                           ImGuiComboFlags_HeightLargest))
        return;
    for (const WindowInfo& info : windows) {
        if (info.role == Role::Lesson) continue;
        if (!ImGui::MenuItem(std::string(info.title).c_str(), info.role == Role::Secret ? "reveals" : nullptr,
                             &info == current))
            continue;
        requests.ask([key = info.key](AppState& target) { target.workspace().switch_to(key); });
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
        // Make the bar forget the menu that was last used, or Left and Right would go on from that one.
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

void draw_menu_bar(const MenuContext& menus, const Command& start_tour) {
    const auto& [actions, app, requests] = menus;
    if (!begin_bar("File")) return;
    action_menu("File", Menu::File, menus);
    action_menu("Game", Menu::Game, menus);
    action_menu("Replay", Menu::Replay, menus);
    view_menu(menus);
    window_menu(menus);
    action_menu("Lessons", Menu::Lessons, menus);
    action_menu("Help", Menu::Help, menus);
    game_switch(app, requests);
    if (start_tour) tour_button(start_tour, requests);
    const bool revealed = app.workspace().revealed();
    std::string text =
        with_key(revealed ? "Hidden state is showing" : "Reveal hidden state", ImGuiKey_F2, requests.host());
    if (button_width(text) > ImGui::GetContentRegionAvail().x) text = revealed ? "Hide" : "Reveal";
    if (reveal_button(text, revealed)) requests.ask(toggle_reveal);
    end_bar();
}

void draw_tab_menu(const MenuContext& menus, bool opens) {
    if (opens) ImGui::OpenPopup("tab menu");
    if (!ImGui::BeginPopup("tab menu")) return;
    push_list_spacing();
    tab_items(menus);
    ImGui::PopStyleVar();
    ImGui::EndPopup();
}

void draw_switcher_bar(const MenuContext& menus) {
    const auto& [actions, app, requests] = menus;
    if (!begin_bar("Menu")) return;
    if (ImGui::BeginMenu("Menu")) {
        action_menu("File", Menu::File, menus);
        action_menu("Game", Menu::Game, menus);
        action_menu("Replay", Menu::Replay, menus);
        action_menu("Lessons", Menu::Lessons, menus);
        action_menu("Appearance", Menu::Look, menus);
        action_items(Menu::Help, menus);
        ImGui::EndMenu();
    }
    const float room = ImGui::GetContentRegionAvail().x - button_width("Reveal") - em(0.6F);
    window_switcher(app, requests, std::clamp(room, em(3), em(16)));
    if (reveal_button(app.workspace().revealed() ? "Hide" : "Reveal", app.workspace().revealed()))
        requests.ask(toggle_reveal);
    end_bar();
}

} // namespace glassbox::gui
