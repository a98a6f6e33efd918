#include "replay/results/results.hpp"

#include "replay/records/name.hpp"
#include "replay/results/form.hpp"
#include "support/text/decode.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"

namespace glassbox::results {

void Collector::add(const Source& source, Progress& progress) {
    const files::Path path = source.name;
    const std::string extension = text::lower(path.extension().string());
    const std::string shown = files::display(path);
    const Entry common{
        .name = replay::clean_name(text::decode(path.stem().string())), .file = source.name, .line = 1};
    const std::size_t before = results_.entries.size();
    std::string decoded = text::decode(source.bytes);

    std::vector<std::string> empty_rows;
    if (const auto form = read_form(decoded, extension == ".csv" || extension == ".tsv")) {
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

    const auto added = std::span(results_.entries).subspan(before);
    std::ranges::stable_sort(added, {}, &Entry::line); // Links are found before the other records.
    if (!added.empty()) {
        std::ranges::move(empty_rows, std::back_inserter(results_.warnings));
    } else if (extension == ".glassbox") {
        const auto alone = replay::read_record(source.bytes, tutors_.kinds());
        results_.entries.push_back(common);
        results_.entries.back().problem = alone ? "it holds no record" : alone.error().cause.message;
    } else {
        results_.warnings.push_back(shown + " holds no record");
    }
}

bool Collector::add_records(std::string decoded, const Entry& common, Progress& progress) {
    if (decoded.find_first_of("=#") == std::string::npos) return false;
    const std::size_t before = results_.entries.size();
    replay::read_records(std::move(decoded), common.line, tutors_.kinds(), [&](replay::PlacedRecord placed) {
        Entry& entry = results_.entries.emplace_back(common);
        auto& read = placed.record;
        entry.line = placed.line;
        if (const std::string& name = read ? read->remarks.name : read.error().name; !name.empty())
            entry.name = name;
        entry.assisted = read ? read->remarks.assisted : read.error().assisted;
        // The advice that follows the cause is for whoever edits a record.
        if (!read)
            entry.problem =
                read.error().cause.message.substr(0, read.error().cause.message.rfind("; to accept"));

        if (replay::Timeline* game = read ? read->timeline.get() : read.error().as_far_as_read.get()) {
            entry.kind = &game->kind();
            entry.seed = game->seed();
            if (read || read.error().false_claim) describe_game(entry, *game, progress);
        }
        return !progress.cancelled();
    });
    return results_.entries.size() > before;
}

void Collector::describe_game(Entry& entry, replay::Timeline& game, Progress& progress) {
    const replay::Tutor& tutor = tutors_.of(game.kind());
    entry.end = game.standing();
    entry.assisted = entry.assisted || game.origin() == replay::Origin::Hand;
    entry.record = replay::write_record(game, {.assisted = entry.assisted, .name = entry.name});

    replay::ParFinder& find_par = par_finders_[&game.kind()];
    if (!find_par) find_par = tutor.par_finder();
    if (const Expected<replay::Standing> par = find_par(game, progress); par && par->result == Result::Won)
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

} // namespace glassbox::results
