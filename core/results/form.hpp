// The table that a form exports: a row of questions, and then one row for each person.
#pragma once

#include "support/csv.hpp"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::results {

struct Response {
    std::string name; ///< Or the person's e-mail address, or empty, where the form does not ask for one.
    std::vector<text::Cell> answers;
};

/// Empty for text that is no such table. A `.csv` or `.tsv` file is believed more readily than other text.
[[nodiscard]] std::optional<std::vector<Response>> read_form(std::string_view decoded,
                                                             bool is_named_as_table);

} // namespace glassbox::results
