#include "results/form.hpp"

#include "records/record.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace glassbox::results {
namespace {

using Cells = std::vector<text::Cell>;

/// A question may show how a record starts, and is none.
bool mentions_record(std::string_view text) {
    const std::string lowered = text::lower(text);
    return lowered.contains("game") && text::mentions(lowered, {"=", "%3d"}) &&
           text::mentions(lowered, {"seed", "puzzle", "moves"});
}

bool holds_record(const text::Cell& cell) {
    return mentions_record(cell.text);
}

/// The commonest in the lines before the first record. Empty where they have none.
std::optional<char> separator_of(std::string_view decoded) {
    std::string_view rest = decoded;
    for (std::string_view ahead = rest; !ahead.empty() && !mentions_record(text::take_line(ahead));)
        rest = ahead;
    const std::string_view top = decoded.substr(0, decoded.size() - rest.size());
    if (top.contains('\t')) return '\t';
    if (std::ranges::count(top, ';') > std::ranges::count(top, ',')) return ';';
    return top.contains(',') ? std::optional(',') : std::nullopt;
}

/// The columns that together say who answered: the most telling that the form has.
std::vector<std::vector<std::size_t>> name_columns(const Cells& header) {
    const auto find = [&](text::Phrases words, text::Phrases but_not = {}) {
        std::vector<std::size_t> columns;
        for (std::size_t column = 0; column < header.size(); ++column) {
            const std::string title = text::lower(header[column].text);
            if (text::mentions(title, words) && !text::mentions(title, but_not)) columns.push_back(column);
        }
        return columns;
    };
    const std::vector<std::size_t> first = find({"first name", "given name", "forename", "firstname"});
    const std::vector<std::size_t> last = find({"last name", "family name", "surname", "lastname"});
    std::vector<std::vector<std::size_t>> choices;
    if (!first.empty() && !last.empty() && first != last) choices.push_back({first.front(), last.front()});
    for (const std::vector<std::size_t>& columns :
         {find({"name"}, {"user", "file", "game", "record"}),
          find({"student", "mail", "user", "author"}, {"authorid"})})
        for (const std::size_t column : columns) choices.push_back({column});
    return choices;
}

std::string name_in(const Cells& row, std::span<const std::vector<std::size_t>> choices) {
    for (const std::vector<std::size_t>& columns : choices) {
        std::string name;
        for (const std::size_t column : columns)
            if (column < row.size() && !holds_record(row[column])) name += ' ' + row[column].text;
        // Microsoft Forms says "anonymous" in its own columns, and the teacher's question follows.
        if (!text::trim(name).empty() && name != " anonymous") return clean_name(name);
    }
    return {};
}

/// In a table that was typed by hand, the commas of a record may have parted it into several cells.
void rejoin_record(Cells& row, std::size_t width, char separator) {
    const auto record = std::ranges::find_if(row, holds_record);
    if (row.size() <= width || record == row.end() || record->was_quoted) return;
    const auto end =
        record + 1 + std::min(static_cast<std::ptrdiff_t>(row.size() - width), row.end() - record - 1);
    for (auto piece = record + 1; piece != end; ++piece) record->text += separator + piece->text;
    row.erase(record + 1, end);
}

/// A title may stand above it. Null where the table has none.
const Cells* find_header(std::span<const Cells> rows) {
    const auto has_record = [](const Cells& row) { return std::ranges::any_of(row, holds_record); };
    const std::span<const Cells> top(rows.begin(), std::ranges::find_if(rows, has_record));
    const auto merit = [](const Cells& row) { return std::pair(row.size(), !name_columns(row).empty()); };
    return top.empty() ? nullptr : &*std::ranges::max_element(top, {}, merit);
}

/// A chat has commas too, and cutting a record at them would lose its moves.
bool may_cut_moves(const Cells& row) {
    const auto record = std::ranges::find_if(row, holds_record);
    return row.end() - record > 1 && !record->was_quoted && record->text.contains("moves");
}

bool quotes_record(const Cells& row) {
    return std::ranges::any_of(row,
                               [](const text::Cell& cell) { return cell.was_quoted && holds_record(cell); });
}

} // namespace

std::optional<std::vector<Response>> read_form(std::string_view decoded, bool is_named_as_table) {
    const std::optional<char> found = separator_of(decoded);
    if (!found && !is_named_as_table) return std::nullopt;
    const char separator = found.value_or(',');
    std::vector<Cells> rows = text::read_csv(decoded, separator);
    std::erase_if(rows, [](const Cells& row) {
        return std::ranges::all_of(row, [](const text::Cell& cell) { return text::trim(cell.text).empty(); });
    });
    if (rows.empty()) return std::nullopt;

    const Cells* const header = find_header(rows);
    const std::span<Cells> body = std::span(rows).subspan(header == nullptr ? 0 : header - rows.data() + 1);
    const std::size_t width = header == nullptr ? rows.front().size() : header->size();
    const std::vector<std::vector<std::size_t>> choices = name_columns(header == nullptr ? Cells{} : *header);
    const auto is_lone_record = [](const Cells& row) { return row.size() == 1 && holds_record(row.front()); };
    const bool is_even = 2 * std::ranges::count(body, width, &Cells::size) >= std::ssize(body) &&
                         std::ranges::none_of(body, is_lone_record);
    const bool is_safe = separator != ',' || std::ranges::none_of(body, may_cut_moves);
    const bool looks_like_one =
        is_named_as_table ? header != nullptr : is_even && is_safe && !choices.empty();
    if (!looks_like_one && std::ranges::none_of(body, quotes_record)) return std::nullopt;
    if (!is_named_as_table && !is_even) return std::nullopt;

    std::vector<Response> responses;
    for (Cells& row : body) {
        rejoin_record(row, width, separator);
        std::string name = name_in(row, choices);
        responses.push_back({.name = std::move(name), .answers = std::move(row)});
    }
    return responses;
}

} // namespace glassbox::results
