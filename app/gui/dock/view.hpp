// Draws a layout and lets the mouse change it. The windows themselves know nothing of this.
#pragma once

#include "gui/dock/layout.hpp"
#include "gui/widgets/paint.hpp"

#include <imgui.h>

#include <span>
#include <string_view>

namespace glassbox::gui::dock {

using Edit = std::function<void(Layout&)>;

[[nodiscard]] inline Box box_of(Rect rect) {
    return Box::at({rect.x, rect.y}, {rect.width, rect.height});
}

/// A tab on its way to another place. `plan_drop` decides where it would go; this follows the mouse and shows
/// it.
class Drag {
public:
    enum class Holds { Tab, FloatingPane };

    /// `grip` is the pointer's place on what it holds.
    Drag(Key key, ImVec2 grip, Holds holds) : key_(std::move(key)), grip_(grip), holds_(holds) {}

    [[nodiscard]] const Key& key() const { return key_; }

    /// Call once a frame, until it gives false. Adds what the layout must do to `edits`.
    [[nodiscard]] bool follow_mouse(const Arrangement& arrangement, Metrics metrics, std::string_view title,
                                    std::vector<Edit>& edits);

private:
    Key key_;
    ImVec2 grip_;
    Holds holds_;
    bool under_way_ = false; ///< Until the pointer has moved a little, it is only a click.
};

/// What the view asks about the windows.
struct Contents {
    std::vector<Claim> claims; ///< The most important first.
    std::function<std::string_view(const Key&)> title;
    /// True for a window that reads the keyboard itself, so that the arrow keys must not move a cursor.
    std::function<bool(const Key&)> takes_keys;
    std::function<void(const Key&)> draw;
    std::function<void(const Key&)> close;
    // These two are about the focused window.
    std::function<void()> toggle_maximised;
    std::function<void()> open_menu;
    bool is_maximised = false;
    bool keyboard_is_elsewhere = false; ///< In a menu or a dialog, from which it must not be taken.
};

/// Dear ImGui's name for the pane that has this window in front.
[[nodiscard]] std::string name_of(const Key& key);

class View {
public:
    /// Call first in a frame: a click in a window during the last one moves the focus there.
    [[nodiscard]] Key focus_after_clicks(const Key& focus) const;

    /// Gives the focus, which a press on a tab moves.
    [[nodiscard]] Key draw(Layout& layout, const Key& focus, Rect area, const Contents& contents);

    /// For a small screen: one or two windows fill it, and the layout is left as it is.
    void draw_alone(std::span<const Key> keys, const Key& focus, Rect area, const Contents& contents);

    /// The arrangement that was last drawn. Its splitters' nodes may no longer exist.
    [[nodiscard]] const Arrangement& arrangement() const { return arrangement_; }

private:
    void draw_host();
    void draw_pane(const Pane& pane, const Key& focus, const Contents& contents);
    void stack_windows() const;
    void draw_strip(const Pane& pane, bool focused, const Contents& contents);
    void draw_tab(const Pane& pane, const Tab& tab, const Contents& contents);
    void take_presses(const Key& key, const Contents& contents);

    Metrics metrics_;
    Arrangement arrangement_;
    std::optional<Drag> drag_;
    Key given_focus_; ///< The focus that Dear ImGui was last seen to agree with.
    Key pressed_;     ///< The window whose tab or strip was pressed in this frame.
    /// Edits wait until the traversal has ended.
    std::vector<Edit> edits_;
};

} // namespace glassbox::gui::dock
