// The user's layouts. Each has an original, a preset or a saved one, and keeps the changes made since.
#pragma once

#include "glassbox/game.hpp"
#include "gui/dock/layout.hpp"

#include <string_view>

namespace glassbox::gui::dock {

/// Play, Teach and Debug, as they are shipped.
[[nodiscard]] const std::vector<Layout>& presets();

/// Finds a layout by its name, in any letter case. Null where there is none.
[[nodiscard]] const Layout* find_layout(const std::vector<Layout>& layouts, std::string_view name);

struct SavedLayouts {
    static constexpr std::size_t max_saved = 20;

    std::vector<Layout> arranged; ///< Each layout as the user last left it. The first is in use.
    std::vector<Layout> saved;    ///< The originals of those that the user has named.

    /// The preset or saved layout that `reset` goes back to. Null for a name that no layout has.
    [[nodiscard]] const Layout* original(std::string_view name) const;

    void use(const std::string& name);
    void put_in_use(Layout layout);
    /// Takes the layout in use back to its original.
    void reset();
    /// Saves the layout in use, and goes on under the new name.
    [[nodiscard]] Expected<void> save_as(std::string_view name);
    /// Deletes the layout in use, if it is a saved one, and goes to the first preset.
    void delete_current();
    /// Takes in what another window has changed since `base`. The layout in use stays as it is.
    void merge(const SavedLayouts& base, const SavedLayouts& theirs);

    bool operator==(const SavedLayouts&) const = default;
};

// The layouts as `imgui.ini` holds them. docs/records.md describes the format.

[[nodiscard]] Expected<SavedLayouts> parse_layouts(std::string_view bytes);
[[nodiscard]] std::string write_layouts(const SavedLayouts& all);

} // namespace glassbox::gui::dock
