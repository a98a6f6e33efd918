#include "results/results.hpp"

#include "records/record.hpp"
#include "support/csv.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace glassbox::results {
namespace {

// The table that a form exports has a row of questions, and then a row for each person.

struct Response {
    std::string name; ///< Or an e-mail address, or empty, where the form does not ask for a name.
    std::vector<text::Cell> answers;
};

using Cells = std::vector<text::Cell>;

/// "game=" alone is not enough, because a form's question may show how a record starts.
bool mentions_record(std::string_view text) {
    const std::string lowered = text::lower(text);
    return lowered.contains("game") && text::mentions(lowered, {"=", "%3d"}) &&
           text::mentions(lowered, {"seed", "puzzle", "moves"});
}

bool holds_record(const text::Cell& cell) {
    return mentions_record(cell.text);
}

/// The separator that the lines before the first record use, if they have one.
std::optional<char> separator_of(std::string_view decoded) {
    std::string_view rest = decoded;
    for (std::string_view ahead = rest; !ahead.empty() && !mentions_record(text::take_line(ahead));)
        rest = ahead;
    const std::string_view top = decoded.substr(0, decoded.size() - rest.size());
    if (top.contains('\t')) return '\t';
    if (std::ranges::count(top, ';') > std::ranges::count(top, ',')) return ';';
    return top.contains(',') ? std::optional(',') : std::nullopt;
}

/// The sets of columns that may say who answered, the best first: first and last name, a name, an address.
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

/// In a table that was typed by hand, the commas of a record may have split it into several cells.
void rejoin_record(Cells& row, std::size_t width, char separator) {
    const auto record = std::ranges::find_if(row, holds_record);
    if (row.size() <= width || record == row.end() || record->was_quoted) return;
    const auto end =
        record + 1 + std::min(static_cast<std::ptrdiff_t>(row.size() - width), row.end() - record - 1);
    for (auto piece = record + 1; piece != end; ++piece) record->text += separator + piece->text;
    row.erase(record + 1, end);
}

/// The widest row above the first record, since a title may stand above the header. Null if there is none.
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

/// Empty for text that is no such table. A `.csv` or `.tsv` file needs less evidence than other text.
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

} // namespace

void Collector::add(const Source& source, Progress& progress) {
    const files::Path path = source.name;
    const std::string extension = text::lower(path.extension().string());
    const std::string shown = files::display(path);
    const HandIn common{
        .name = clean_name(text::decode(path.stem().string())), .file = source.name, .line = 1};
    const std::size_t before = results_.entries.size();
    std::string decoded = text::decode(source.bytes);

    std::vector<std::string> empty_rows;
    const bool is_table = extension == ".csv" || extension == ".tsv";
    if (const std::optional<std::vector<Response>> form = read_form(decoded, is_table)) {
        for (const Response& response : *form) {
            HandIn person = common;
            if (!response.name.empty()) person.name = response.name;
            bool has_record = false;
            for (const text::Cell& answer : response.answers) {
                person.line = answer.line;
                has_record |= add_records(answer.text, person, progress);
            }
            if (!has_record)
                empty_rows.push_back(text::format("{}, line {}: no record from {}", shown,
                                                  response.answers.front().line, text::quote(person.name)));
        }
    } else {
        add_records(std::move(decoded), common, progress);
    }

    const std::span<HandIn> added = std::span(results_.entries).subspan(before);
    std::ranges::stable_sort(added, {}, &HandIn::line); // Links are found before the other records.
    if (!added.empty()) {
        if (!text::is_unicode(source.bytes))
            results_.warnings.push_back(text::format("{} is not UTF-8: save it as {}UTF-8", shown,
                                                     extension == ".csv" ? "CSV " : ""));
        std::ranges::move(empty_rows, std::back_inserter(results_.warnings));
    } else if (extension == ".glassbox") {
        const RecordOrError alone = read_record(source.bytes, tutors_.kinds());
        results_.entries.push_back(common);
        results_.entries.back().problem = alone ? "it holds no record" : alone.error().cause.message;
    } else {
        results_.warnings.push_back(shown + " holds no record");
    }
}

