#include "gui/dock/shelf.hpp"

#include "gui/dock/layout_text.hpp"
#include "gui/look/assets.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::gui::dock {
namespace {

void erase_layout(std::vector<Layout>& layouts, std::string_view name) {
    if (const Layout* found = find_layout(layouts, name))
        layouts.erase(layouts.begin() + (found - layouts.data()));
}

void put_first(std::vector<Layout>& layouts, Layout layout) {
    erase_layout(layouts, layout.name);
    layouts.insert(layouts.begin(), std::move(layout));
}

} // namespace

const std::vector<Layout>& presets() {
    const auto read = [](std::string_view text) { return parse_shelf(text).value().arranged.front(); };
    static const std::vector<Layout> shipped{read(assets::play_layout()), read(assets::teach_layout()),
                                             read(assets::debug_layout())};
    return shipped;
}

Expected<void> check_layout_name(std::string_view name) {
    constexpr std::size_t longest = 40;
    if (name.empty()) return refuse("a layout needs a name");
    if (text::printable(name, longest) == name) return {};
    return refuse(text::format("a layout's name is at most {} characters that can be printed", longest));
}

const Layout* find_layout(const std::vector<Layout>& layouts, std::string_view name) {
    const auto found = std::ranges::find(layouts, text::lower(name),
                                         [](const Layout& layout) { return text::lower(layout.name); });
    return found == layouts.end() ? nullptr : &*found;
}

const Layout* Shelf::original(std::string_view name) const {
    const Layout* preset = find_layout(presets(), name);
    return preset != nullptr ? preset : find_layout(saved, name);
}

void Shelf::use(const std::string& name) {
    const Layout* layout = find_layout(arranged, name);
    if (layout == nullptr) layout = original(name);
    if (layout != nullptr) put_first(arranged, *layout);
}

void Shelf::reset() {
    if (const Layout* layout = original(arranged.front().name)) arranged.front() = *layout;
}

Expected<void> Shelf::save_as(std::string_view name) {
    Layout layout = arranged.front();
    layout.name = text::trim(name);
    if (Expected<void> valid = check_layout_name(layout.name); !valid) return valid;
    if (find_layout(presets(), layout.name) != nullptr)
        return refuse(text::format("{} is the name of a preset", text::quote(layout.name)));
    if (find_layout(saved, layout.name) == nullptr && saved.size() >= max_saved)
        return refuse(text::format("there is room for {} saved layouts; delete one first", max_saved));
    erase_layout(saved, layout.name);
    saved.push_back(layout);
    put_first(arranged, std::move(layout));
    return {};
}

void Shelf::delete_current() {
    const std::string name = arranged.front().name;
    if (find_layout(saved, name) == nullptr) return;
    erase_layout(saved, name);
    erase_layout(arranged, name);
    use(presets().front().name);
}

} // namespace glassbox::gui::dock
