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
    bool is_alone = false; ///< It needs no tabs and no frame.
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

    /// Null for a window that is not on show.
    [[nodiscard]] const Pane* pane_of(const Key& key) const;
};

/// `tab_width` gives the width that a tab would like. The pane of `maximised`, if any, takes the whole area.
[[nodiscard]] Arrangement arrange(Layout& layout, Rect area, Metrics metrics, const IsShown& is_shown,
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
    std::optional<Rect> afloat; ///< Empty while the pointer is still on the tab's own strip.
};

[[nodiscard]] DropPlan plan_drop(const Arrangement& arrangement, const HeldTab& held, Metrics metrics);

/// The part of `whole` along one side, with that share of it.
[[nodiscard]] Rect slice(Rect whole, Side side, float share);

} // namespace glassbox::gui::dock
