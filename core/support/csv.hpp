// Tables for spreadsheets.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::text {

using Row = std::vector<std::string>;

struct Cell {
    std::string text;
    int line = 0;
    bool was_quoted = false;
};

/// Reads decoded text whose cells are divided by `separator`. A misplaced quote is an ordinary character.
[[nodiscard]] std::vector<std::vector<Cell>> read_csv(std::string_view decoded, char separator);

/// The same, a row at a time, so that rows that are not wanted take no memory.
void read_csv(std::string_view decoded, char separator, const std::function<void(std::vector<Cell>&)>& take);

/// Escapes control characters, and anything that a spreadsheet would take for a formula.
[[nodiscard]] std::string to_csv(std::span<const Row> rows);

} // namespace glassbox::text
