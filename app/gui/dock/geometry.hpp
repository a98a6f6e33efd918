// From a layout to rectangles, and from a pointer to a place to drop. No Dear ImGui here either.
#pragma once

#include "gui/dock/layout.hpp"

#include <optional>

namespace glassbox::gui::dock {

/// Sizes in pixels, which follow the text size.
struct Metrics {
    float em = 16;

    [[nodiscard]] float gap() const;
    [[nodiscard]] float strip_height() const;
    [[nodiscard]] float min_extent(Axis axis) const { return em * (axis == Axis::Across ? 9.0F : 5.0F); }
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
};

struct Splitter {
    Rect rect;
    Rect divides;
    Node* split = nullptr; ///< Valid until the tree is next edited.
};

struct Arrangement {
    Rect area;
    std::vector<Pane> panes;
    std::vector<Splitter> splitters;

    /// Null for a window that is not on show.
    [[nodiscard]] const Pane* pane_of(const Key& key) const;
};

/// `tab_width` gives the width that a tab would like.
[[nodiscard]] Arrangement arrange(Layout& layout, Rect area, Metrics metrics, const IsShown& is_shown,
                                  const std::function<float(const Key&)>& tab_width);

[[nodiscard]] Rect to_fractions(Rect pixels, Rect area);

/// A place that takes a dragged tab.
struct DropZone {
    Rect rect;    ///< Letting go in here docks the tab.
    Rect preview; ///< Where the window would then be.
    Destination destination;
    bool has_icon = false;
};

/// The zones on offer while the pointer is at (x, y). Where they overlap, the first wins.
[[nodiscard]] std::vector<DropZone> drop_zones(const Arrangement& arrangement, const Key& dragged, float x,
                                               float y, Metrics metrics);

/// The part of `whole` along one side, with that share of it.
[[nodiscard]] Rect slice(Rect whole, Side side, float share);

} // namespace glassbox::gui::dock
