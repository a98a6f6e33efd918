#include "results/form.hpp"

#include "records/record.hpp"
#include "records/word.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <pugixml.hpp>

#include <algorithm>

namespace glassbox::results {
namespace {

// Finding the header.

/// "game=" alone is not enough, because a form's question may show how a record starts.
bool mentions_record(std::string_view text) {
    if (!find_words(text).empty()) return true;
    const std::string lowered = text::lower(text);
    return lowered.contains("game") && text::mentions(lowered, {"=", "%3d"}) &&
           text::mentions(lowered, {"seed", "puzzle", "moves"});
}

bool holds_record(const text::Cell& cell) {
    return mentions_record(cell.text);
}

bool has_record(const Cells& row) {
    return std::ranges::any_of(row, holds_record);
}

bool is_blank(const text::Cell& cell) {
    return text::trim(cell.text).empty();
}

enum class Title { Other, Name, FirstName, LastName, Person, Address };

/// Every word must be known, so "Your full name" is a name, and "Course name" and "Student ID" are not.
Title kind_of_title(std::string_view written) {
    const std::string title = text::lower(written);
    const std::vector<std::string_view> words = text::split(title, " \t\n-_.,:;?!*/()'&0123456789");
    std::size_t known = 0;
    const auto has = [&](text::Phrases choices) {
        const auto count = std::ranges::count_if(
            words, [&](std::string_view word) { return text::is_one_of(word, choices); });
        known += static_cast<std::size_t>(count);
        return count > 0;
    };
    const bool name = has({"name", "names", "fullname", "nombre", "nom", "nome", "naam", "namn", "navn",
                           "nimi", "姓名", "名前", "氏名", "이름"});
    const bool first =
        has({"first", "given", "forename", "firstname", "vorname", "vor", "prénom", "voornaam", "imię"});
    const bool last = has({"last", "family", "surname", "lastname", "nachname", "apellido", "apellidos",
                           "cognome", "sobrenome", "achternaam", "nazwisko"});
    const bool person = has({"student", "pupil", "author"});
    const bool address = has({"email", "mail", "correo", "courriel", "user", "username"});
    has({"your",   "full",       "preferred", "what",    "is",       "s",         "please", "enter",
         "type",   "write",      "here",      "and",     "of",       "the",       "e",      "address",
         "school", "university", "y",         "tu",      "completo", "dirección", "de",     "electrónico",
         "et",     "votre",      "complet",   "adresse", "und",      "dein",      "ihr",    "i"});
    if (known < words.size() || (!address && !person && text::mentions(title, {"school", "university"})))
        return Title::Other;
    if (address) return Title::Address;
    if (first != last) return first ? Title::FirstName : Title::LastName;
    if (name || first) return Title::Name;
    return person && words.size() == 1 ? Title::Person : Title::Other;
}

/// A title may stand above the header, and a question in it may show a whole record as an example.
Form split_at_header(std::vector<Cells> rows) {
    auto end = std::ranges::find_if(rows, has_record);
    const auto has_names = [](const Cells& row) { return !name_columns(row).empty(); };
    // A row of answers may look like a header too, as "Student 1" does. Then so does the next.
    if (rows.end() - end > 1 && has_names(*end) && !has_names(end[1]) &&
        std::none_of(rows.begin(), end, has_names))
        ++end;
    if (end == rows.begin()) return {.rows = std::move(rows)};
    const auto header = std::ranges::max_element(rows.begin(), end, {}, [&](const Cells& row) {
        return std::pair(std::ssize(row) - std::ranges::count_if(row, is_blank), has_names(row));
    });
    Form form{.header = std::move(*header)};
    rows.erase(rows.begin(), header + 1);
    form.rows = std::move(rows);
    return form;
}

// Reading CSV.

/// The separator that the lines before the first record use, or else what stands before that record.
std::optional<char> separator_of(std::string_view decoded, bool is_named_as_table) {
    std::string_view rest = decoded;
    for (std::string_view ahead = rest; !ahead.empty() && !mentions_record(text::take_line(ahead));)
        rest = ahead;
    std::string_view top = decoded.substr(0, decoded.size() - rest.size());
    if (top.empty() && is_named_as_table) top = decoded.substr(0, decoded.find_first_of("=\n"));
    if (top.contains('\t')) return '\t';
    if (std::ranges::count(top, ';') > std::ranges::count(top, ',')) return ';';
    return top.contains(',') || is_named_as_table ? std::optional(',') : std::nullopt;
}

/// In a table that was typed by hand, the commas of a record may have split it into several cells.
void rejoin_record(Cells& row, std::size_t width, char separator) {
    if (row.size() <= width) return;
    const auto record = std::ranges::find_if(row, holds_record);
    if (record == row.end() || record->was_quoted) return;
    const auto end =
        record + 1 + std::min(static_cast<std::ptrdiff_t>(row.size() - width), row.end() - record - 1);
    for (auto piece = record + 1; piece != end; ++piece) record->text += separator + piece->text;
    row.erase(record + 1, end);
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

// Reading .xlsx.

std::string_view local_name(pugi::xml_node node) {
    const std::string_view name = node.name();
    return name.substr(name.find(':') + 1);
}

/// The text of a cell or a shared string, which may be in runs of several styles.
std::string text_of(pugi::xml_node element) {
    std::string all;
    const auto add = [&](pugi::xml_node parent, std::string_view wanted) {
        for (const pugi::xml_node child : parent)
            if (local_name(child) == wanted) all += child.child_value();
    };
    add(element, "t");
    add(element, "v");
    for (const pugi::xml_node child : element)
        if (local_name(child) == "r") add(child, "t");
    return text::decode(text::replace_all(all, "_x000D_", ""));
}

/// Parses each element of this name by itself, so that a million empty rows never become one tree.
Expected<void> for_each_element(const packing::Entry& part, std::string_view name,
                                const std::function<void(pugi::xml_node)>& take) {
    const Expected<std::string> bytes = part.read();
    if (!bytes) return std::unexpected(bytes.error());
    const std::string_view xml = *bytes;
    // Some programs write every name with a prefix, as in <x:row>. The last tag shows it.
    const std::string_view last_tag = xml.substr(std::min(xml.rfind("</") + 2, xml.size()));
    const std::string tag = std::string(last_tag.substr(0, last_tag.find(':') + 1)).append(name);
    const std::string opening = '<' + tag;
    const std::string closing = "</" + tag + '>';
    pugi::xml_document document;
    for (std::size_t start = 0; (start = xml.find(opening, start)) != std::string_view::npos;) {
        std::size_t end = xml.find('>', start);
        const bool is_wanted = end != std::string_view::npos && !text::is_letter(xml[start + opening.size()]);
        if (is_wanted && xml[end - 1] != '/')
            end = std::min(xml.find(closing, end), xml.size()) + closing.size() - 1;
        if (end >= xml.size() ||
            (is_wanted && !document.load_buffer(&xml[start], end + 1 - start,
                                                pugi::parse_default | pugi::parse_ws_pcdata_single)))
            return refuse(text::quote(part.name) + " in it is damaged");
        if (is_wanted) take(document.first_child());
        start = end;
    }
    return {};
}

Cells read_row(pugi::xml_node row, int line, std::span<const std::string> shared, std::size_t& room) {
    constexpr std::size_t widest_gap = 256; // A stray cell at the far right must not cost 16,000 others.
    Cells cells;
    std::size_t column = 0;
    for (const pugi::xml_node cell : row) {
        std::size_t named = 0;
        for (const char c : std::string_view(cell.attribute("r").value()))
            if (c >= 'A' && c <= 'Z') named = (named * 26) + static_cast<std::size_t>(c - 'A' + 1);
        column = named > 0 ? named : column + 1;
        std::string value = text_of(cell);
        for (const pugi::xml_node child : cell)
            if (local_name(child) == "is") value = text_of(child);
        if (std::string_view(cell.attribute("t").value()) == "s") {
            const std::size_t index =
                text::parse_number<std::size_t>("", value, 0, shared.size()).value_or(shared.size());
            value = index < shared.size() ? shared[index] : "";
        }
        if (text::trim(value).empty() || room == 0) continue;
        const std::size_t before = cells.size();
        cells.resize(std::max(before + 1, std::min(column, widest_gap)), {.line = line});
        room -= std::min(room, value.size() + ((cells.size() - before) * sizeof(text::Cell)));
        cells.back().text = std::move(value);
    }
    return cells;
}

} // namespace

std::optional<Form> read_form(std::string_view decoded, bool is_named_as_table) {
    const std::optional<char> separator = separator_of(decoded, is_named_as_table);
    if (!separator) return std::nullopt;
    std::vector<Cells> rows;
    text::read_csv(decoded, *separator, [&](Cells& row) {
        if (!std::ranges::all_of(row, is_blank)) rows.push_back(std::move(row));
    });
    if (rows.empty()) return std::nullopt;

    Form form = split_at_header(std::move(rows));
    const std::size_t width = form.header.empty() ? form.rows.front().size() : form.header.size();
    const auto is_lone_record = [](const Cells& row) { return row.size() == 1 && holds_record(row.front()); };
    const bool is_even = 2 * std::ranges::count(form.rows, width, &Cells::size) >= std::ssize(form.rows) &&
                         std::ranges::none_of(form.rows, is_lone_record);
    const bool is_safe = separator != ',' || std::ranges::none_of(form.rows, may_cut_moves);
    // Cells that were copied from a spreadsheet have tabs between them.
    const bool was_copied = separator == '\t' && std::ranges::any_of(form.rows, has_record);
    const bool looks_like_one = is_named_as_table ? !form.header.empty()
                                                  : is_safe && !form.rows.empty() &&
                                                        (was_copied || !name_columns(form.header).empty());
    if (!looks_like_one && std::ranges::none_of(form.rows, quotes_record)) return std::nullopt;
    if (!is_named_as_table && !is_even) return std::nullopt;
    for (Cells& row : form.rows) rejoin_record(row, width, *separator);
    return form;
}

Expected<std::vector<Form>> read_workbook(const packing::Entries& parts, std::size_t max_text) {
    std::vector<std::string> shared;
    std::vector<Form> forms;
    std::size_t room = max_text;
    // The parts are in order of name, so the shared strings come before the sheets.
    for (const packing::Entry& part : parts) {
        const std::string name = text::lower(part.name);
        std::vector<Cells> rows;
        int line = 0;
        Expected<void> read;
        if (name == "xl/sharedstrings.xml")
            read = for_each_element(part, "si", [&](pugi::xml_node item) {
                if (room > 0)
                    room -= std::min(room, shared.emplace_back(text_of(item)).size() + sizeof(std::string));
            });
        if (name.starts_with("xl/worksheets/") && name.ends_with(".xml"))
            read = for_each_element(part, "row", [&](pugi::xml_node row) {
                constexpr int last_row = 1 << 20;
                line = std::clamp(row.attribute("r").as_int(line + 1), 1, last_row);
                if (Cells cells = read_row(row, line, shared, room); !cells.empty())
                    rows.push_back(std::move(cells));
            });
        if (!read) return std::unexpected(read.error());
        if (room == 0) return refuse(text::format("its cells take over {} MiB", max_text / files::mebibyte));
        if (!rows.empty()) forms.push_back(split_at_header(std::move(rows)));
    }
    return forms;
}

NameColumns name_columns(const Cells& header) {
    std::vector<Title> titles(header.size());
    std::ranges::transform(header, titles.begin(), kind_of_title, &text::Cell::text);
    const auto column_of = [&](Title title) {
        return static_cast<std::size_t>(std::ranges::find(titles, title) - titles.begin());
    };
    NameColumns choices;
    // Beside "Surname", "Name" is the first name. Beside "Prénom", "Nom" is the last.
    for (const auto& [first, last] :
         {std::pair(Title::FirstName, Title::LastName), std::pair(Title::Name, Title::LastName),
          std::pair(Title::FirstName, Title::Name)})
        if (column_of(first) < titles.size() && column_of(last) < titles.size())
            choices.push_back({column_of(first), column_of(last)});
    for (const Title title : {Title::Name, Title::Person, Title::Address, Title::FirstName, Title::LastName})
        for (std::size_t column = 0; column < titles.size(); ++column)
            if (titles[column] == title) choices.push_back({column});
    return choices;
}

std::string name_in(const Cells& row, const NameColumns& choices) {
    for (const std::vector<std::size_t>& columns : choices) {
        std::string name;
        std::size_t filled = 0;
        for (const std::size_t column : columns) {
            // Microsoft Forms says "anonymous" in its own columns, and the teacher's question follows.
            if (column >= row.size() || is_blank(row[column]) || row[column].text == "anonymous" ||
                holds_record(row[column]))
                continue;
            name += ' ' + row[column].text;
            ++filled;
        }
        if (filled == columns.size()) return clean_name(name);
    }
    return {};
}

} // namespace glassbox::results
