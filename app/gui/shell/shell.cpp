#include "gui/shell/shell.hpp"

#include "gui/shell/menu_bar.hpp"
#include "gui/shell/notices.hpp"
#include "gui/shell/windows.hpp"

#include <cmath>

#include <implot.h>

namespace glassbox::gui {
namespace {

std::vector<WindowInfo> infos_of(const std::vector<WindowEntry>& windows) {
    std::vector<WindowInfo> infos(windows.size());
    std::ranges::transform(windows, infos.begin(), &WindowEntry::info);
    return infos;
}

} // namespace

Contexts::Contexts() {
    ImGui::CreateContext();
    ImPlot::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr; // `Storage` saves the layout, atomically.
    io.LogFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    io.ConfigInputTextCursorBlink = false; // Blinking would keep the loop awake.
}

Contexts::~Contexts() {
    ImPlot::DestroyContext();
    ImGui::DestroyContext();
}

Shell::Shell(const GameEntries& games, const UserFolders& folders, bool use_desktop_dialogs)
    : actions_(make_actions(kinds_of(games))), windows_(make_windows(games, actions_)),
      bench_(kinds_of(games), infos_of(windows_), folders.data), storage_(folders, bench_),
      file_dialog_(use_desktop_dialogs) {}

std::optional<double> Shell::frame(float monitor_scale) {
    const Settings& settings = bench_.settings;
    theme_.apply(settings.theme == ThemeChoice::Dark ? dark_palette : light_palette,
                 monitor_scale * static_cast<float>(settings.zoom) / 100);
    ImGui::NewFrame();
    const double now = ImGui::GetTime();
    Requests requests;

    dock_.follow_clicks(bench_.focus);
    bench_.settle();
    keyboard_.read(bench_, [&](Keystroke stroke) {
        window(bench_.focus).press(stroke, bench_, requests);
        requests.carry_out(bench_);
        bench_.settle();
    });
    if (const std::optional<double> wait = bench_.playback.advance(now)) requests.wake_in(*wait);

    draw_menu_bar(actions_, bench_, requests);
    draw_windows(requests);
    file_dialog_.draw(bench_, requests);
    draw_notices(bench_.notices, requests);
    ImGui::Render();

    requests.carry_out(bench_);
    bench_.settle();
    if (const std::optional<double> wait = storage_.keep_up(now)) requests.wake_in(*wait);

    // Dear ImGui takes a few frames to size and scroll what has changed, and a tooltip comes after a delay.
    constexpr int settling_frames = 3;
    constexpr double tooltip_delay = 0.25;
    const bool has_new_notice = !bench_.notices.empty() && !bench_.notices.back().shown_at;
    if (had_input()) last_input_ = now;
    if (requests.sleep() == 0 || now < last_input_ + tooltip_delay || has_new_notice)
        frames_to_settle_ = settling_frames;
    if (frames_to_settle_ == 0) return requests.sleep();
    --frames_to_settle_;
    return 0;
}

Window& Shell::window(const dock::Key& key) {
    return *std::ranges::find_if(windows_, [&](const WindowEntry& entry) {
                return entry.info.key == key;
            })->window;
}

void Shell::draw_windows(Requests& requests) {
    const ImGuiViewport& screen = *ImGui::GetMainViewport();
    const float margin = dock::Metrics{em()}.gap();
    const dock::Rect area{screen.WorkPos.x + margin,
                          screen.WorkPos.y + (margin / 2) - std::fmod(margin / 2, 1.0F),
                          std::max(screen.WorkSize.x - (2 * margin), 1.0F),
                          std::max(std::floor(screen.WorkSize.y - (1.5F * margin)), 1.0F)};
    dock_.draw(bench_.layout, bench_.focus, area,
               {.is_shown = [&](const dock::Key& key) { return bench_.is_shown(key); },
                .title = [&](const dock::Key& key) { return bench_.window(key)->title; },
                .takes_keys = [&](const dock::Key& key) { return bench_.window(key)->role == Role::Play; },
                .draw = [&](const dock::Key& key) { window(key).draw(bench_, requests); },
                .keyboard_is_elsewhere = is_menu_or_dialog_active()});

    // A pane too small to draw in cannot open its dialog, which must not stay wanted and hold the keyboard.
    if (bench_.dialog == Dialog::Rules) bench_.dialog = Dialog::None;
}

} // namespace glassbox::gui
