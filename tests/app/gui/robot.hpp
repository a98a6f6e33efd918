// Uses the interface as a person would: through key and mouse events, and by reading the screen.
#pragma once

#include "gui/widgets/paint.hpp"
#include "helpers/both_games.hpp"
#include "helpers/headless_shell.hpp"
#include "helpers/scratch_folder.hpp"

struct ImGuiWindow;

namespace glassbox::testing {

inline constexpr ImGuiKeyChord ctrl = ImGuiMod_Ctrl;

inline platform::Host laptop_browser() {
    return {.page = "https://example.edu/glassbox.html"};
}

inline platform::Host phone_browser() {
    return {.page = laptop_browser().page, .is_touch_screen = true};
}

/// A base of `Robot`, so that the folder is made before the shell and removed after it.
struct SpareHome {
    ScratchFolder spare_home;
};

/// Only one can exist at a time. Any misuse that Dear ImGui reports fails the test.
class Robot : private SpareHome, public HeadlessShell {
public:
    /// Starts with an empty home folder.
    explicit Robot(ImVec2 screen = {1600, 900}, const platform::Host& host = {},
                   gui::ShellParts parts = shell_parts());
    explicit Robot(const ScratchFolder& home, ImVec2 screen = {1600, 900}, const platform::Host& host = {});

    /// Runs frames until all input is taken in and the screen has caught up.
    void catch_up();
    /// Runs frames until the loop would sleep for good, so background work is done.
    void rest();

    void wait(double seconds) {
        for (const double start = ImGui::GetTime(); ImGui::GetTime() < start + seconds;) checked_frame();
    }

    /// These only queue events, as a burst of fast typing does.
    static void queue_key(ImGuiKeyChord chord);
    static void queue_text(std::string_view keys);

    void press(ImGuiKeyChord chord);
    /// A newline is Enter. WASD also go down as keys, as on a US keyboard.
    void type(std::string_view keys);
    void move_to(ImVec2 point);
    void hold(bool down);
    void click(ImVec2 point);
    void right_click(ImVec2 point);
    void drag(ImVec2 from, ImVec2 to);

    /// Finds a widget by its label, by sweeping the pointer over a window or, with no key, the top popup.
    [[nodiscard]] ImVec2 find(const char* label, const gui::dock::Key& window = {});
    void click(const char* label, const gui::dock::Key& window = {}) { click(find(label, window)); }
    /// The part of the screen on which the widget at `point` answers.
    [[nodiscard]] gui::Box extent(ImVec2 point);
    [[nodiscard]] gui::Box extent(const char* label, const gui::dock::Key& window) {
        return extent(find(label, window));
    }
    void choose(const char* menu, const char* item);

    void give_up() {
        press(ctrl | ImGuiKey_G);
        press(ImGuiKey_Enter);
    }
    void open_record(const std::string& record);
    void open_file(const files::Path& path) { documents().open_file(app(), path); }
    /// Answers the Save dialog that is open, and gives the bytes that were saved.
    [[nodiscard]] std::string save_as(std::string_view name);
    void show(const gui::dock::Key& key);

    [[nodiscard]] gui::Box pane(const gui::dock::Key& key) const;
    [[nodiscard]] gui::Box tab(const gui::dock::Key& key) const;

    /// The innermost window on the screen, such as a table or a panel, that has `name` in its path.
    [[nodiscard]] static const ImGuiWindow& inner_window(std::string_view name);

    /// All the text that widgets show.
    [[nodiscard]] std::string read();
    /// Runs frames until the screen shows this. Fails the test if it never does.
    void wait_to_read(std::string_view text);
    void wait_for_playback();
    /// A digest of all the text, and of the place and colour of every vertex drawn.
    [[nodiscard]] std::size_t picture();

    [[nodiscard]] const Timeline& mastermind() {
        return workspace().game(kind_of<mastermind::Game>()).timeline();
    }
    [[nodiscard]] const Timeline& roadster() {
        return workspace().game(kind_of<roadster::Game>()).timeline();
    }

    void checked_frame();

private:
    void start();
    [[nodiscard]] ImVec2 sweep(const char* label, gui::Box area);

    void run_until(std::string_view what, const std::function<bool()>& run_frame_and_ask);

    std::string errors_;
};

/// The line that the source shows as the current one.
inline int current_line(Robot& robot) {
    const gui::Debugger& debugger = robot.app().debugger;
    return debugger.trace.place_at(debugger.step(robot.app().timeline())).line;
}

} // namespace glassbox::testing
