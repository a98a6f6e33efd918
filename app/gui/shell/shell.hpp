// The whole interface, with no platform under it: tests run it without a display.
#pragma once

#include "gui/dock/view.hpp"
#include "gui/program/runner.hpp"
#include "gui/shell/announcer.hpp"
#include "gui/shell/dialogs.hpp"
#include "gui/shell/keyboard.hpp"
#include "gui/shell/storage.hpp"
#include "gui/widgets/theme.hpp"

#include <map>

namespace glassbox::gui {

/// Owns Dear ImGui's context.
class Context {
public:
    Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();
};

/// All that the games add to the interface.
struct ShellParts {
    template <class... Game>
    ShellParts(GameTypes<Game...> types, CheckerParts checker_parts)
        : tutors(types), checker(std::move(checker_parts)) {
        (games.push_back(windows_of<Game>()), ...);
    }

    Tutors tutors;
    std::vector<GameWindows> games;
    CheckerParts checker;
};

class Shell {
public:
    Shell(ShellParts parts, platform::Platform& platform);

    [[nodiscard]] AppState& app() { return app_; }
    [[nodiscard]] Documents& documents() { return documents_; }
    /// The last frame, for a screen reader. Null except in a browser.
    [[nodiscard]] accessibility::Tree* accessible() { return announcer_.tree(app_); }
    [[nodiscard]] const Actions& actions() const { return actions_; }
    [[nodiscard]] const dock::Arrangement& arrangement() const { return dock_.arrangement(); }

    /// Builds one frame, from `ImGui::NewFrame` to `ImGui::Render`. Says how many seconds the loop may
    /// then sleep if no input comes; empty means for ever.
    std::optional<double> frame(float monitor_scale);

    /// Call before closing, and when another window is known to have stored something.
    void sync() { storage_.sync(); }
    [[nodiscard]] std::string memory() const { return storage_.memory(); }

private:
    /// A change to any of these takes Dear ImGui a few frames to lay out.
    struct Appearance {
        float width = 0;
        float height = 0;
        dock::Key focus;
        Moment moment;
        int lesson_visit = 0;
        int trace_revision = 0;

        bool operator==(const Appearance&) const = default;
    };

    Window& window(const dock::Key& key);
    dock::Contents contents(Requests& requests);
    void draw_small_screen(Requests& requests);
    void draw_large_screen(Requests& requests);
    void offer_way_back();
    std::optional<double> time_to_sleep(const Frame& frame, bool took_picture);

    Context context_;
    Theme theme_;
    Documents documents_;
    Actions actions_;
    Keyboard keyboard_{actions_, documents_.lesson};
    Dialogs dialogs_;
    Windows windows_;
    AppState app_;
    Storage storage_{app_, documents_.lesson};
    HistoryReader history_reader_;
    ProgramRunner runner_;
    dock::View dock_;
    Announcer announcer_;

    dock::Key main_window_; ///< The window that a small screen shows beside a lesson.
    Watcher<int> step_on_small_screen_;
    bool opens_tab_menu_ = false;
    std::map<const GameKind*, Watcher<std::int64_t>> interruptions_;
    Watcher<Appearance> appearance_;
    double last_input_ = 0;
    int extra_frames_ = 0;
};

} // namespace glassbox::gui
