#include "gui/shell/shell.hpp"

#include "gui/lesson/lesson_window.hpp"
#include "gui/panels/windows.hpp"
#include "gui/shell/camera.hpp"
#include "gui/shell/menu_bar.hpp"
#include "gui/widgets/widgets.hpp"
#include "support/text.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace glassbox::gui {
namespace {

std::vector<RulesEditor> rules_editors(const ShellParts& parts) {
    std::vector<RulesEditor> editors(parts.games.size());
    std::ranges::transform(parts.games, editors.begin(), &GameWindows::edit_rules);
    return editors;
}

/// Makes every window, in the order of the View menu.
Windows make_windows(ShellParts parts, Documents& documents, const Actions& actions) {
    Windows windows;
    Windows coaches;
    Windows strategies;
    HelpContents help;
    for (GameWindows& game : parts.games) {
        windows.push_back(std::move(game.board));
        if (game.secret) windows.push_back(std::move(game.secret));
        coaches.push_back(std::move(game.coach));
        strategies.push_back(std::move(game.strategies));
        help.illustrations.push_back(game.illustrate_help);
    }
    for (const Action& action : actions)
        if (!action.shortcuts.empty()) help.shortcuts.emplace_back(action.shortcuts.front(), action.label);

    for (const auto make : {make_seed_window, make_timeline_window, make_state_window, make_dice_window})
        windows.push_back(make());
    windows.push_back(make_coach_window(parts.tutors.kinds(), std::move(coaches)));
    windows.push_back(make_program_window(documents.checker, std::move(parts.checker)));
    windows.push_back(make_strategies_window(std::move(strategies)));
    windows.push_back(make_statistics_window(documents.homework, parts.tutors, paste_into(documents)));
    windows.push_back(make_help_window(std::move(help)));
    windows.push_back(make_lesson_window(documents.lesson));
    std::ranges::stable_sort(windows, {},
                             [](const std::unique_ptr<Window>& window) { return window->info().role; });
    return windows;
}

std::vector<WindowInfo> infos_of(const Windows& windows) {
    std::vector<WindowInfo> infos(windows.size());
    std::ranges::transform(windows, infos.begin(), &Window::info);
    return infos;
}

/// True for a phone, held either way up.
bool is_small_screen(float monitor_scale) {
    const ImVec2 size = ImGui::GetMainViewport()->Size / monitor_scale;
    return size.x < 600 || size.y < 440;
}

/// Whether the user has just come from another window or tab, or gone to one.
bool focus_has_changed() {
    return std::ranges::contains(GImGui->InputEventsTrail, ImGuiInputEventType_Focus, &ImGuiInputEvent::Type);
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

Shell::Shell(ShellParts parts, platform::Platform& platform)
    : theme_(platform), documents_{Presenter(parts.tutors)},
      actions_(make_actions(documents_, platform.host())), dialogs_(documents_, rules_editors(parts)),
      windows_(make_windows(std::move(parts), documents_, actions_)),
      app_(platform, documents_.lesson.tutors().kinds(), infos_of(windows_)) {}

std::optional<double> Shell::frame(float monitor_scale) {
    // 1. Begin the frame.
    theme_.apply(app_.settings.theme == ThemeChoice::Dark ? dark_palette : light_palette,
                 monitor_scale * static_cast<float>(app_.settings.zoom) / 100);
    std::optional<Camera> camera;
    if (const dock::Pane* pane = arrangement().pane_of(app_.workspace().focus());
        std::exchange(app_.wants_picture, false) && pane != nullptr)
        camera.emplace(ImVec2{pane->rect.width, pane->rect.height});
    ImGui::NewFrame();
    accessibility::begin_frame(accessible());
    if (camera) camera->sharpen_edges();
    scroll_by_finger();
    const double now = ImGui::GetTime();
    Requests requests(app_);

    // 2. Apply the input, one key at a time.
    if (focus_has_changed()) storage_.sync();
    app_.set_small_screen(is_small_screen(monitor_scale));
    app_.workspace().set_focus(dock_.focus_after_clicks(app_.workspace().focus()));
    keyboard_.read(app_, [&](Keystroke stroke) {
        window(app_.workspace().focus()).press(stroke, app_, requests);
        requests.carry_out();
        announcer_.follow(app_);
    });
    if (const std::optional<double> wait = app_.playback.advance(app_.workspace(), now))
        requests.wake_in(*wait);

    runner_.update(app_, requests);

    // 3. Draw.
    ImGui::GetBackgroundDrawList()->AddRectFilled({}, ImGui::GetIO().DisplaySize, palette().backdrop);
    announcer_.add_move_box(app_, requests);
    if (app_.workspace().small_screen()) {
        draw_small_screen(requests);
    } else {
        draw_large_screen(requests);
    }
    dialogs_.draw(app_, requests);
    draw_notices(app_, requests);
    if (accessible() != nullptr) Announcer::add_menus(actions_, app_, requests);
    accessibility::end_frame();
    ImGui::Render();
    if (camera) camera->take(app_, requests.picture_area);

    // 4. Do what the windows asked for, and save.
    requests.carry_out();
    runner_.update(app_, requests);
    announcer_.follow(app_);
    offer_way_back();
    if (requests.wants_history()) history_reader_.update(app_, requests);
    if (const std::optional<double> wait = storage_.sync_when_due(now)) requests.wake_in(*wait);
    return time_to_sleep(requests, camera.has_value());
}

Window& Shell::window(const dock::Key& key) {
    return **std::ranges::find_if(
        windows_, [&](const std::unique_ptr<Window>& each) { return each->info().key == key; });
}

dock::Contents Shell::contents(Requests& requests) {
    const Workspace& workspace = app_.workspace();
    return {
        .claims = workspace.claims(),
        .title = [&](const dock::Key& key) { return workspace.window(key)->title; },
        .takes_keys = [&](const dock::Key& key) { return workspace.window(key)->role == Role::Play; },
        .draw =
            [&](const dock::Key& key) {
                using Kind = accessibility::Region::Kind;
                const WindowInfo& info = window(key).info();
                accessibility::begin_region(info.title, info.role == Role::Lesson ? Kind::Live : Kind::Plain);
                app_.workspace().note_drawn(key);
                window(key).draw(app_, requests);
            },
        .close = [&](const dock::Key& key) { requests.ask([key](AppState& app) { app.close_window(key); }); },
        .toggle_maximised = [&] { requests.ask(toggle_maximised); },
        // The menu opens a frame later, once the tab that was clicked has the focus.
        .open_menu = [&] { requests.ask([this](AppState& /*app*/) { opens_tab_menu_ = true; }); },
        .is_maximised = workspace.maximised(),
        .keyboard_is_elsewhere = is_menu_or_dialog_active()};
}

/// Shows only the focused window and, during a lesson, the lesson's.
void Shell::draw_small_screen(Requests& requests) {
    if (std::exchange(documents_.lesson.offers_tour, false))
        app_.notices.inform("New here? Menu > Lessons has a one-minute tour.");
    draw_switcher_bar({actions_, app_, requests});

    const Workspace& workspace = app_.workspace();
    if (step_on_small_screen_.changed(app_.cues.visit) && app_.in_lesson())
        documents_.lesson.focus_panel(app_);
    if (!workspace.focus_has_role(Role::Lesson)) main_window_ = workspace.focus();
    std::vector<dock::Key> keys;
    if (workspace.is_shown(main_window_)) keys.push_back(main_window_);
    if (app_.in_lesson()) {
        keys.push_back(workspace.window(Role::Lesson).key);
        if (const dock::Key& coach = workspace.window(Role::Coach).key; workspace.is_shown(coach))
            window(coach).work_unseen(app_, requests);
    }
    const ImGuiViewport& screen = *ImGui::GetMainViewport();
    dock_.draw_alone(keys, workspace.focus(),
                     {screen.WorkPos.x, screen.WorkPos.y, screen.WorkSize.x, screen.WorkSize.y},
                     contents(requests));
}

void Shell::draw_large_screen(Requests& requests) {
    const MenuContext menus{actions_, app_, requests};
    const auto start_tour = [this](AppState& app) {
        const lessons::BuiltIn& tour = lessons::built_in().front();
        documents_.lesson.open(app, tour.text, tour.name);
    };
    draw_menu_bar(menus, documents_.lesson.offers_tour ? start_tour : Command{});

    const ImGuiViewport& screen = *ImGui::GetMainViewport();
    const float margin = dock::Metrics{em()}.gap();
    const dock::Rect area{screen.WorkPos.x + margin,
                          screen.WorkPos.y + (margin / 2) - std::fmod(margin / 2, 1.0F),
                          std::max(screen.WorkSize.x - (2 * margin), 1.0F),
                          std::max(std::floor(screen.WorkSize.y - (1.5F * margin)), 1.0F)};
    Workspace& workspace = app_.workspace();
    dock::Key focus = workspace.focus();
    workspace.change_layout(
        [&](dock::Layout& layout) { focus = dock_.draw(layout, focus, area, contents(requests)); });
    workspace.set_focus(focus);
    workspace.set_folded(arrangement().folded);

    draw_tab_menu(menus, std::exchange(opens_tab_menu_, false));
}

/// Offers to bring back a game that has just been left unfinished.
void Shell::offer_way_back() {
    for (const GameKind* kind : app_.games) {
        const std::optional<GameStatus>& game = app_.own_workspace().game(*kind).last_interrupted();
        if (!game || !interruptions_[kind].changed(game->last_used)) continue;
        app_.notices.offer(text::format("The game of {} that you left {}.", kind->title,
                                        game->is_under_way() ? "is kept for later" : "counts as given up"),
                           "Bring it back", [kind, id = game->id](AppState& app) {
                               app.use_own_workspace();
                               app.workspace().change_game(*kind,
                                                           [id](Controller& own) { own.go_back_to(id); });
                               app.workspace().show_game(*kind);
                           });
    }
}

std::optional<double> Shell::time_to_sleep(const Frame& frame, bool took_picture) {
    // Dear ImGui takes a few frames to size and scroll what has changed, and a tooltip comes after a delay.
    constexpr int frames_after_a_change = 3;
    constexpr double tooltip_delay = 0.25;
    const double now = ImGui::GetTime();
    const bool only_points = std::ranges::all_of(GImGui->InputEventsTrail, [](const ImGuiInputEvent& event) {
        return event.Type == ImGuiInputEventType_MousePos;
    });
    if (!only_points || (had_input() && GImGui->HoverItemDelayId != 0)) last_input_ = now;
    // A link, a dropped file and a turned screen change the appearance with no input.
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool looks_new =
        appearance_.changed({screen.x, screen.y, app_.workspace().focus(), app_.timeline().moment(),
                             app_.cues.visit, app_.debugger.revision});
    if (looks_new || had_input() || took_picture || app_.wants_picture || frame.sleep() == 0 ||
        now < last_input_ + tooltip_delay || app_.notices.has_unseen())
        extra_frames_ = frames_after_a_change;
    if (extra_frames_ == 0) return frame.sleep();
    --extra_frames_;
    return 0;
}

} // namespace glassbox::gui
