#include "gui/dock/layout.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <ranges>

namespace glassbox::gui::dock {
namespace {

/// `Tree` is `Node` or `const Node`.
template <class Tree>
Tree* find_pane(Tree& node, const Key& key) {
    if (std::ranges::contains(node.tabs, key)) return &node;
    for (Tree& half : node.halves)
        if (Tree* pane = find_pane(half, key)) return pane;
    return nullptr;
}

/// `Whole` is `Layout` or `const Layout`.
template <class Whole>
auto find_floating(Whole& layout, const Key& key) {
    return std::ranges::find_if(layout.floating, [&](const Floating& window) {
        return std::ranges::contains(window.pane.tabs, key);
    });
}

template <class Whole>
auto* find_any_pane(Whole& layout, const Key& key) {
    const auto window = find_floating(layout, key);
    return window == layout.floating.end() ? find_pane(layout.root, key) : &window->pane;
}

void collect(const Node& node, std::vector<Key>& keys) {
    keys.insert(keys.end(), node.tabs.begin(), node.tabs.end());
    for (const Node& half : node.halves) collect(half, keys);
}

bool is_empty(const Node& node) {
    return node.is_pane() && node.tabs.empty();
}

/// A split that loses a half becomes its other half.
void remove_from(Node& node, const Key& key) {
    std::erase(node.tabs, key);
    if (node.selected == key) node.selected = node.tabs.empty() ? "" : node.tabs.front();
    for (Node& half : node.halves) remove_from(half, key);
    std::erase_if(node.halves, is_empty);
    if (node.halves.size() == 1) {
        Node survivor = std::move(node.halves.front());
        node = std::move(survivor);
    }
}

void split(Node& node, const Key& key, Side side, float share) {
    const bool goes_first = side == Side::Left || side == Side::Top;
    Node both{.axis = side == Side::Left || side == Side::Right ? Axis::Across : Axis::Down,
              .ratio = goes_first ? share : 1 - share};
    both.halves.push_back(std::move(node));
    both.halves.insert(goes_first ? both.halves.begin() : both.halves.end(),
                       Node{.tabs = {key}, .selected = key});
    node = std::move(both);
}

bool grow_docked(Node& node, const Key& key, Axis axis, float amount, const IsShown& is_shown) {
    if (node.is_pane()) return false;
    const std::size_t own = find_pane(node.halves[0], key) != nullptr ? 0 : 1;
    if (grow_docked(node.halves[own], key, axis, amount, is_shown)) return true;
    if (node.axis != axis || !node.halves[1 - own].shows_any(is_shown)) return false;
    node.ratio = std::clamp(node.ratio + (own == 0 ? amount : -amount), min_ratio, 1 - min_ratio);
    return true;
}

constexpr std::array<Side, 4> edges{Side::Left, Side::Right, Side::Top, Side::Bottom};

struct Arranger {
    Metrics metrics;
    std::span<const Claim> claims;
    const std::function<float(const Key&)>& tab_width;
    Arrangement result;
    std::map<const Node*, Size> granted; ///< The docked panes that get room, and the least of it in pixels.

    [[nodiscard]] std::vector<Key> shown_in(const Node& node) const {
        std::vector<Key> keys;
        collect(node, keys);
        std::erase_if(keys, [&](const Key& key) { return !std::ranges::contains(claims, key, &Claim::key); });
        return keys;
    }

    /// Empty for a pane that shows nothing.
    [[nodiscard]] Key front_of(const Node& pane) const {
        const std::vector<Key> shown = shown_in(pane);
        if (shown.empty()) return {};
        return std::ranges::contains(shown, pane.selected) ? pane.selected : shown.front();
    }

    /// Zero for a part of the tree that gets no room.
    [[nodiscard]] Size least(const Node& node) const {
        if (node.is_pane()) return granted.contains(&node) ? granted.at(&node) : Size{};
        const Size first = least(node.halves[0]);
        const Size second = least(node.halves[1]);
        if (node.axis == Axis::Across)
            return {first.width + second.width, std::max(first.height, second.height)};
        return {std::max(first.width, second.width), first.height + second.height};
    }

