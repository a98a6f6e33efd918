#include "gui/dock/geometry.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>

namespace glassbox::gui::dock {
namespace {

constexpr std::array<Side, 4> edges{Side::Left, Side::Right, Side::Top, Side::Bottom};

struct Arranger {
    Metrics metrics;
    const IsShown& is_shown;
    const std::function<float(const Key&)>& tab_width;
    Arrangement result;

    [[nodiscard]] float min_extent(const Node& node, Axis axis) const {
        if (node.is_pane()) return node.shows_any(is_shown) ? metrics.min_extent(axis) : 0;
        const float first = min_extent(node.halves[0], axis);
        const float second = min_extent(node.halves[1], axis);
        return node.axis == axis ? first + second : std::max(first, second);
    }

    void add_pane(Rect rect, const Node& node, bool floats) {
        if (!node.shows_any(is_shown)) return;
        Pane pane{.rect = rect, .floats = floats};
        float wanted = 0;
        for (const Key& key : node.tabs) {
            if (!is_shown(key)) continue;
            pane.tabs.push_back({key, {0, rect.y, tab_width(key), metrics.strip_height()}});
            wanted += pane.tabs.back().rect.width;
            if (pane.selected.empty() || key == node.selected) pane.selected = key;
        }
        // A square at the strip's end is left for its button. The other tabs give way before the selected
        // one.
        const float room = std::max(rect.width - metrics.strip_height(), 0.0F);
        const float selected = std::min(tab_width(pane.selected), pane.tabs.size() == 1 ? room : room * 0.6F);
        const float others = std::max(wanted - tab_width(pane.selected), 1.0F);
        const float squeeze = std::min((room - selected) / others, 1.0F);
        for (float x = rect.x; Tab& tab : pane.tabs) {
            tab.rect.x = x;
            tab.rect.width = std::floor(tab.key == pane.selected ? selected : tab.rect.width * squeeze);
            x += tab.rect.width;
        }
        result.panes.push_back(std::move(pane));
    }

    void place(Node& node, Rect rect) {
        if (!node.shows_any(is_shown)) return;
        if (node.is_pane()) return add_pane(rect, node, false);
        if (!node.halves[0].shows_any(is_shown)) return place(node.halves[1], rect);
        if (!node.halves[1].shows_any(is_shown)) return place(node.halves[0], rect);

        float Rect::* const start = node.axis == Axis::Across ? &Rect::x : &Rect::y;
        float Rect::* const extent = node.axis == Axis::Across ? &Rect::width : &Rect::height;
        const float room = std::max(rect.*extent - metrics.gap(), 0.0F);
        const float least = min_extent(node.halves[0], node.axis);
        const float other_least = min_extent(node.halves[1], node.axis);
        const float most = room - other_least;

        Rect first = rect;
        first.*extent = std::round(least <= most ? std::clamp(room * node.ratio, least, most)
                                                 : room * least / (least + other_least));
        Rect bar = rect;
        bar.*start += first.*extent;
        bar.*extent = metrics.gap();
        Rect second = rect;
        second.*start = bar.*start + metrics.gap();
        second.*extent = room - first.*extent;

        result.splitters.push_back({.rect = bar, .divides = rect, .split = &node});
        place(node.halves[0], first);
        place(node.halves[1], second);
    }

