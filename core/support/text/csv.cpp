#include "support/text/csv.hpp"

#include "support/text/quote.hpp"

#include <algorithm>

namespace glassbox::text {
namespace {

std::string cell_for(std::string_view raw) {
    std::string cell;
    bool may_start_cell = true;
    for (const char character : printable(raw, raw.size())) {
        if (may_start_cell && std::string_view("=+-@").contains(character)) cell += '\'';
        // Where the comma is the decimal mark, a spreadsheet splits its rows at semicolons.
        may_start_cell = character == ';' || (may_start_cell && (character == ' ' || character == '"'));
        cell.append(character == '"' ? 2 : 1, character);
    }
    return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

} // namespace

std::string to_csv(std::span<const Row> rows) {
    std::string csv;
    for (const Row& row : rows) {
        for (const std::string& cell : row)
            csv.append(&cell == &row.front() ? "" : ",").append(cell_for(cell));
        csv += '\n';
    }
    // Excel reads UTF-8 only after a byte order mark. Scripts trip on one, so plain ASCII goes without.
    const bool is_ascii = std::ranges::all_of(csv, [](unsigned char byte) { return byte < 0x80; });
    return is_ascii ? csv : "\xEF\xBB\xBF" + csv;
}

} // namespace glassbox::text
