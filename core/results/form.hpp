// The table that a form exports: a row of questions, and then a row for each person.
#pragma once

#include "support/archive.hpp"
#include "support/csv.hpp"

#include <optional>

namespace glassbox::results {

using Cells = std::vector<text::Cell>;

/// It has no empty rows.
struct Form {
    Cells header; ///< Empty if there is none.
    std::vector<Cells> rows;
};

/// Empty for text that is no such table. A `.csv` or `.tsv` file needs less evidence than other text.
[[nodiscard]] std::optional<Form> read_form(std::string_view decoded, bool is_named_as_table);

/// One for each sheet of an .xlsx file, whose `parts` these are. A cell's line is the number of its row.
[[nodiscard]] Expected<std::vector<Form>> read_workbook(const packing::Entries& parts, std::size_t max_text);

/// Each choice is one column, or those of a first and a last name.
using NameColumns = std::vector<std::vector<std::size_t>>;

/// The columns whose titles plainly ask for the person's own name or address, the best first.
[[nodiscard]] NameColumns name_columns(const Cells& header);

/// The first choice that this row has filled in.
[[nodiscard]] std::string name_in(const Cells& row, const NameColumns& choices);

} // namespace glassbox::results
