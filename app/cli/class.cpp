#include "cli/commands.hpp"
#include "cli/json.hpp"
#include "cli/options.hpp"
#include "records/link.hpp"
#include "results/results.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace glassbox::cli {
namespace {

using results::HandIn;

Json to_json(const HandIn& entry) {
    return {{"name", entry.name},
            {"file", entry.file},
            {"game", entry.kind != nullptr ? Json(entry.kind->name) : nullptr},
            {"seed", entry.seed ? Json(*entry.seed) : nullptr},
            {"result", entry.end ? Json(to_string(entry.end->result)) : nullptr},
            {"turns", entry.end ? Json(entry.end->turns) : nullptr},
            {"par", entry.par ? Json(*entry.par) : nullptr},
            {"assisted", entry.assisted},
            {"verified", entry.verified()},
            {"problem", entry.verified() ? nullptr : Json(entry.problem)},
            {"line", entry.line},
            {"first_move", entry.first_move.empty() ? nullptr : Json(entry.first_move)},
            {"homework", entry.homework.empty() ? nullptr : Json(entry.homework)},
            {"counted", entry.counted()},
            {"note", entry.counted() ? nullptr : Json(entry.note)},
            {"sender", entry.sender.empty() ? nullptr : Json(entry.sender)}};
}

void print_table(std::span<const HandIn> entries, const text::Printer& printer) {
    constexpr std::size_t widest = 30;
    std::size_t width = 4;
    for (const HandIn& entry : entries) width = std::clamp(entry.name.size(), width, widest);
    const auto row = [&](const auto&... cells) {
        return text::format(
            "{1:<{0}}  {2:<10}  {3:>10}  {4:<7}  {5:>5}  {6:>3}  {7:<4}  {8:<8}  {9:<8}  {10}", width,
            cells...);
    };
    printer.say(printer.inked(
        row("Name", "Game", "Seed", "Result", "Turns", "Par", "", "Assisted", "Homework", "Verified"),
        text::Ink::Bold));
    for (const HandIn& entry : entries) {
        std::string verdict =
            entry.verified()
                ? "yes" + (entry.counted() ? "" : ", but not counted: " + entry.note)
                : printer.inked(text::format("no: {}, {}", files::display(entry.file), entry.problem),
                                text::Ink::Red);
        if (!entry.other_name().empty()) verdict += "; sent by " + entry.other_name();
        printer.say(row(
            text::printable(entry.name, widest - 3), entry.kind != nullptr ? entry.kind->title : "",
            entry.seed ? std::to_string(*entry.seed) : "", entry.end ? to_string(entry.end->result) : "",
            entry.end ? std::to_string(entry.end->turns) : "", entry.par ? std::to_string(*entry.par) : "",
            results::against_par(entry), text::yes_or_no(entry.assisted), entry.homework, verdict));
    }
}

void print_summary(const results::Summary& summary, const text::Printer& printer) {
    printer.say();
    printer.say(printer.inked(text::format("{} ({}), {}", summary.title, summary.homework, describe(summary)),
                              text::Ink::Bold));
    constexpr int longest_bar = 40;
    int most = longest_bar;
    for (const auto& [turns, wins] : summary.wins_by_turns) most = std::max(most, wins);
    for (const auto& [turns, wins] : summary.wins_by_turns)
        printer.say(text::format("  won in {:>3}  {} {}", turns,
                                 std::string(std::max(wins * longest_bar / most, 1), '*'), wins));
    printer.say("  Commonest first moves: " + results::describe(summary.first_moves));
}

/// Says whether all could be read.
bool collect(results::Collector& collector, const std::string& operand, const Terminal& terminal) {
    Progress progress;
    if (has_link(operand) && files::size_of(operand) == 0) {
        collector.add({"link", operand}, progress);
        return true;
    }
    const Expected<std::vector<files::Path>> paths = results::files_in(operand);
    if (!paths) terminal.warn(paths.error().message);
    bool is_whole = paths.has_value();
    for (const files::Path& path : paths.value_or(std::vector<files::Path>{})) {
        if (Expected<std::string> bytes = terminal.read(path.string(), results::max_source_bytes)) {
            collector.add({path.string(), *std::move(bytes)}, progress);
        } else {
            terminal.warn(bytes.error().message);
            is_whole = false;
        }
    }
    return is_whole;
}

/// The label of the game that was set, or nothing. Its record may be typed out, or be in a file.
Expected<std::string> read_homework(const Tutors& tutors, const Arguments& arguments,
                                    const Terminal& terminal) {
    const std::optional<std::string> given = arguments.value("homework");
    if (!given) return "";
    const bool is_typed = (given->contains('=') || has_link(*given)) && files::size_of(*given) == 0;
    const Expected<std::string> bytes = is_typed ? *given : terminal.read(*given);
    if (!bytes) return refuse("--homework: " + bytes.error().message);
    const RecordOrError record = read_record(*bytes, tutors.kinds());
    if (!record) return refuse("--homework: " + record.error().cause.message);
    return results::homework_of(*record->timeline);
}

Exit run_class(const Tutors& tutors, const Arguments& arguments, const Terminal& terminal) {
    if (arguments.has("json") && arguments.has("csv"))
        return terminal.fail({"give --json or --csv, not both"});
    const Expected<std::string> homework = read_homework(tutors, arguments, terminal);
    if (!homework) return terminal.fail(homework.error());
    const std::string column = clean_name(text::decode(arguments.value("name-column").value_or("")));
    results::Collector collector(tutors, column);
    bool is_whole = true;
    for (const std::string& operand : arguments.operands) is_whole &= collect(collector, operand, terminal);
    auto [entries, warnings, columns, was_unpacked] = collector.take();
    if (!column.empty() && !std::ranges::contains(columns, text::lower(column), [](const std::string& title) {
            return text::lower(title);
        }))
        return terminal.fail(
            {text::format("no form has a column {}{}", text::quote(column),
                          columns.empty() ? "" : "; there are: " + text::joined(columns, ", "))});
    if (!homework->empty()) results::count(entries, *homework);

    if (arguments.has("json")) {
        Json games = Json::array();
        for (const HandIn& entry : entries) games.push_back(to_json(entry));
        print_json(terminal.out, {{"games", std::move(games)}, {"warnings", warnings}});
    } else if (arguments.has("csv")) {
        terminal.out << results::to_csv(entries);
    } else if (!entries.empty()) {
        print_table(entries, terminal.printer());
        for (const results::Summary& summary : results::summarise(entries))
            print_summary(summary, terminal.printer());
    }
    for (const std::string& warning : warnings) terminal.warn(warning);
    if (entries.empty()) return terminal.fail({"no record was found"});
    if (!is_whole || !was_unpacked) return Exit::BadInput;
    return std::ranges::all_of(entries, &HandIn::verified) ? Exit::Done : Exit::CheckFailed;
}

} // namespace

Command class_command(const Tutors& tutors) {
    return {.name = "class",
            .summary = "Makes one table of every record in some files",
            .operand =
                {Arity::OneOrMore, "FILE",
                 "a record, a saved chat, a form's CSV or .xlsx, a folder, a zip, or - for standard input"},
            .options = joined({common_options({"json"}),
                               {{"csv", "", "Print a table for a spreadsheet"},
                                {"homework", "RECORD", "Count only this game: a record, a link or a file"},
                                {"name-column", "TITLE", "The form's column that says who answered"}}}),
            .examples = {"glassbox class homework/",
                         "glassbox class responses.csv chat.txt --csv > results.csv",
                         "glassbox class responses.xlsx --homework puzzle.txt"},
            .run = std::bind_front(run_class, tutors)};
}

} // namespace glassbox::cli
