#include "gui/dock/layout.hpp"

#include <algorithm>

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

} // namespace glassbox::gui::dock
