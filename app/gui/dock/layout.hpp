// Where each window is: a tree of splits and panes, and its geometry on the screen. None of it uses Dear
// ImGui.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <span>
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

struct Size {
    float width = 0;
    float height = 0;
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
    /// The usual place for a floating window, or the first beside it at which no other stands.
    [[nodiscard]] Rect free_floating_place() const;
    /// Moves the floating pane that holds the window.
    void move(const Key& key, Rect place);
    /// Moves the nearest splitter, or a floating window's edge, by a fraction of the room that it divides.
    void grow(const Key& key, Axis axis, float amount, const IsShown& is_shown);

    bool operator==(const Layout&) const = default;
};

// From a layout to rectangles, and from a pointer to a place to drop a tab.

/// Sizes in pixels, which follow the text size.
struct Metrics {
    float em = 16;

    [[nodiscard]] float gap() const;
    [[nodiscard]] float strip_height() const;
    [[nodiscard]] float min_extent(Axis axis) const { return em * (axis == Axis::Across ? 9.0F : 5.0F); }
};

/// A window on show, and the room that it asks for.
struct Claim {
    Key key;
    Size least;                ///< Of its pane, in ems.
    bool is_essential = false; ///< Its pane is squeezed rather than folded.
};

struct Tab {
    Key key;
    Rect rect;
};

struct Pane {
    Rect rect;
    std::vector<Tab> tabs; ///< Only those on show.
    Key selected;
    bool floats = false;
    bool is_alone = false; ///< On a small screen, a pane has no tabs and no frame.
};

struct Splitter {
    Rect rect;
    Rect divides;
    Node* split = nullptr; ///< Valid until the tree is next edited.
};

struct Arrangement {
    Rect area;
    std::vector<Pane> panes; ///< From back to front.
    std::vector<Splitter> splitters;
    std::set<Key> folded; ///< Their own pane has no room, so they are tabs of the nearest that has.

    /// Null for a window that is not on show.
    [[nodiscard]] const Pane* pane_of(const Key& key) const;
};

/// Gives the panes their least sizes in the order of `claims`, and folds those that do not fit. `tab_width`
/// gives the width that a tab would like. The pane of `maximised`, if any, takes the whole area.
[[nodiscard]] Arrangement arrange(Layout& layout, Rect area, Metrics metrics, std::span<const Claim> claims,
                                  const std::function<float(const Key&)>& tab_width,
                                  const Key& maximised = {});

[[nodiscard]] Rect to_fractions(Rect pixels, Rect area);

/// A place that takes a dragged tab.
struct DropZone {
    Rect rect;    ///< Letting go in here docks the tab.
    Rect preview; ///< Where the window would then be.
    Destination destination;
    bool has_icon = false;
};

/// A tab under the pointer, which holds it at `grip` from its corner.
struct HeldTab {
    Key key; ///< Of a window that is on show.
    float x = 0;
    float y = 0;
    float grip_x = 0;
    float grip_y = 0;
    bool may_dock = true;
    bool moves_pane = false; ///< A floating pane goes along with it.
};

/// What letting go of a tab would do: dock it in the chosen zone, else float it, else nothing.
struct DropPlan {
    std::vector<DropZone> zones;
    std::optional<std::size_t> chosen;
    std::optional<Rect> floating; ///< Empty while the pointer is still on the tab's own strip.
};

[[nodiscard]] DropPlan plan_drop(const Arrangement& arrangement, const HeldTab& held, Metrics metrics);

/// The part of `whole` along one side, with that share of it.
[[nodiscard]] Rect slice(Rect whole, Side side, float share);

} // namespace glassbox::gui::dock
