// Tables for spreadsheets.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace glassbox::text {

using Row = std::vector<std::string>;

/// No cell is a formula, or holds a control character.
[[nodiscard]] std::string to_csv(std::span<const Row> rows);

} // namespace glassbox::text
