#include "gui/dock/layout.hpp"
#include "gui/dock/saved_layouts.hpp"
#include "target.hpp"

void glassbox::fuzz::try_input(std::string_view bytes) {
    using namespace gui::dock;
    Expected<SavedLayouts> layouts = parse_layouts(bytes);
    if (!layouts) return require_tidy(layouts.error());

    Layout& layout = layouts->arranged.front();
    const Expected<SavedLayouts> again = parse_layouts(write_layouts(*layouts));
    require(again && again->arranged.front().keys() == layout.keys() &&
            again->arranged.front().name == layout.name);
    std::vector<Claim> claims;
    for (const Key& key : layout.keys()) claims.push_back({key, {22, 12}, claims.empty()});
    const Arrangement arrangement =
        arrange(layout, {0, 0, 1280, 720}, {}, claims, [](const Key&) { return 90.0F; });
    for (const Key& key : layout.keys()) require(arrangement.pane_of(key) != nullptr);
}
