#include "support/csv.hpp"

#include "support/text.hpp"

#include <algorithm>
#include <optional>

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

/// Takes a cell in quotes from the start of `rest`. Empty, and nothing is taken, where it never ends.
std::optional<std::string> take_quoted(std::string_view& rest, char separator) {
    constexpr std::size_t longest = 1U << 16U;
    std::string text;
    for (std::size_t at = 1; at < std::min(rest.size(), longest); ++at) {
        const char next = at + 1 < rest.size() ? rest[at + 1] : '\n';
        if (rest[at] == '"' && (next == separator || next == '\n')) {
            rest.remove_prefix(at + 1);
            return text;
        }
        // Another cell opens, so this one was never closed.
        if (rest[at] == '"' && next != '"' && (rest[at - 1] == separator || rest[at - 1] == '\n')) break;
        text += rest[at];
        if (rest[at] == '"' && next == '"') ++at;
    }
    return std::nullopt;
}

} // namespace

std::vector<std::vector<Cell>> read_csv(std::string_view decoded, char separator) {
    std::vector<std::vector<Cell>> rows;
    read_csv(decoded, separator, [&](std::vector<Cell>& row) { rows.push_back(std::move(row)); });
    return rows;
}

void read_csv(std::string_view decoded, char separator, const std::function<void(std::vector<Cell>&)>& take) {
    std::vector<Cell> row;
    const std::string ends{separator, '\n'};
    int line = 1;
    int stray_quotes_left = 5000; // Each costs a search for its partner.
    for (bool starts_row = true; !decoded.empty() || !starts_row;) {
        if (starts_row) row.clear();
        const bool opens_quote = decoded.starts_with('"') && stray_quotes_left > 0;
        const std::optional<std::string> quoted =
            opens_quote ? take_quoted(decoded, separator) : std::nullopt;
        if (opens_quote && !quoted) --stray_quotes_left;
        const std::string_view plain = decoded.substr(0, decoded.find_first_of(ends));
        row.push_back(
            {.text = quoted.value_or(std::string(plain)), .line = line, .was_quoted = quoted.has_value()});
        decoded.remove_prefix(plain.size());
        starts_row = !decoded.starts_with(separator);
        line += static_cast<int>(std::ranges::count(row.back().text, '\n')) + (starts_row ? 1 : 0);
        if (!decoded.empty()) decoded.remove_prefix(1);
        if (starts_row) take(row);
    }
}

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
