#include "gui/shell/window_actions.hpp"

#include <algorithm>

namespace glassbox::gui {
namespace {

constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;
constexpr ImGuiKeyChord alt = ImGuiMod_Alt;
constexpr ImGuiKeyChord shift = ImGuiMod_Shift;
constexpr float step = 0.05F; ///< Of the whole area.

bool has_focus(const AppState& bench) {
    return !bench.desk.focus().empty();
}

enum class Order { Forwards, Backwards };

Command cycle_focus(Order order) {
    return [order](AppState& bench) {
        WindowManager& desk = bench.desk;
        std::vector<dock::Key> keys = desk.layout().keys();
        // The focus raises a floating window, so the layout's order of those would not hold still.
        std::ranges::sort(
            std::ranges::find_if(
                keys, [&](const dock::Key& key) { return desk.layout().floating_of(key) != nullptr; }),
            keys.end());
        std::erase_if(keys, [&](const dock::Key& key) { return !desk.is_shown(key); });
        if (order == Order::Backwards) std::ranges::reverse(keys);
        const auto current = std::ranges::find(keys, desk.focus());
        if (current != keys.end()) desk.show(current + 1 == keys.end() ? keys.front() : *(current + 1));
    };
}

bool floats(const AppState& bench) {
    return bench.desk.layout().floating_of(bench.desk.focus()) != nullptr;
}

Action resize_item(std::string label, ImGuiKey arrow, dock::Axis axis, float amount) {
    const auto resize = [axis, amount](AppState& bench) {
        WindowManager& desk = bench.desk;
        desk.layout().grow(desk.focus(), axis, amount,
                           [&](const dock::Key& key) { return desk.is_shown(key); });
    };
    return {
        .label = std::move(label), .shortcuts = {ctrl | shift | arrow}, .run = resize, .enabled = has_focus};
}

Action move_item(std::string label, ImGuiKey arrow, ImVec2 by) {
    const auto move = [by](AppState& bench) {
        dock::Layout& layout = bench.desk.layout();
        dock::Rect place = layout.floating_of(bench.desk.focus())->place;
        // It is drawn whole inside the area, wherever the layout says that it is.
        const ImVec2 furthest{1 - place.width, 1 - place.height};
        place.x = std::min(std::min(place.x, furthest.x) + by.x, furthest.x);
        place.y = std::min(std::min(place.y, furthest.y) + by.y, furthest.y);
        layout.move(bench.desk.focus(), place);
    };
    return {.label = std::move(label), .shortcuts = {alt | arrow}, .run = move, .enabled = floats};
}

void float_window(AppState& bench) {
    if (bench.desk.maximised()) bench.desk.toggle_maximised();
    bench.desk.layout().tear_off(bench.desk.focus(), dock::usual_floating_place);
}

bool can_float(const AppState& bench) {
    return has_focus(bench) &&
           (!floats(bench) || bench.desk.layout().pane_of(bench.desk.focus())->tabs.size() > 1);
}

bool uses_own_layout(const AppState& bench) {
    return !bench.desk.presenting();
}

Action preset_item(const std::string& name, ImGuiKey key) {
    return {.label = name + " layout",
            .shortcuts = {key},
            .run =
                [name](AppState& bench) {
                    bench.desk.change_shelf([&](dock::SavedLayouts& shelf) { shelf.use(name); });
                },
            .enabled = uses_own_layout,
            .checked = [name](const AppState& bench) { return bench.desk.layout().name == name; }};
}

void add_layouts_menu(Actions& all) {
    Actions presets;
    for (const dock::Layout& preset : dock::presets())
        presets.push_back(preset_item(preset.name, static_cast<ImGuiKey>(ImGuiKey_F7 + std::ssize(presets))));
    add_group(all, Menu::Presets, presets);
    add_group(all, Menu::Layouts,
              {{.label = "Save layout as…",
                .run = [](AppState& bench) { bench.desk.want_dialog(Dialog::LayoutName); },
                .enabled = uses_own_layout},
               {.label = "Reset this layout",
                .run = [](AppState& bench) { bench.desk.change_shelf(&dock::SavedLayouts::reset); },
                .enabled = uses_own_layout},
               {.label = "Delete this layout",
                .run = [](AppState& bench) { bench.desk.change_shelf(&dock::SavedLayouts::delete_current); },
                .enabled =
                    [](const AppState& bench) {
                        return uses_own_layout(bench) &&
                               find_layout(bench.desk.shelf().saved, bench.desk.layout().name) != nullptr;
                    }}});
}

} // namespace

void add_window_menus(Actions& all) {
    add_layouts_menu(all);
    add_group(all, Menu::Window,
              {{.label = "Next window",
                .shortcuts = {ImGuiKey_F6, ctrl | ImGuiKey_Tab},
                .run = cycle_focus(Order::Forwards)},
               {.label = "Previous window",
                .shortcuts = {shift | ImGuiKey_F6, ctrl | shift | ImGuiKey_Tab},
                .run = cycle_focus(Order::Backwards)}});
    add_group(all, Menu::Tab,
              {{.label = "Close window",
                .shortcuts = {ctrl | ImGuiKey_W},
                .run = [](AppState& bench) { bench.desk.close(dock::Key(bench.desk.focus())); },
                .enabled = has_focus},
               {.label = "Maximise",
                .shortcuts = {ctrl | ImGuiKey_M},
                .run = [](AppState& bench) { bench.desk.toggle_maximised(); },
                .enabled = has_focus,
                .checked = [](const AppState& bench) { return bench.desk.maximised(); }},
               {.label = "Float", .run = float_window, .enabled = can_float}});
    add_group(all, Menu::Resize,
              {resize_item("Wider", ImGuiKey_RightArrow, dock::Axis::Across, step),
               resize_item("Narrower", ImGuiKey_LeftArrow, dock::Axis::Across, -step),
               resize_item("Taller", ImGuiKey_DownArrow, dock::Axis::Down, step),
               resize_item("Shorter", ImGuiKey_UpArrow, dock::Axis::Down, -step)});
    add_group(all, Menu::Move,
              {move_item("Move left", ImGuiKey_LeftArrow, {-step, 0}),
               move_item("Move right", ImGuiKey_RightArrow, {step, 0}),
               move_item("Move up", ImGuiKey_UpArrow, {0, -step}),
               move_item("Move down", ImGuiKey_DownArrow, {0, step})});
}

} // namespace glassbox::gui
