#include "gui/dock/upgrade.hpp"

#include <algorithm>
#include <array>

namespace glassbox::gui::dock {
namespace {

/// Where version 1 had its five tools.
constexpr std::array<Rect, 5> shipped_places{{{0.17F, 0.05F, 0.66F, 0.9F},
                                              {0.15F, 0.04F, 0.7F, 0.92F},
                                              {0.16F, 0.04F, 0.68F, 0.92F},
                                              {0.12F, 0.04F, 0.76F, 0.92F},
                                              {0.22F, 0.05F, 0.56F, 0.9F}}};

Key successor_of(const Key& key) {
    if (key.ends_with("-coach")) return "coach";
    return key == "simulation" ? "strategies" : key;
}

} // namespace

void upgrade_from_version_1(Layout& layout) {
    // A tool that the user neither moved nor left open loses its place, and is docked like any new window.
    for (const Key& key : layout.keys()) {
        const Floating* window = layout.floating_of(key);
        if (window != nullptr && layout.closed.contains(key) &&
            std::ranges::contains(shipped_places, window->place))
            layout.remove(key);
    }
    // Of two windows that have become one, an open one decides its place.
    for (const Key& key : layout.keys()) {
        const Key successor = successor_of(key);
        if (successor == key) continue;
        const Node& pane = *layout.pane_of(key);
        const bool is_open = !layout.closed.contains(key);
        if (is_open && (layout.closed.contains(successor) || pane.selected == key)) layout.remove(successor);
        if (layout.pane_of(successor) == nullptr) layout.rename(key, successor);
        layout.remove(key);
    }
}

} // namespace glassbox::gui::dock
