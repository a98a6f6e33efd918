#include "gui/shell/shell.hpp"

#include "gui/shell/camera.hpp"
#include "gui/shell/menu_bar.hpp"
#include "gui/shell/notice_box.hpp"
#include "gui/shell/windows.hpp"
#include "gui/widgets/widgets.hpp"

#include <cmath>

namespace glassbox::gui {
namespace {

std::vector<WindowInfo> infos_of(const std::vector<WindowEntry>& windows) {
    std::vector<WindowInfo> infos(windows.size());
    std::ranges::transform(windows, infos.begin(), &WindowEntry::info);
    return infos;
}

/// A phone, either way up.
bool is_small_screen(float monitor_scale) {
    const ImVec2 size = ImGui::GetMainViewport()->Size / monitor_scale;
    return size.x < 600 || size.y < 440;
}

} // namespace

Context::Context() {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr; // `Storage` saves the layout, atomically.
    io.LogFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    io.ConfigInputTextCursorBlink = false; // Blinking would keep the loop awake.
}

Context::~Context() {
    ImGui::DestroyContext();
}

Shell::Shell(const GameEntries& games, platform::Platform& platform)
    : theme_(platform.host().is_touch_screen ? Pointer::Finger : Pointer::Mouse),
      actions_(make_actions(kinds_of(games), platform.host())), windows_(make_windows(games, actions_)),
      bench_(platform, tutors_of(games), infos_of(windows_)), storage_(bench_), new_game_dialog_(games) {}

std::optional<double> Shell::frame(float monitor_scale) {
    const Settings& settings = bench_.settings;
    theme_.apply(settings.theme == ThemeChoice::Dark ? dark_palette : light_palette,
                 monitor_scale * static_cast<float>(settings.zoom) / 100);
    std::optional<Camera> camera;
    if (const dock::Pane* pane = arrangement().pane_of(bench_.desk.focus());
        std::exchange(bench_.wants_picture, false) && pane != nullptr)
        camera.emplace(ImVec2{pane->rect.width, pane->rect.height});
    ImGui::NewFrame();
    if (camera) camera->sharpen_edges();
    scroll_by_finger();
    const double now = ImGui::GetTime();
    Requests requests(bench_.platform);

    bench_.desk.set_small_screen(is_small_screen(monitor_scale));
    bench_.desk.set_focus(dock_.focus_after_clicks(bench_.desk.focus()));
    bench_.restore_invariants();
    keyboard_.read(bench_, [&](Keystroke stroke) {
        window(bench_.desk.focus()).press(stroke, bench_, requests);
        requests.carry_out(bench_);
        bench_.restore_invariants();
    });
    if (const std::optional<double> wait = bench_.playback.advance(now)) requests.wake_in(*wait);

    if (is_small_screen(monitor_scale)) {
        if (std::exchange(bench_.lesson.offers_tour, false))
            bench_.notices.inform("New here? Menu > Lessons has a one-minute tour.");
        draw_switcher_bar(actions_, bench_, requests);
        draw_one_window(requests);
    } else {
        draw_menu_bar(actions_, bench_, requests);
        draw_docked_windows(requests);
        draw_tab_menu(std::exchange(opens_tab_menu_, false), actions_, bench_, requests);
    }
    file_dialog_.draw(bench_, requests);
    question_dialog_.draw(bench_, requests);
    new_game_dialog_.draw(bench_, requests);
    draw_notices(bench_.notices, requests);
    ImGui::Render();
    if (camera) camera->take(bench_, requests.picture_area);

    requests.carry_out(bench_);
    bench_.restore_invariants();
    offer_undo();
    if (requests.wants_history()) history_reader_.follow(bench_, requests);
    if (const std::optional<double> wait = storage_.save_when_due(now)) requests.wake_in(*wait);

    // Dear ImGui takes a few frames to size and scroll what has changed, and a tooltip comes after a delay.
    constexpr int frames_after_a_change = 3;
    constexpr double tooltip_delay = 0.25;
    if (had_input()) last_input_ = now;
    // A link, a dropped file and a turned screen come with no input.
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool looks_new = scene_.changed(
        {screen.x, screen.y, bench_.desk.focus(), bench_.active().timeline().moment(), bench_.lesson.visits});
    if (looks_new || camera || bench_.wants_picture || requests.sleep() == 0 ||
        now < last_input_ + tooltip_delay || bench_.notices.has_unseen())
        extra_frames_ = frames_after_a_change;
    if (extra_frames_ == 0) return requests.sleep();
    --extra_frames_;
    return 0;
}

void Shell::offer_undo() {
    for (const GameKind* kind : bench_.games.kinds()) {
        const Controller& game = bench_.games.own(*kind);
        if (!games_left_[kind].changed(game.games_left_half_way()) || game.games_left_half_way() == 0)
            continue;
        const platform::Host& host = bench_.platform.host();
        const std::string remedy = game.has_later_game() ? with_key("Redo", ImGuiMod_Ctrl | ImGuiKey_Y, host)
                                                         : with_key("Undo", ImGuiMod_Ctrl | ImGuiKey_Z, host);
        bench_.notices.inform(text::format(
            "The game of {} that you left counts as given up. {} brings it back.", kind->title, remedy));
    }
}

Window& Shell::window(const dock::Key& key) {
    return *std::ranges::find_if(windows_, [&](const WindowEntry& entry) {
                return entry.info.key == key;
            })->window;
}

dock::Contents Shell::contents(Requests& requests) {
    return {
        .is_shown = [this](const dock::Key& key) { return bench_.desk.is_shown(key); },
        .title = [this](const dock::Key& key) { return bench_.desk.window(key)->title; },
        .takes_keys = [this](const dock::Key& key) { return bench_.desk.window(key)->role == Role::Play; },
        .draw = [this, &requests](const dock::Key& key) { window(key).draw(bench_, requests); },
        .close =
            [&requests](const dock::Key& key) {
                requests.ask([key](AppState& bench) { bench.desk.close(key); });
            },
        .toggle_maximised =
            [&requests] { requests.ask([](AppState& bench) { bench.desk.toggle_maximised(); }); },
        // A frame later, once the tab that was clicked has the focus.
        .open_menu = [this,
                      &requests] { requests.ask([this](AppState& /*bench*/) { opens_tab_menu_ = true; }); },
        .is_maximised = bench_.desk.maximised(),
        .keyboard_is_elsewhere = is_menu_or_dialog_active()};
}

void Shell::draw_one_window(Requests& requests) {
    const ImGuiViewport& screen = *ImGui::GetMainViewport();
    const WindowManager& desk = bench_.desk;
    if (step_on_small_screen_.changed(bench_.lesson.visits) && desk.presenting() &&
        !bench_.lesson.invites_moves)
        for (const char* panel : {"timeline", "state", "dice", "seed"}) // The others show on the board.
            if (desk.is_shown(panel)) bench_.desk.show(panel);
    if (desk.presenting() && desk.is_shown("coach")) window("coach").work_unseen(bench_, requests);
    if (!desk.focus_has_role(Role::Lesson)) main_window_ = desk.focus();
    std::vector<dock::Key> keys;
    if (desk.is_shown(main_window_)) keys.push_back(main_window_);
    if (desk.presenting()) keys.emplace_back("lesson");
    dock_.draw_alone(keys, desk.focus(),
                     {screen.WorkPos.x, screen.WorkPos.y, screen.WorkSize.x, screen.WorkSize.y},
                     contents(requests));
}

void Shell::draw_docked_windows(Requests& requests) {
    const ImGuiViewport& screen = *ImGui::GetMainViewport();
    const float margin = dock::Metrics{em()}.gap();
    const dock::Rect area{screen.WorkPos.x + margin,
                          screen.WorkPos.y + (margin / 2) - std::fmod(margin / 2, 1.0F),
                          std::max(screen.WorkSize.x - (2 * margin), 1.0F),
                          std::max(std::floor(screen.WorkSize.y - (1.5F * margin)), 1.0F)};
    bench_.desk.set_focus(dock_.draw(bench_.desk.layout(), bench_.desk.focus(), area, contents(requests)));
}

} // namespace glassbox::gui
