// The small widgets that windows share. All take text as text: none treats it as a format or an ID.
#pragma once

#include "glassbox/game.hpp"
#include "gui/widgets/accessibility.hpp"
#include "gui/widgets/paint.hpp"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::gui {

/// One line of text.
void label(std::string_view text, Colour colour = palette().text);
/// Text that is wrapped at the window's edge.
void paragraph(std::string_view text, Colour colour = palette().text);
/// Breaks lines at spaces only, in the current font. Dear ImGui also breaks them in the middle of "1,296".
[[nodiscard]] std::string wrapped(std::string text, float width);
/// A muted paragraph.
void note(std::string_view text);
/// A note that stays on the line if it fits.
void next_note(std::string_view text);
/// A bold paragraph, `size` times as large as other text.
void heading(std::string_view text, float size = 1, Colour colour = palette().text);
/// One line in a box of this size, in smaller letters if need be. `anchor` is as for `write`.
void fitted_label(std::string_view text, ImVec2 size, ImVec2 anchor, const Pen& pen);
/// A bold title with a line after it.
void section(const char* title);
/// One line in the fixed-width font.
void mono(std::string_view text, Colour colour = palette().text);
/// A word on a small rounded plate.
void chip(std::string_view text, Colour colour = palette().muted);

/// A chip that stays on the line if it fits.
void next_chip(std::string_view text, Colour colour = palette().muted);

/// Whether the pointer is on this part of the current window, with nothing in between.
[[nodiscard]] bool is_pointed_at(Box box);

/// Whether a click or a tap has just ended that was no drag.
[[nodiscard]] bool was_clicked();

[[nodiscard]] bool is_enter_pressed();

/// Explains the last widget, when the pointer or the keyboard cursor rests on it.
void tooltip(std::string_view text);
void show_tooltip(std::string_view text);

[[nodiscard]] float button_width(std::string_view text);
/// Keeps the next widget on the current line if `width` still fits there.
void flow(float width);
/// A button that stays on the line if it fits.
[[nodiscard]] bool next_button(const char* text, bool enabled = true);
[[nodiscard]] bool button(const char* text, bool enabled = true);
/// The one button that the user most likely wants.
[[nodiscard]] bool main_button(const char* text, Colour colour = palette().accent);
/// A button that the caller paints. The box may be empty, as it is in a window squeezed to nothing.
bool bare_button(const std::string& id, Box box, ImGuiButtonFlags flags = 0);

enum class Icon { First, Back, Play, Pause, Forward, Last };
[[nodiscard]] bool icon_button(const char* id, Icon icon, std::string_view explanation);

/// A caption in front of the next widget, which gets `width` or what is left of the line.
void caption(std::string_view text, float width, float column = 0);

/// A phone offers its number pad for a number.
enum class Typing { Text, Number };

/// One line of typed text, with `hint` while it is empty. True on Enter; ask `ImGui::IsItemEdited` about
/// edits. It is bounded, so that a huge paste cannot slow every frame.
bool text_box(const char* id, std::string& typed, const char* hint = "", Typing typing = Typing::Text);

// These two boxes grow with their text, and Escape leaves them with the text as it is. True when it was
// edited.

/// One paragraph, which it wraps. It is as wide as the window, less `spare`.
bool paragraph_box(const char* id, std::string& typed, std::size_t most_bytes, std::string_view hint,
                   float spare = 0);
/// Lines and tabs as they are typed, in the current font. It takes the rest of the line.
bool code_box(const char* id, std::string& typed, std::size_t most_bytes, std::string_view hint);

/// A box for one line after another. True on Enter, after which it is empty and still has the keyboard.
bool prompt_box(const char* id, std::string& typed, const char* hint);

/// A text box whose text can be refused. It then keeps the keyboard, and the reason replaces its tooltip.
class CheckedBox {
public:
    explicit CheckedBox(Typing typing = Typing::Text) : typing_(typing) {}

    std::string typed;

    /// Replaces the text, and forgets what was wrong with it.
    void reset(std::string text = {}) {
        typed = std::move(text);
        problem_.clear();
    }
    /// True on Enter.
    bool draw(const char* id, const char* hint = "", std::string_view explanation = {});
    /// Says whether the text was accepted.
    template <class Value>
    bool check(const Expected<Value>& outcome) {
        problem_ = outcome ? "" : outcome.error().message;
        if (!outcome) take_focus();
        return outcome.has_value();
    }
    void show_problem() const;
    void take_focus() { wants_focus_ = true; }

private:
    Typing typing_;
    std::string problem_;
    bool wants_focus_ = false;
};

/// A drop-down list.
[[nodiscard]] bool choose_index(const char* id, std::span<const std::string_view> names, std::size_t& chosen);

/// The same, for an enumerator whose value is its position in `names`.
template <class Enum>
bool choose(const char* id, std::span<const std::string_view> names, Enum& chosen) {
    auto index = static_cast<std::size_t>(chosen);
    const bool changed = choose_index(id, names, index);
    chosen = static_cast<Enum>(index);
    return changed;
}

/// A drop-down list of users' texts, on the current line if it fits. `chosen` counts from 1, and 0 is `none`.
bool choose_text(const char* id, std::string_view none, std::span<const std::string> texts,
                 std::size_t& chosen);

/// Spaces the items of a menu or a list for the pointer in use. End it with `ImGui::PopStyleVar`.
void push_list_spacing();

/// A number with - and + buttons.
bool stepper(const char* id, int& value, int lowest, int highest, int step = 1);

/// Shows `text` in place of the bare number.
bool slider(const char* id, int& value, int lowest, int highest, std::string_view text);

/// A row of buttons of which one is pressed in.
bool segments(std::span<const std::string_view> names, std::size_t& chosen);

/// A modal dialog in the middle of the screen. End it with `ImGui::EndPopup`.
[[nodiscard]] bool begin_dialog(const char* title, float width);

// Dear ImGui scrolls by wheel and by scroll bar. This adds scrolling by dragging a finger.

/// Call at the start of each frame. It also keeps the caret in sight when a phone's keyboard takes the room.
void scroll_by_finger();

/// Says that the active widget has its own use for the drag, as a slider has.
void keep_drag();

// Tables and long lists.

struct Column {
    std::string_view title;
    std::string_view explanation;
    bool stretches = false;
    int drops =
        0; ///< A narrow table leaves out the columns with 1, then those with 2, and never those with 0.
};

/// A table with a header. With a `height` it scrolls, and 0 takes what is left. End it with
/// `ImGui::EndTable`.
[[nodiscard]] bool begin_table(const char* id, const std::vector<Column>& columns,
                               std::optional<float> height = {});

/// The height that shows a header and this many rows.
[[nodiscard]] float table_height(int rows);

/// Starts the next cell with one line of text. A column that stretches shortens it, with a tooltip.
void cell(std::string_view text, Colour colour = palette().text);

/// Shows that a lesson points at the current row.
void highlight_row();

/// Starts a table row that can be clicked, with `text` in its first cell.
[[nodiscard]] bool row_button(int index, std::string_view text, bool selected = false);

/// Calls `draw_row` for the rows that can be seen, so a long list costs no more than a short one.
void visible_rows(int count, const std::function<void(int)>& draw_row, std::optional<int> scroll_to = {});

} // namespace glassbox::gui