    /// A floating window is kept whole inside the area, so it can never be lost.
    void place(const Floating& window) {
        const Rect& area = result.area;
        const auto fit = [&](float fraction, Axis axis, float limit) {
            return std::round(std::min(std::max(fraction * limit, metrics.min_extent(axis)), limit));
        };
        Rect rect{.width = fit(window.place.width, Axis::Across, area.width),
                  .height = fit(window.place.height, Axis::Down, area.height)};
        rect.x = area.x + std::round(std::min(window.place.x * area.width, area.width - rect.width));
        rect.y = area.y + std::round(std::min(window.place.y * area.height, area.height - rect.height));
        add_pane(rect, window.pane, true);
    }
};

/// A square whose centre is `across` and `down` away from the centre of `around`, towards `side`.
Rect icon_at(Rect around, Side side, float across, float down, float size) {
    Rect icon{around.x + ((around.width - size) / 2), around.y + ((around.height - size) / 2), size, size};
    if (side == Side::Left || side == Side::Right) icon.x += side == Side::Left ? -across : across;
    if (side == Side::Top || side == Side::Bottom) icon.y += side == Side::Top ? -down : down;
    return icon;
}

void add_pane_zones(std::vector<DropZone>& zones, const Pane& pane, const Key& dragged, Metrics metrics,
                    bool from_afloat) {
    const auto other = std::ranges::find_if(pane.tabs, [&](const Tab& tab) { return tab.key != dragged; });
    if (other == pane.tabs.end()) return;
    const Rect& rect = pane.rect;
    const float icon = metrics.em * 2;
    for (const Side side : {Side::Tabs, Side::Left, Side::Right, Side::Top, Side::Bottom})
        if (side == Side::Tabs || !pane.floats)
            zones.push_back({icon_at(rect, side, icon * 1.1F, icon * 1.1F, icon),
                             slice(rect, side, 0.5F),
                             {other->key, side},
                             true});

    for (const Tab& tab : pane.tabs)
        if (tab.key != dragged)
            zones.push_back({slice(tab.rect, Side::Left, 0.5F), rect, {other->key, Side::Tabs, tab.key}});
    zones.push_back({{rect.x, rect.y, rect.width, metrics.strip_height()}, rect, {other->key, Side::Tabs}});

    if (pane.floats) return;
    // Narrow bands leave room to move a floating window about without docking it.
    const float band = from_afloat ? 0.12F : 0.22F;
    for (const Side side : edges)
        zones.push_back({slice(rect, side, band), slice(rect, side, 0.5F), {other->key, side}});
}

/// The zones on offer to a tab. Where they overlap, the first wins.
std::vector<DropZone> drop_zones(const Arrangement& arrangement, const HeldTab& held, Metrics metrics) {
    const Rect& area = arrangement.area;
    const float icon = metrics.em * 2;
    std::vector<DropZone> zones;
    if (std::ranges::all_of(arrangement.panes, &Pane::floats)) {
        zones.push_back({icon_at(area, Side::Tabs, 0, 0, icon * 2), area, {"", Side::Left}, true});
    } else {
        for (const Side side : edges) {
            // The top icon stands clear of the tab strips.
            const float inset = side == Side::Top ? icon + (2 * metrics.strip_height()) : icon;
            zones.push_back({icon_at(area, side, (area.width - inset) / 2, (area.height - inset) / 2, icon),
                             slice(area, side, edge_share),
                             {"", side},
                             true});
        }
    }
    const Pane* origin = arrangement.pane_of(held.key);
    for (const Pane& pane : std::views::reverse(arrangement.panes)) {
        if (!pane.rect.contains(held.x, held.y) || (held.moves_pane && &pane == origin)) continue;
        add_pane_zones(zones, pane, held.key, metrics, held.moves_pane);
        break;
    }
    return zones;
}

} // namespace

float Metrics::gap() const {
    return std::round(em * 0.4F);
}

float Metrics::strip_height() const {
    return std::round(em * 1.8F);
}

const Pane* Arrangement::pane_of(const Key& key) const {
    const auto found = std::ranges::find_if(
        panes, [&](const Pane& pane) { return std::ranges::contains(pane.tabs, key, &Tab::key); });
    return found == panes.end() ? nullptr : &*found;
}

Arrangement arrange(Layout& layout, Rect area, Metrics metrics, const IsShown& is_shown,
                    const std::function<float(const Key&)>& tab_width, const Key& maximised) {
    Arranger arranger{metrics, is_shown, tab_width, {.area = area}};
    if (const Node* pane = layout.pane_of(maximised)) {
        arranger.add_pane(area, *pane, false);
    } else {
        arranger.place(layout.root, area);
        for (const Floating& window : layout.floating) arranger.place(window);
    }
    return std::move(arranger.result);
}

Rect to_fractions(Rect pixels, Rect area) {
    return {(pixels.x - area.x) / area.width, (pixels.y - area.y) / area.height, pixels.width / area.width,
            pixels.height / area.height};
}

Rect slice(Rect whole, Side side, float share) {
    Rect part = whole;
    if (side == Side::Left || side == Side::Right) part.width *= share;
    if (side == Side::Top || side == Side::Bottom) part.height *= share;
    if (side == Side::Right) part.x += whole.width - part.width;
    if (side == Side::Bottom) part.y += whole.height - part.height;
    return part;
}

DropPlan plan_drop(const Arrangement& arrangement, const HeldTab& held, Metrics metrics) {
    DropPlan plan;
    if (held.may_dock) plan.zones = drop_zones(arrangement, held, metrics);
    const auto under = std::ranges::find_if(
        plan.zones, [&](const DropZone& zone) { return zone.rect.contains(held.x, held.y); });
    if (under != plan.zones.end()) plan.chosen = under - plan.zones.begin();

    const Pane& origin = *arrangement.pane_of(held.key);
    Rect afloat{held.x - held.grip_x, held.y - held.grip_y, origin.rect.width, origin.rect.height};
    if (!held.moves_pane) {
        const Rect strip{origin.rect.x, origin.rect.y, origin.rect.width, metrics.strip_height()};
        if (strip.contains(held.x, held.y)) return plan;
        afloat.width = std::min(std::max(afloat.width, metrics.em * 20), arrangement.area.width * 0.5F);
        afloat.height = std::min(std::max(afloat.height, metrics.em * 14), arrangement.area.height * 0.75F);
    }
    plan.afloat = afloat;
    return plan;
}

} // namespace glassbox::gui::dock
