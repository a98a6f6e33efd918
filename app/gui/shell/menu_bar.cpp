#include "gui/shell/menu_bar.hpp"

#include "gui/look/widgets.hpp"

#include <imgui_internal.h>

#include <cmath>

namespace glassbox::gui {
namespace {

void action_items(Menu menu, const Actions& actions, const Workbench& bench, Requests& requests) {
    for (const Action& action : actions) {
        if (action.menu != menu) continue;
        if (action.starts_group) ImGui::Separator();
        if (ImGui::MenuItem(action.label.c_str(), action.shortcut_name().c_str(),
                            action.checked && action.checked(bench), action.is_enabled(bench)))
            requests.ask(action.run);
    }
}

void action_menu(const char* title, Menu menu, const Actions& actions, const Workbench& bench,
                 Requests& requests) {
    if (!ImGui::BeginMenu(title)) return;
    action_items(menu, actions, bench, requests);
    ImGui::EndMenu();
}

void view_menu(const Actions& actions, const Workbench& bench, Requests& requests) {
    if (!ImGui::BeginMenu("View")) return;
    action_items(Menu::View, actions, bench, requests);
    ImGui::Separator();
    for (const WindowInfo& info : bench.desk.windows()) {
        const bool shown = bench.desk.is_shown(info.key);
        if (!ImGui::MenuItem(std::string(info.title).c_str(), info.role == Role::Secret ? "reveals" : nullptr,
                             shown))
            continue;
        requests.ask([shown, key = info.key](Workbench& target) {
            if (!shown) return target.desk.show_beside_game(key);
            target.desk.close(key);
        });
    }
    ImGui::Separator();
    action_items(Menu::Presets, actions, bench, requests);
    ImGui::Separator();
    action_menu("Appearance", Menu::Look, actions, bench, requests);
    ImGui::EndMenu();
}

void destination_menu(const std::string& title, const dock::Key& beside, Requests& requests) {
    constexpr std::array<const char*, 5> sides{"Left", "Right", "Top", "Bottom", "As a tab"}; // As in `Side`.
    if (!ImGui::BeginMenu(title.c_str())) return;
    for (std::size_t index = 0; index < sides.size(); ++index) {
        const auto side = static_cast<dock::Side>(index);
        if ((side != dock::Side::Tabs || !beside.empty()) && ImGui::MenuItem(sides[index]))
            requests.ask([beside, side](Workbench& bench) {
                bench.desk.layout().dock(bench.desk.focus(), {beside, side});
            });
    }
    ImGui::EndMenu();
}

void window_menu(const Actions& actions, const Workbench& bench, Requests& requests) {
    if (!ImGui::BeginMenu("Window")) return;
    action_items(Menu::Window, actions, bench, requests);
    if (ImGui::BeginMenu("Dock", !bench.desk.focus().empty())) {
        destination_menu("At the edge", "", requests);
        for (const WindowInfo& info : bench.desk.windows())
            if (info.key != bench.desk.focus() && bench.desk.is_shown(info.key) &&
                bench.desk.layout().pane_of(info.key) != nullptr)
                destination_menu("With " + std::string(info.title), info.key, requests);
        ImGui::EndMenu();
    }
    ImGui::EndMenu();
}

void reveal_switch(const Workbench& bench, Requests& requests) {
    const char* text = bench.desk.revealed() ? "Hidden state is showing (F2)" : "Reveal hidden state (F2)";
    const float spare = ImGui::GetContentRegionAvail().x - button_width(text);
    if (spare < 0) return;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
    ImGui::SetCursorPosY(std::round((ImGui::GetWindowHeight() - ImGui::GetFrameHeight()) / 2));
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);
    if (bench.desk.revealed() ? main_button(text, palette().secret) : button(text))
        requests.ask([](Workbench& target) { target.desk.set_revealed(!target.desk.revealed()); });
    ImGui::PopItemFlag();
}

} // namespace

void draw_menu_bar(const Actions& actions, const Workbench& bench, Requests& requests) {
    ImGui::PushStyleVarY(ImGuiStyleVar_FramePadding, std::round(em(0.5F)));
    const bool visible = ImGui::BeginMainMenuBar();
    ImGui::PopStyleVar();
    if (!visible) return;
    if (ImGui::IsKeyPressed(ImGuiKey_F10, false) && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
        ImGui::SetWindowFocus();
        ImGui::OpenPopup("File");
        // Left and Right go on from the title that the bar remembers, which is the one last used.
        ImGuiWindow& bar = *ImGui::GetCurrentWindow();
        bar.NavLastIds[ImGuiNavLayer_Menu] = ImGui::GetID("File");
        bar.NavRectRel[ImGuiNavLayer_Menu] =
            ImGui::WindowRectAbsToRel(&bar, {bar.Pos, bar.Pos + ImVec2{em(2), bar.Size.y}});
        ImGui::SetNavCursorVisible(true);
    }
    action_menu("File", Menu::File, actions, bench, requests);
    action_menu("Game", Menu::Game, actions, bench, requests);
    action_menu("Replay", Menu::Replay, actions, bench, requests);
    view_menu(actions, bench, requests);
    window_menu(actions, bench, requests);
    action_menu("Help", Menu::Help, actions, bench, requests);
    reveal_switch(bench, requests);
    ImGui::EndMainMenuBar();
}

} // namespace glassbox::gui