    void grant_room(const Node& root) {
        for (const Claim& claim : claims) {
            const Node* pane = find_pane(root, claim.key);
            if (pane == nullptr || front_of(*pane) != claim.key) continue;
            const Size before = least(root);
            granted[pane] = {claim.least.width * metrics.em, claim.least.height * metrics.em};
            const Size after = least(root);
            // Essential panes may already want more than the area. Another must then not add to that.
            const bool fits = after.width <= std::max(result.area.width, before.width) &&
                              after.height <= std::max(result.area.height, before.height);
            if (!fits && !claim.is_essential && granted.size() > 1) granted.erase(pane);
        }
    }

    void add_pane(Rect rect, const Node& node, bool floats, const std::vector<Key>& keys) {
        if (keys.empty()) return;
        Pane pane{.rect = rect, .selected = front_of(node), .floats = floats};
        float wanted = 0;
        for (const Key& key : keys) {
            pane.tabs.push_back({key, {0, rect.y, tab_width(key), metrics.strip_height()}});
            wanted += pane.tabs.back().rect.width;
            if (!std::ranges::contains(node.tabs, key)) result.folded.insert(key);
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

    /// `keys` are the windows of `node`, and those of folded panes beside it.
    void place(Node& node, Rect rect, std::vector<Key> keys) {
        if (node.is_pane()) return add_pane(rect, node, false, keys);
        const bool across = node.axis == Axis::Across;
        float Size::* const length = across ? &Size::width : &Size::height;
        const float own = least(node.halves[0]).*length;
        const float other = least(node.halves[1]).*length;
        if (own == 0 || other == 0) return place(node.halves[own == 0 ? 1 : 0], rect, std::move(keys));

        float Rect::* const start = across ? &Rect::x : &Rect::y;
        float Rect::* const extent = across ? &Rect::width : &Rect::height;
        const float room = std::max(rect.*extent - metrics.gap(), 0.0F);
        Rect first = rect;
        first.*extent = std::round(own <= room - other ? std::clamp(room * node.ratio, own, room - other)
                                                       : room * own / (own + other));
        Rect bar = rect;
        bar.*start += first.*extent;
        bar.*extent = metrics.gap();
        Rect second = rect;
        second.*start = bar.*start + metrics.gap();
        second.*extent = room - first.*extent;

        result.splitters.push_back({.rect = bar, .divides = rect, .split = &node});
        std::erase_if(keys, [&](const Key& key) { return find_pane(node.halves[1], key) != nullptr; });
        place(node.halves[0], first, std::move(keys));
        place(node.halves[1], second, shown_in(node.halves[1]));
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
        add_pane(rect, window.pane, true, shown_in(window.pane));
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
                    bool is_floating) {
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
    const float band = is_floating ? 0.12F : 0.22F;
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

bool Node::shows_any(const IsShown& is_shown) const {
    return std::ranges::any_of(tabs, std::cref(is_shown)) ||
           std::ranges::any_of(halves, [&](const Node& half) { return half.shows_any(is_shown); });
}

std::vector<Key> Layout::keys() const {
    std::vector<Key> all;
    collect(root, all);
    for (const Floating& window : floating) collect(window.pane, all);
    return all;
}

const Node* Layout::pane_of(const Key& key) const {
    return find_any_pane(*this, key);
}

const Floating* Layout::floating_of(const Key& key) const {
    const auto found = find_floating(*this, key);
    return found == floating.end() ? nullptr : &*found;
}

void Layout::open(const Key& key) {
    closed.erase(key);
    select(key);
}

void Layout::select(const Key& key) {
    if (Node* pane = find_any_pane(*this, key)) pane->selected = key;
}

void Layout::raise(const Key& key) {
    if (const auto found = find_floating(*this, key); found != floating.end())
        std::rotate(found, found + 1, floating.end());
}

void Layout::remove(const Key& key) {
    remove_from(root, key);
    for (Floating& window : floating) remove_from(window.pane, key);
    std::erase_if(floating, [](const Floating& window) { return is_empty(window.pane); });
    closed.erase(key);
}

void Layout::rename(const Key& key, const Key& to) {
    Node* pane = find_any_pane(*this, key);
    if (pane == nullptr) return;
    std::ranges::replace(pane->tabs, key, to);
    if (pane->selected == key) pane->selected = to;
    if (closed.erase(key) > 0) closed.insert(to);
}

void Layout::dock(const Key& key, const Destination& destination) {
    const bool has_neighbour = !destination.beside.empty();
    if (has_neighbour && (destination.beside == key || pane_of(destination.beside) == nullptr)) return;
    remove(key);

    Node& target = has_neighbour ? *find_any_pane(*this, destination.beside) : root;
    const bool joins_tabs = destination.side == Side::Tabs || floating_of(destination.beside) != nullptr;
    if (is_empty(target) || (joins_tabs && target.is_pane())) {
        target.tabs.insert(std::ranges::find(target.tabs, destination.before), key);
    } else {
        split(target, key, destination.side, has_neighbour ? 0.5F : edge_share);
    }
    select(key);
}

void Layout::tear_off(const Key& key, Rect place) {
    remove(key);
    floating.push_back({.pane = {.tabs = {key}, .selected = key}});
    move(key, place);
}

Rect Layout::free_floating_place() const {
    constexpr float step = 0.05F;
    Rect place{.x = 0.2F, .y = 0.08F, .width = 0.6F, .height = 0.84F};
    const auto is_there = [&place](const Floating& other) {
        return std::abs(other.place.x - place.x) < step / 2 && std::abs(other.place.y - place.y) < step / 2;
    };
    // Each is smaller than the last, so that the tabs of all stay in sight.
    while (std::ranges::any_of(floating, is_there) && place.height > 4 * step)
        place = {place.x + (step / 2), place.y + step, place.width - (step / 4), place.height - step};
    return place;
}

void Layout::move(const Key& key, Rect place) {
    const auto found = find_floating(*this, key);
    if (found == floating.end()) return;
    place.width = std::clamp(place.width, min_ratio, 1.0F);
    place.height = std::clamp(place.height, min_ratio, 1.0F);
    place.x = std::clamp(place.x, 0.0F, 1 - min_ratio);
    place.y = std::clamp(place.y, 0.0F, 1 - min_ratio);
    found->place = place;
}

void Layout::grow(const Key& key, Axis axis, float amount, const IsShown& is_shown) {
    if (const Floating* window = floating_of(key)) {
        Rect place = window->place;
        (axis == Axis::Across ? place.width : place.height) += amount;
        move(key, place);
    } else if (pane_of(key) != nullptr) {
        grow_docked(root, key, axis, amount, is_shown);
    }
}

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

Arrangement arrange(Layout& layout, Rect area, Metrics metrics, std::span<const Claim> claims,
                    const std::function<float(const Key&)>& tab_width, const Key& maximised) {
    Arranger arranger{metrics, claims, tab_width, {.area = area}};
    if (const Node* pane = layout.pane_of(maximised)) {
        arranger.add_pane(area, *pane, false, arranger.shown_in(*pane));
    } else {
        arranger.grant_room(layout.root);
        arranger.place(layout.root, area, arranger.shown_in(layout.root));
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
    Rect floating{held.x - held.grip_x, held.y - held.grip_y, origin.rect.width, origin.rect.height};
    if (!held.moves_pane) {
        const Rect strip{origin.rect.x, origin.rect.y, origin.rect.width, metrics.strip_height()};
        if (strip.contains(held.x, held.y)) return plan;
        floating.width = std::min(std::max(floating.width, metrics.em * 20), arrangement.area.width * 0.5F);
        floating.height =
            std::min(std::max(floating.height, metrics.em * 14), arrangement.area.height * 0.75F);
    }
    plan.floating = floating;
    return plan;
}

} // namespace glassbox::gui::dock