bool Collector::add_records(std::string decoded, const HandIn& common, Progress& progress) {
    if (decoded.find_first_of("=#") == std::string::npos) return false;
    const std::size_t before = results_.entries.size();
    read_records(std::move(decoded), common.line, tutors_.kinds(), [&](PlacedRecord placed) {
        HandIn& entry = results_.entries.emplace_back(common);
        const RecordOrError& read = placed.record;
        entry.line = placed.line;
        if (const std::string& name = read ? read->metadata.name : read.error().name; !name.empty())
            entry.name = name;
        entry.assisted = read ? read->metadata.assisted : read.error().assisted;
        if (!read)
            entry.problem = read.error().false_claim ? read.error().summary : read.error().cause.message;

        if (Timeline* game = read ? read->timeline.get() : read.error().as_far_as_read.get()) {
            entry.kind = &game->kind();
            entry.seed = game->seed();
            if (read || read.error().false_claim) describe_game(entry, *game, progress);
        }
        return !progress.cancelled();
    });
    return results_.entries.size() > before;
}

void Collector::describe_game(HandIn& entry, Timeline& game, Progress& progress) {
    const Tutor& tutor = tutors_.of(game.kind());
    entry.end = game.game_progress();
    entry.assisted = entry.assisted || game.origin() == Origin::Hand;
    entry.record = write_record(game, {.assisted = entry.assisted, .name = entry.name});

    ParFinder& find_par = par_finders_[&game.kind()];
    if (!find_par) find_par = tutor.par_finder();
    if (const Expected<GameProgress> par = find_par(game, progress); par && par->result == Result::Won)
        entry.par = par->turns;

    game.seek(1);
    if (entry.end->turns > 0) entry.first_move = tutor.name_of_move(game);
}

Expected<std::vector<files::Path>> files_in(const files::Path& path) {
    namespace fs = std::filesystem;
    constexpr std::size_t most_files = 100'000;
    std::error_code error;
    if (!fs::is_directory(path, error)) return std::vector{path};
    std::vector<files::Path> found;
    for (fs::recursive_directory_iterator entry(path, fs::directory_options::skip_permission_denied, error);
         !error && entry != fs::recursive_directory_iterator(); entry.increment(error)) {
        std::error_code ignored;
        if (entry->path().filename().string().starts_with('.')) {
            entry.disable_recursion_pending();
        } else if (entry->is_regular_file(ignored)) {
            found.push_back(entry->path());
        }
        if (found.size() > most_files) return files::cannot("read", path, "it holds over 100,000 files");
    }
    if (error) return files::cannot("read", path, error.message());
    std::ranges::sort(found);
    return found;
}

Summary summarise(std::span<const HandIn> entries, const GameKind& kind) {
    Summary summary;
    std::map<std::string_view, int> games_by_first_move;
    for (const HandIn& entry : entries) {
        if (entry.kind != &kind || !entry.verified()) continue;
        ++summary.played;
        if (entry.assisted) ++summary.assisted;
        if (!entry.first_move.empty()) ++games_by_first_move[entry.first_move];
        if (entry.end->result != Result::Won) continue;
        ++summary.won;
        ++summary.wins_by_turns[entry.end->turns];
        if (!entry.par || entry.end->turns <= *entry.par) ++summary.made_par;
    }
    for (const auto& [move, games] : games_by_first_move)
        summary.first_moves.push_back({std::string(move), games});
    std::ranges::stable_sort(summary.first_moves, std::greater{}, &FirstMove::games);
    constexpr std::size_t most_moves = 5;
    summary.first_moves.resize(std::min(summary.first_moves.size(), most_moves));
    return summary;
}

std::string describe(const Summary& summary) {
    return text::format("{}: {} won, {} at par or better, {} assisted", text::counted(summary.played, "game"),
                        summary.won, summary.made_par, summary.assisted);
}

std::string describe(std::span<const FirstMove> moves) {
    std::string listed;
    for (const FirstMove& first : moves)
        listed += text::format("{}{} ({})", listed.empty() ? "" : ", ", first.move, first.games);
    return listed;
}

std::string against_par(const HandIn& entry) {
    if (!entry.par || entry.end->result != Result::Won) return {};
    const int over = entry.end->turns - *entry.par;
    return (over > 0 ? "+" : "") + std::to_string(over);
}

std::string to_csv(std::span<const HandIn> entries) {
    std::vector<text::Row> rows{
        {"name", "file", "game", "seed", "result", "turns", "par", "assisted", "verified", "problem"}};
    for (const HandIn& entry : entries)
        rows.push_back({entry.name, entry.file, std::string(entry.kind != nullptr ? entry.kind->name : ""),
                        entry.seed ? std::to_string(*entry.seed) : "",
                        std::string(entry.end ? to_string(entry.end->result) : ""),
                        entry.end ? std::to_string(entry.end->turns) : "",
                        entry.par ? std::to_string(*entry.par) : "", text::yes_or_no(entry.assisted),
                        text::yes_or_no(entry.verified()), entry.problem});
    return text::to_csv(rows);
}

} // namespace glassbox::results
