#include "marking/gradebook.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <map>
#include <ranges>

namespace glassbox::marking {
namespace {

constexpr std::string_view digits = "0123456789";

/// Reads 100, 7.50, 7,50 and 1,000.00, in hundredths.
std::optional<long long> hundredths_in(std::string_view cell) {
    if (cell.empty() || cell.size() > 12 || !text::is_digit(cell[0]) ||
        cell.find_first_not_of("0123456789.,") != std::string_view::npos)
        return std::nullopt;
    long long number = 0;
    for (const char digit : cell)
        if (text::is_digit(digit)) number = (10 * number) + (digit - '0');
    const std::size_t mark = cell.find_last_of(".,");
    const std::size_t decimals = mark == std::string_view::npos ? 0 : cell.size() - mark - 1;
    return number * (decimals == 2 ? 1 : decimals == 1 ? 10 : 100);
}

std::string list_after(std::string_view words, const std::vector<std::string>& names) {
    return text::format("{}: {}.", words, text::printable(text::joined(names, "; "), SIZE_MAX));
}

} // namespace

/// `text::read_csv` gives decoded cells, but here their places among the bytes are needed.
void Gradebook::split(char separator) {
    separator_ = separator;
    rows_.assign(1, {});
    const std::string ends{separator, '\r', '\n'};
    for (std::size_t start = bytes_.starts_with("\xEF\xBB\xBF") ? 3 : 0; start <= bytes_.size();) {
        std::size_t end = start;
        while (end < bytes_.size() && bytes_[end] == '"')
            end = std::min(bytes_.find('"', end + 1), bytes_.size() - 1) + 1;
        end = std::min(bytes_.find_first_of(ends, end), bytes_.size());
        const std::string cell = text::replace_all(
            text::trim(std::string_view(bytes_).substr(start, end - start), "\""), "\"\"", "\"");
        rows_.back().push_back({start, end - start, std::string(text::trim(text::decode_mixed(cell)))});
        start = end + 1;
        if (end < bytes_.size() && bytes_[end] == separator) continue;
        // A line that is blank or cut short names no student's mark.
        if (rows_.back().size() < std::max<std::size_t>(rows_.front().size(), 2) ||
            end - rows_.back().front().start < rows_.back().size())
            rows_.pop_back();
        rows_.emplace_back();
    }
    rows_.pop_back();
}

/// An assignment's heading ends in its id, and the last row before the students has its points.
void Gradebook::find_canvas_columns() {
    const Row& headings = rows_.front();
    const auto id = std::ranges::find(headings, "ID", &Cell::text);
    if (id == headings.end() || id == headings.begin()) return;
    site_ = Site::Canvas;
    id_column_ = id - headings.begin();
    const auto first_student =
        std::ranges::find_if(rows_, [this](const Row& row) { return !id_in(row).empty(); });
    for (std::size_t index = 0; index < headings.size(); ++index) {
        const std::string& most = std::prev(first_student)->at(index).text;
        if (headings[index].text.ends_with(')') && hundredths_in(most) > 0) columns_.push_back({index, most});
    }
}

/// The headings are in the teacher's language. But the grade comes before its maximum, which is the last
/// number that all rows share.
void Gradebook::find_moodle_column() {
    site_ = Site::Moodle;
    id_column_ = 0;
    for (std::size_t index = 3; rows_.size() > 1 && index + 2 < rows_.front().size(); ++index) {
        const std::string& most = rows_[1][index].text;
        const auto has_most = [&](const Row& row) { return row[index].text == most && !id_in(row).empty(); };
        if (hundredths_in(most) > 0 && std::ranges::all_of(rows_ | std::views::drop(1), has_most))
            columns_ = {{index - 1, most}};
    }
}

/// Moodle writes "Participant 100".
std::string Gradebook::id_in(const Row& row) const {
    const std::string& cell = row[id_column_].text;
    const std::size_t start = cell.find_last_not_of(digits) + 1;
    return (start == 0) == (site_ == Site::Canvas) ? cell.substr(start) : "";
}

Expected<Gradebook> Gradebook::parse(std::string_view bytes) {
    Gradebook book;
    book.bytes_ =
        text::detect_encoding(bytes) == text::Encoding::Utf8 ? std::string(bytes) : text::decode(bytes);
    const std::string_view headings =
        std::string_view(book.bytes_).substr(0, book.bytes_.find_first_of("\r\n"));
    book.split(headings.empty() ? ','
                                : headings[std::min(headings.find_first_of(",;\t"), headings.size() - 1)]);
    if (!book.rows_.empty()) book.find_canvas_columns();
    if (book.site_ == Site::None) book.find_moodle_column();
    if (book.columns_.empty())
        return refuse("it is neither Moodle's grading worksheet nor Canvas's gradebook export as CSV, or has "
                      "no assignment that is marked in points");
    return book;
}

std::vector<std::string> Gradebook::columns() const {
    std::vector<std::string> headings(columns_.size());
    std::ranges::transform(columns_, headings.begin(), [this](const Column& column) {
        return text::printable(rows_[0][column.index].text);
    });
    return headings;
}

Expected<std::size_t> Gradebook::find_column(std::string_view wanted, std::string_view game) const {
    const std::vector<std::string> headings = columns();
    std::vector<std::size_t> named;
    std::vector<std::size_t> empty;
    for (std::size_t column = 0; column < headings.size(); ++column) {
        const auto has_mark = [&](const Row& row) {
            return !id_in(row).empty() && hundredths_in(row[columns_[column].index].text);
        };
        if (text::lower(headings[column]).contains(text::lower(wanted.empty() ? game : wanted)))
            named.push_back(column);
        if (std::ranges::none_of(rows_, has_mark)) empty.push_back(column);
    }
    if (named.size() == 1) return named.front();
    if (wanted.empty() && headings.size() == 1) return 0;
    if (wanted.empty() && named.empty() && empty.size() == 1) return empty.front();
    return refuse("it is not clear which of these columns is meant: " + text::joined(headings, "; "));
}

void Gradebook::note_lateness(std::span<Marked> all) const {
    const auto status = std::ranges::find(rows_.front(), "Status", &Cell::text);
    if (site_ != Site::Moodle || status == rows_.front().end()) return;
    std::map<std::string, bool> is_late;
    for (const Row& row : rows_)
        is_late[id_in(row)] =
            std::ranges::contains(text::split(row[status - rows_.front().begin()].text), "late");
    for (Marked& one : all)
        if (one.student.site == site_ && !one.student.id.empty() && is_late.contains(one.student.id))
            one.student.late = is_late[one.student.id];
}

Gradebook::Filled Gradebook::fill(std::size_t column, std::span<const Marked> all) const {
    const auto& [index, most] = columns_.at(column);
    std::multimap<std::string, const Marked*> waiting;
    for (const Marked& one : all) waiting.emplace(one.student.site == site_ ? one.student.id : "", &one);

    Filled filled;
    std::map<std::string_view, std::vector<std::string>> lists;
    std::size_t copied = 0;
    int marks = 0;
    for (const Row& row : rows_ | std::views::drop(1)) {
        const std::string id = id_in(row);
        if (id.empty()) continue;
        const std::string name =
            site_ == Site::Moodle ? row[1].text : row[0].text + (id_column_ > 1 ? ", " + row[1].text : "");
        const Cell& cell = row[index];
        const Marked* const found = waiting.count(id) == 1 ? waiting.find(id)->second : nullptr;
        if (found == nullptr) {
            lists[waiting.contains(id) ? "Handed in more than once, so left as they were"
                                       : "In the gradebook, with nothing handed in"]
                .push_back(name);
        } else if (!found->mark()) {
            lists["Incomplete, so mark by hand"].push_back(name);
        } else if (!text::is_one_of(cell.text, {"", "-"}) && !hundredths_in(cell.text)) {
            lists["Left as they were"].push_back(text::format("{} ({})", name, cell.text));
        } else {
            const long long points = ((*hundredths_in(most) * *found->mark()) + 50) / 100;
            const bool has_comma = most.size() > 3 ? most[most.size() - 3] == ',' : separator_ == ';';
            const std::string written =
                text::format("{}{}{:02}", points / 100, has_comma ? ',' : '.', points % 100);
            if (hundredths_in(cell.text).value_or(points) != points)
                lists["Changed"].push_back(text::format("{} (from {} to {})", name, cell.text, written));
            filled.sheet.append(bytes_, copied, cell.start - copied)
                .append(written.contains(separator_) ? '"' + written + '"' : written);
            copied = cell.start + cell.size;
            ++marks;
        }
        waiting.erase(id);
    }
    filled.sheet.append(bytes_, copied);
    for (const auto& [id, one] : waiting) lists["Handed in, but not in the gradebook"].push_back(one->name());
    filled.notes = {text::format("Filled in {} under \"{}\", out of {}.", text::counted(marks, "mark"),
                                 columns().at(column), most)};
    for (const auto& [words, names] : lists) filled.notes.push_back(list_after(words, names));
    return filled;
}

} // namespace glassbox::marking
