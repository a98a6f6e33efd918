// Tables for spreadsheets.
#pragma once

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

/// Reads decoded text whose cells are parted by `separator`. A quote in the wrong place is a plain sign.
[[nodiscard]] std::vector<std::vector<Cell>> read_csv(std::string_view decoded, char separator);

/// No cell is a formula, or holds a control character.
[[nodiscard]] std::string to_csv(std::span<const Row> rows);

} // namespace glassbox::text
