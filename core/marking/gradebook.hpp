// A course site's own sheet of marks: Moodle's grading worksheet, or Canvas's gradebook export.
#pragma once

#include "marking/report.hpp"

namespace glassbox::marking {

inline constexpr std::size_t max_gradebook_bytes = 8 * files::mebibyte;

class Gradebook {
public:
    [[nodiscard]] static Expected<Gradebook> parse(std::string_view bytes);

    /// The headings of the columns that take marks. Moodle's sheet has one.
    [[nodiscard]] std::vector<std::string> columns() const;
    /// The column whose heading has `wanted` in it. With none given: the only one, or else the only one that
    /// names the game, or else the only one that is still empty.
    [[nodiscard]] Expected<std::size_t> find_column(std::string_view wanted, std::string_view game) const;

    /// Moodle says who was late only here.
    void note_lateness(std::span<Marked> all) const;

    struct Filled {
        std::string sheet;              ///< Every other byte is as it was.
        std::vector<std::string> notes; ///< What was done, and who is missing on either side. Safe to print.
    };

    [[nodiscard]] Filled fill(std::size_t column, std::span<const Marked> all) const;

private:
    struct Cell {
        std::size_t start = 0;
        std::size_t size = 0;
        std::string text;
    };
    using Row = std::vector<Cell>;

    struct Column {
        std::size_t index = 0;
        std::string most; ///< The points for a mark of 100, as the sheet writes numbers.
    };

    void split(char separator);
    void find_canvas_columns();
    void find_moodle_column();
    [[nodiscard]] std::string id_in(const Row& row) const;

    std::string bytes_;
    char separator_ = ',';
    std::vector<Row> rows_; ///< Each is at least as long as the first, which has the headings.
    Site site_ = Site::None;
    std::size_t id_column_ = 0;
    std::vector<Column> columns_;
};

} // namespace glassbox::marking
