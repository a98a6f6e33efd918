// Where each window is. This is a plain tree that knows nothing of Dear ImGui.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <vector>

namespace glassbox::gui::dock {

/// A window's permanent name.
using Key = std::string;

/// Tells whether a window is on show. One that is not keeps its place in the tree but takes no room.
using IsShown = std::function<bool(const Key&)>;

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] bool contains(float px, float py) const {
        return px >= x && px < x + width && py >= y && py < y + height;
    }
    bool operator==(const Rect&) const = default;
};

enum class Axis { Across, Down };
enum class Side { Left, Right, Top, Bottom, Tabs };

/// A split, with two halves, or a pane, with tabs.
struct Node {
    std::vector<Node> halves;
    Axis axis = Axis::Across;
    float ratio = 0.5F; ///< The first half's share.
    std::vector<Key> tabs;
    Key selected;

    [[nodiscard]] bool is_pane() const { return halves.empty(); }
    [[nodiscard]] bool shows_any(const IsShown& is_shown) const;
    bool operator==(const Node&) const = default;
};

struct Floating {
    Node pane;
    Rect place; ///< In fractions of the whole area, so that it suits any screen.

    bool operator==(const Floating&) const = default;
};

/// Where a window is to be docked.
struct Destination {
    Key beside; ///< A window of the pane to join or split. Empty means the edge of the whole area.
    Side side = Side::Tabs;
    Key before; ///< With `Side::Tabs`: the tab to go in front of. Empty means last.
};

inline constexpr Rect usual_floating_place{.x = 0.2F, .y = 0.08F, .width = 0.6F, .height = 0.84F};
inline constexpr float edge_share = 0.34F; ///< Of the whole area, for a window docked at its edge.
inline constexpr float min_ratio = 0.05F;

/// Each window is in exactly one pane, of `root` or of `floating`.
struct Layout {
    std::string name;
    Node root;
    std::vector<Floating> floating; ///< From back to front.
    std::set<Key> closed;
    bool reveals_on_board = false;

    /// Every window, docked ones first.
    [[nodiscard]] std::vector<Key> keys() const;
    /// Null for a window that has no place.
    [[nodiscard]] const Node* pane_of(const Key& key) const;
    /// Null for a window that does not float.
    [[nodiscard]] const Floating* floating_of(const Key& key) const;

    /// Opens the window where it last was, and brings its tab to the front.
    void open(const Key& key);
    void select(const Key& key);
    /// Brings a floating window in front of the others.
    void raise(const Key& key);
    void remove(const Key& key);
    void rename(const Key& key, const Key& to);

    /// A floating pane cannot be split, so any side of it means its tabs.
    void dock(const Key& key, const Destination& destination);
    /// Takes the window out of its pane, to float by itself in front of the others.
    void tear_off(const Key& key, Rect place);
    /// Moves the floating pane that holds the window.
    void move(const Key& key, Rect place);
    /// Moves the nearest splitter, or a floating window's edge, by a fraction of the room that it divides.
    void grow(const Key& key, Axis axis, float amount, const IsShown& is_shown);

    bool operator==(const Layout&) const = default;
};

} // namespace glassbox::gui::dock
