#include "gui/shell/actions.hpp"

#include "gui/dock/layout_text.hpp"
#include "gui/look/assets.hpp"
#include "gui/look/widgets.hpp"

#include <algorithm>

namespace glassbox::gui {
namespace {

using Bench = Workbench;

constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;
constexpr ImGuiKeyChord shift = ImGuiMod_Shift;

bool has_past(const Bench& bench) {
    return bench.active().timeline().cursor() > 0;
}

bool has_future(const Bench& bench) {
    return bench.active().timeline().cursor() < bench.active().timeline().last();
}

bool has_focus(const Bench& bench) {
    return !bench.focus.empty();
}

void copy_game(Bench& bench) {
    ImGui::SetClipboardText(bench.active().record().c_str());
    bench.inform("Copied " + std::string(bench.active_game().title) + " as one line");
}

void paste(Bench& bench) {
    if (const WindowInfo* focused = bench.window(bench.focus);
        focused != nullptr && focused->role == Role::Reader)
        return bench.check_transcript({"the clipboard", std::string(clipboard_text())});
    if (bench.open_record(clipboard_text(), "the clipboard"))
        bench.inform("Opened the game from the clipboard");
}

void cycle_focus(Bench& bench, bool backwards) {
    std::vector<dock::Key> keys = bench.layout.keys();
    std::erase_if(keys, [&](const dock::Key& key) { return !bench.is_shown(key); });
    if (backwards) std::ranges::reverse(keys);
    const auto current = std::ranges::find(keys, bench.focus);
    if (current != keys.end()) bench.show(current + 1 == keys.end() ? keys.front() : *(current + 1));
}

Actions file_actions() {
    return {
        {Menu::File, "Open…", {ctrl | ImGuiKey_O}, [](Bench& bench) { bench.dialog = Dialog::Open; }},
        {Menu::File, "Save game…", {ctrl | ImGuiKey_S}, [](Bench& bench) { bench.dialog = Dialog::Save; }},
        {Menu::File, "Copy game as one line", {ctrl | ImGuiKey_C}, copy_game, {}, {}, true},
        {Menu::File, "Paste game", {ctrl | ImGuiKey_V}, paste},
        {Menu::File,
         "Exit",
         {ctrl | ImGuiKey_Q},
         [](Bench& bench) { bench.wants_exit = true; },
         {},
         {},
         true},
    };
}

Actions game_actions(const replay::GameList& games) {
    Actions list;
    for (const replay::GameKind* kind : games)
        list.push_back({Menu::Game,
                        std::to_address(kind->title.begin()),
                        {ctrl | (ImGuiKey_1 + static_cast<int>(list.size()))},
                        [kind](Bench& bench) { bench.show_game(*kind); },
                        {},
                        [kind](const Bench& bench) { return &bench.active_game() == kind; }});
    const auto in_game = [](void (*action)(Bench&)) {
        return [action](Bench& bench) {
            action(bench);
            bench.show_game(bench.active_game());
        };
    };
    list.insert(list.end(),
                {
                    {Menu::Game,
                     "Play again",
                     {ctrl | ImGuiKey_Enter},
                     in_game([](Bench& bench) { bench.active().play_again(); }),
                     {},
                     {},
                     true},
                    {Menu::Game, "New random game", {ctrl | ImGuiKey_N}, in_game([](Bench& bench) {
                         bench.active().start(fresh_seed());
                     })},
                    {Menu::Game, "Restart on this seed", {ImGuiKey_F5}, in_game([](Bench& bench) {
                         bench.active().restart();
                     })},
                    {Menu::Game, "Rules…", {ctrl | ImGuiKey_R}, in_game([](Bench& bench) {
                         bench.dialog = Dialog::Rules;
                     })},
                    {Menu::Game,
                     "Give up",
                     {ctrl | ImGuiKey_G},
                     [](Bench& bench) { bench.report(bench.active().quit()); },
                     [](const Bench& bench) { return !bench.active().timeline().standing().is_over(); }},
                });
    return list;
}

Actions replay_actions() {
    const auto seek_by = [](int moves) {
        return [moves](Bench& bench) { bench.active().seek(bench.active().timeline().cursor() + moves); };
    };
    const auto play_or_pause = [](Bench& bench) {
        if (bench.playback.running()) return bench.playback.stop();
        bench.playback.start(bench.active());
    };
    return {
        {Menu::Replay, "Undo", {ctrl | ImGuiKey_Z}, [](Bench& bench) { bench.active().undo(); }, has_past},
        {Menu::Replay,
         "Redo",
         {ctrl | ImGuiKey_Y, ctrl | shift | ImGuiKey_Z},
         [](Bench& bench) { bench.active().redo(); },
         has_future},
        {Menu::Replay, "Step back", {ctrl | ImGuiKey_LeftArrow}, seek_by(-1), has_past, {}, true},
        {Menu::Replay, "Step forward", {ctrl | ImGuiKey_RightArrow}, seek_by(1), has_future},
        {Menu::Replay,
         "Go to the start",
         {ctrl | ImGuiKey_Home},
         [](Bench& bench) { bench.active().seek(0); },
         has_past},
        {Menu::Replay,
         "Go to the end",
         {ctrl | ImGuiKey_End},
         [](Bench& bench) { bench.active().seek(bench.active().timeline().last()); },
         has_future},
        {Menu::Replay, "Play or pause", {ctrl | ImGuiKey_P}, play_or_pause},
    };
}

Actions view_actions() {
    const auto preset = [](std::string_view (*text)()) {
        return [text](Bench& bench) { bench.use_layout(dock::parse_layout(text()).value()); };
    };
    const auto use_theme = [](const char* name, ThemeChoice theme, bool first) {
        return Action{Menu::Look, name,
                      {},         [theme](Bench& bench) { bench.settings.theme = theme; },
                      {},         [theme](const Bench& bench) { return bench.settings.theme == theme; },
                      first};
    };
    const auto zoom_by = [](int percent) {
        return [percent](Bench& bench) {
            bench.settings.zoom =
                std::clamp(bench.settings.zoom + percent, Settings::min_zoom, Settings::max_zoom);
        };
    };
    return {
        {Menu::View,
         "Reveal hidden state",
         {ImGuiKey_F2},
         [](Bench& bench) { bench.set_revealed(!bench.revealed()); },
         {},
         &Bench::revealed},
        {Menu::Presets, "Play layout", {ImGuiKey_F7}, preset(assets::play_layout), {}, {}, true},
        {Menu::Presets, "Teach layout", {ImGuiKey_F8}, preset(assets::teach_layout)},
        {Menu::Presets, "Debug layout", {ImGuiKey_F9}, preset(assets::debug_layout)},
        {Menu::Presets, "Reset layout", {}, preset(assets::play_layout)},
        use_theme("Dark theme", ThemeChoice::Dark, false),
        use_theme("Light theme", ThemeChoice::Light, false),
        {Menu::Look,
         "Zoom in",
         {ctrl | ImGuiKey_Equal, ctrl | shift | ImGuiKey_Equal, ctrl | ImGuiKey_KeypadAdd},
         zoom_by(Settings::zoom_step),
         {},
         {},
         true},
        {Menu::Look,
         "Zoom out",
         {ctrl | ImGuiKey_Minus, ctrl | ImGuiKey_KeypadSubtract},
         zoom_by(-Settings::zoom_step)},
        {Menu::Look,
         "Actual size",
         {ctrl | ImGuiKey_0, ctrl | ImGuiKey_Keypad0},
         [](Bench& bench) { bench.settings.zoom = Settings{}.zoom; }},
        {Menu::Look,
         "Animations",
         {},
         [](Bench& bench) { bench.settings.animations = !bench.settings.animations; },
         {},
         [](const Bench& bench) { return bench.settings.animations; },
         true},
    };
}

Actions window_actions() {
    const auto grow = [](dock::Axis axis, float amount) {
        return [=](Bench& bench) {
            bench.layout.grow(bench.focus, axis, amount,
                              [&](const dock::Key& key) { return bench.is_shown(key); });
        };
    };
    constexpr float step = 0.05F;
    return {
        {Menu::Window,
         "Next window",
         {ImGuiKey_F6, ctrl | ImGuiKey_Tab},
         [](Bench& bench) { cycle_focus(bench, false); }},
        {Menu::Window,
         "Previous window",
         {shift | ImGuiKey_F6, ctrl | shift | ImGuiKey_Tab},
         [](Bench& bench) { cycle_focus(bench, true); }},
        {Menu::Window,
         "Close window",
         {ctrl | ImGuiKey_W},
         [](Bench& bench) { bench.layout.closed.insert(bench.focus); },
         has_focus},
        {Menu::Window,
         "Wider",
         {ctrl | shift | ImGuiKey_RightArrow},
         grow(dock::Axis::Across, step),
         has_focus,
         {},
         true},
        {Menu::Window,
         "Narrower",
         {ctrl | shift | ImGuiKey_LeftArrow},
         grow(dock::Axis::Across, -step),
         has_focus},
        {Menu::Window,
         "Taller",
         {ctrl | shift | ImGuiKey_DownArrow},
         grow(dock::Axis::Down, step),
         has_focus},
        {Menu::Window,
         "Shorter",
         {ctrl | shift | ImGuiKey_UpArrow},
         grow(dock::Axis::Down, -step),
         has_focus},
        {Menu::Window,
         "Float",
         {},
         [](Bench& bench) { bench.layout.set_floating(bench.focus, dock::usual_floating_place); },
         [](const Bench& bench) { return bench.layout.pane_of(bench.focus) != nullptr; },
         {},
         true},
        {Menu::Help, "Rules and keys", {ImGuiKey_F1}, [](Bench& bench) { bench.show("help"); }},
    };
}

} // namespace

std::string Action::shortcut_name() const {
    if (shortcuts.empty()) return "";
    const ImGuiKeyChord chord = shortcuts.front();
    const auto key = static_cast<ImGuiKey>(chord & ~ImGuiMod_Mask_);
    std::string name = ImGui::GetKeyName(key);
    if (name.ends_with("Arrow")) name.resize(name.size() - std::string_view("Arrow").size());
    if (key == ImGuiKey_Equal) name = "Plus";
    return std::string((chord & ctrl) != 0 ? "Ctrl+" : "") + ((chord & shift) != 0 ? "Shift+" : "") + name;
}

Actions make_actions(const replay::GameList& games) {
    Actions all;
    for (const Actions& group :
         {file_actions(), game_actions(games), replay_actions(), view_actions(), window_actions()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

} // namespace glassbox::gui
