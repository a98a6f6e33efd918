// Tables and long lists.
#pragma once

#include "gui/look/widgets.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace glassbox::gui {

struct Column {
    std::string_view title;
    std::string_view explanation;
    bool stretches = false;
};

/// A table with a header. With a `height` it scrolls, and 0 takes what is left. End it with
/// `ImGui::EndTable`.
[[nodiscard]] bool begin_table(const char* id, const std::vector<Column>& columns,
                               std::optional<float> height = {});

/// The height that shows a header and this many rows.
[[nodiscard]] float table_height(int rows);

/// Starts the next cell with one line of text.
void cell(std::string_view text, Colour colour = palette().text);

/// Shows that a lesson points at the current row.
void highlight_row();

/// Starts a table row that can be clicked, with `text` in its first cell.
[[nodiscard]] bool row_button(int index, std::string_view text, bool selected = false);

/// Calls `draw_row` for the rows that can be seen, so a long list costs no more than a short one.
void visible_rows(int count, const std::function<void(int)>& draw_row, std::optional<int> scroll_to = {});

} // namespace glassbox::gui
