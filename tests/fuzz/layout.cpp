#include "gui/dock/geometry.hpp"
#include "gui/dock/layout_text.hpp"
#include "target.hpp"

void glassbox::fuzz::try_input(std::string_view bytes) {
    using namespace gui::dock;
    Expected<Layout> layout = parse_layout(bytes);
    if (!layout) return require_tidy(layout.error());

    const Expected<Layout> again = parse_layout(write_layout(*layout));
    require(again && again->keys() == layout->keys());
    const Arrangement arrangement = arrange(
        *layout, {0, 0, 1280, 720}, {}, [](const Key&) { return true; }, [](const Key&) { return 90.0F; });
    for (const Key& key : layout->keys()) require(arrangement.pane_of(key) != nullptr);
}
