// The whole interface, with no platform under it: tests run it without a display.
#pragma once

#include "gui/dock/view.hpp"
#include "gui/shell/file_dialog.hpp"
#include "gui/shell/history_reader.hpp"
#include "gui/shell/keyboard.hpp"
#include "gui/shell/new_game_dialog.hpp"
#include "gui/shell/question_dialog.hpp"
#include "gui/shell/storage.hpp"
#include "gui/widgets/theme.hpp"

namespace glassbox::gui {

/// Dear ImGui's context.
class Context {
public:
    Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;
    ~Context();
};

class Shell {
public:
    Shell(const GameEntries& games, platform::Platform& platform);

    [[nodiscard]] AppState& bench() { return bench_; }
    [[nodiscard]] const Actions& actions() const { return actions_; }
    [[nodiscard]] const dock::Arrangement& arrangement() const { return dock_.arrangement(); }

    /// Builds one frame, from `ImGui::NewFrame` to `ImGui::Render`. Says how many seconds the loop may
    /// then sleep if no input comes; empty means for ever.
    std::optional<double> frame(float monitor_scale);

    /// Call before closing.
    void save() { storage_.save(); }

private:
    struct Scene {
        float width = 0;
        float height = 0;
        dock::Key focus;
        Moment moment;
        int steps_visited = 0;

        bool operator==(const Scene&) const = default;
    };

    Window& window(const dock::Key& key);
    void offer_undo();
    dock::Contents contents(Requests& requests);
    void draw_one_window(Requests& requests);
    void draw_docked_windows(Requests& requests);

    Context context_;
    Theme theme_;
    Actions actions_;
    Keyboard keyboard_{actions_};
    std::vector<WindowEntry> windows_;
    AppState bench_;
    Storage storage_;
    HistoryReader history_reader_;
    dock::View dock_;
    FileDialog file_dialog_;
    QuestionDialog question_dialog_;
    NewGameDialog new_game_dialog_;
    dock::Key main_window_; ///< Of a small screen, where a lesson stands beside it.
    Watcher<int> step_on_small_screen_;
    bool opens_tab_menu_ = false;
    std::map<const GameKind*, Watcher<int>> games_left_;
    Watcher<Scene> scene_;
    double last_input_ = 0;
    int extra_frames_ = 0;
};

} // namespace glassbox::gui
