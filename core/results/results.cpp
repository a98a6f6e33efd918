#include "results/results.hpp"

#include "records/record.hpp"
#include "results/form.hpp"
#include "support/csv.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace glassbox::results {

void Collector::add(const Source& source, Progress& progress) {
    const files::Path path = source.name;
    const std::string extension = text::lower(path.extension().string());
    const std::string shown = files::display(path);
    const Entry common{
        .name = clean_name(text::decode(path.stem().string())), .file = source.name, .line = 1};
    const std::size_t before = results_.entries.size();
    std::string decoded = text::decode(source.bytes);

    std::vector<std::string> empty_rows;
    const bool is_table = extension == ".csv" || extension == ".tsv";
    if (const std::optional<std::vector<Response>> form = read_form(decoded, is_table)) {
        for (const Response& response : *form) {
            Entry person = common;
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

    const std::span<Entry> added = std::span(results_.entries).subspan(before);
    std::ranges::stable_sort(added, {}, &Entry::line); // Links are found before the other records.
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

bool Collector::add_records(std::string decoded, const Entry& common, Progress& progress) {
    if (decoded.find_first_of("=#") == std::string::npos) return false;
    const std::size_t before = results_.entries.size();
    read_records(std::move(decoded), common.line, tutors_.kinds(), [&](PlacedRecord placed) {
        Entry& entry = results_.entries.emplace_back(common);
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

void Collector::describe_game(Entry& entry, Timeline& game, Progress& progress) {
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

Summary summarise(std::span<const Entry> entries, const GameKind& kind) {
    Summary summary;
    std::map<std::string_view, int> games_by_first_move;
    for (const Entry& entry : entries) {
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

std::string against_par(const Entry& entry) {
    if (!entry.par || entry.end->result != Result::Won) return {};
    const int over = entry.end->turns - *entry.par;
    return (over > 0 ? "+" : "") + std::to_string(over);
}

std::string to_csv(std::span<const Entry> entries) {
    std::vector<text::Row> rows{
        {"name", "file", "game", "seed", "result", "turns", "par", "assisted", "verified", "problem"}};
    for (const Entry& entry : entries)
        rows.push_back({entry.name, entry.file, std::string(entry.kind != nullptr ? entry.kind->name : ""),
                        entry.seed ? std::to_string(*entry.seed) : "",
                        std::string(entry.end ? to_string(entry.end->result) : ""),
                        entry.end ? std::to_string(entry.end->turns) : "",
                        entry.par ? std::to_string(*entry.par) : "", text::yes_or_no(entry.assisted),
                        text::yes_or_no(entry.verified()), entry.problem});
    return text::to_csv(rows);
}

} // namespace glassbox::results
