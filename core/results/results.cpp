#include "results/results.hpp"

#include "records/word.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <set>

namespace glassbox::results {
namespace {

/// A student's own zip may lie in the course's.
constexpr int max_zip_depth = 3;

std::string extension_of(const files::Path& path) {
    return text::lower(path.extension().string());
}

bool is_hidden(const files::Path& path) {
    return std::ranges::any_of(path, [](const files::Path& part) {
        return (part.string().starts_with('.') && part != "." && part != "..") || part == "__MACOSX";
    });
}

/// Moodle starts the name of each folder or file with the student's, as in "Ada
/// Lovelace_100_assignsubmission_file".
std::string moodle_student(const files::Path& path) {
    for (const files::Path& part : path) {
        const std::string name = part.string();
        if (const std::size_t mark = name.find("_assignsubmission_"); mark != std::string::npos && mark > 0)
            return clean_name(text::decode(name.substr(0, name.rfind('_', mark - 1))));
    }
    return {};
}

/// What every record of this file starts as.
HandIn hand_in_from(const std::string& file) {
    const std::string student = moodle_student(file);
    return {.name = student.empty() ? clean_name(text::decode(files::Path(file).stem().string())) : student,
            .sender = student,
            .is_named = !student.empty(),
            .file = file,
            .line = 1};
}

/// Whether its file still has the name that Glassbox suggests, which is the game's and the seed's.
bool has_default_name(const HandIn& entry) {
    return entry.kind != nullptr &&
           files::Path(entry.file).filename().string().starts_with(text::format("{}-", entry.kind->name));
}

/// A folder is a student's if all its records come from one file, or from files with default names,
/// and another such folder lies beside it.
void name_after_folders(std::span<HandIn> entries) {
    std::map<files::Path, std::set<std::string_view>> own_names;
    for (const HandIn& entry : entries) {
        std::set<std::string_view>& names = own_names[files::Path(entry.file).parent_path()];
        if (!has_default_name(entry)) names.insert(entry.file);
    }
    std::erase_if(own_names, [](const auto& folder) {
        return folder.second.size() > 1 || !folder.first.has_filename();
    });
    std::map<files::Path, int> neighbours;
    for (const auto& [folder, names] : own_names) ++neighbours[folder.parent_path()];
    for (HandIn& entry : entries) {
        const files::Path folder = files::Path(entry.file).parent_path();
        // Google Forms adds the student's name to an upload's, as in "GAME-2930 - Ada Lovelace".
        if (const std::size_t dash = entry.name.find(" - ");
            !entry.is_named && has_default_name(entry) && dash != std::string::npos) {
            entry.name.erase(0, dash + 3);
            entry.is_named = true;
        }
        if (entry.is_named || !own_names.contains(folder) || neighbours[folder.parent_path()] < 2) continue;
        entry.name = clean_name(
            text::decode((extension_of(folder) == ".zip" ? folder.stem() : folder.filename()).string()));
    }
}

/// Excel may end a table with a million rows of separators, which need not be copied.
std::string_view without_empty_rows(std::string_view bytes) {
    if (text::detect_encoding(bytes) != text::Encoding::Utf8) return bytes;
    return bytes.substr(0, bytes.find('\n', bytes.find_last_not_of(",;\t\r\n")));
}

/// A course site keeps typed text as HTML, in which a plain record's quotes are entities and tags touch it.
std::string without_entities(std::string html) {
    for (const auto& [entity, plain] : {std::pair<std::string_view, std::string_view>("<", " <"),
                                        {"&quot;", "\""},
                                        {"&#x27;", "'"},
                                        {"&#39;", "'"},
                                        {"&#039;", "'"},
                                        {"&nbsp;", " "}})
        html = text::replace_all(html, entity, plain);
    return html;
}

/// Whether any file in the folder or the zip has one of these extensions.
bool holds_any(const packing::Entries& entries, text::Phrases extensions, int depth, std::uint64_t& room) {
    return std::ranges::any_of(entries, [&](const packing::Entry& entry) {
        if (is_hidden(entry.name)) return false;
        if (extension_of(entry.name) != ".zip") return text::is_one_of(extension_of(entry.name), extensions);
        if (depth == max_zip_depth || entry.size > room) return false;
        room -= entry.size;
        const packing::Entry zip = packing::entry_in_memory(entry.name, entry.read().value_or(""));
        return holds_any(packing::list_zip(zip).value_or(packing::Entries{}), extensions, depth + 1, room);
    });
}

bool holds_any(const files::Path& path, text::Phrases extensions) {
    std::error_code ignored;
    const auto skips = [](std::string_view name, bool /*is_folder*/) { return is_hidden(name); };
    const Expected<packing::Entries> entries = std::filesystem::is_directory(path, ignored)
                                                   ? packing::list_folder(path, skips)
                                                   : packing::list_zip(packing::entry_on_disk(path, ""));
    std::uint64_t room = max_total_bytes;
    return entries && holds_any(*entries, extensions, 1, room);
}

} // namespace

std::string homework_of(const Timeline& game) {
    const std::string_view name = game.kind().name;
    const std::uint32_t hash =
        text::fnv1a(text::format("{} {} {}", name, text::write_pairs(game.rules()), game.describe_setup()));
    return text::format("{}-{:06x}", game.kind().title.front(), (hash >> 24U) ^ (hash & 0xFFFFFFU));
}

void Collector::add(const Source& source, Progress& progress) {
    std::uint64_t room = max_total_bytes;
    add_file(source, 0, room, progress);
}

Results Collector::take() {
    name_after_folders(results_.entries);
    for (HandIn& entry : results_.entries)
        if (entry.end) entry.record += text::format(" name=\"{}\"", entry.name);
    count(results_.entries);
    return std::move(results_);
}

void Collector::add_file(const Source& source, int depth, std::uint64_t& room, Progress& progress) {
    const std::pair before(results_.entries.size(), results_.warnings.size());
    if (!packing::is_zip(source.bytes)) {
        add_text(source, progress);
    } else if (const Expected<void> added = add_zip(source, depth, room, progress); !added) {
        results_.warnings.push_back(
            files::cannot("read", source.name, added.error().message).error().message);
        results_.is_whole = false;
    }
    if (before != std::pair(results_.entries.size(), results_.warnings.size())) return;
    const bool is_old_workbook = source.bytes.starts_with("\xD0\xCF\x11\xE0");
    results_.warnings.push_back(files::display(source.name) + " holds no record" +
                                (is_old_workbook ? ": save it as .xlsx with no password, or as CSV" : ""));
}

Expected<void> Collector::add_zip(const Source& zip, int depth, std::uint64_t& room, Progress& progress) {
    if (depth == max_zip_depth) return refuse(text::format("it lies inside {} other zips", depth));
    const Expected<packing::Entries> parts = packing::list_zip(packing::entry_in_memory("it", zip.bytes));
    if (!parts) return std::unexpected(parts.error());
    const auto take_room = [&room](std::uint64_t size) -> Expected<void> {
        if (size > room)
            return refuse(text::format("it unpacks to over {} MiB", max_total_bytes / files::mebibyte));
        room -= size;
        return {};
    };
    const auto has = [&](std::string_view name) {
        return std::ranges::contains(*parts, name, &packing::Entry::name);
    };
    if (has("xl/workbook.xml")) {
        for (const packing::Entry& part : *parts)
            if (Expected<void> fits = take_room(part.size); !fits) return fits;
        return read_workbook(*parts, max_source_bytes).transform([&](const std::vector<Form>& sheets) {
            for (const Form& sheet : sheets) add_form(sheet, hand_in_from(zip.name), progress);
        });
    }
    // A Word or OpenDocument file is a zip too, with its text in one part.
    const std::string_view text_part = has("word/document.xml") ? "word/document.xml"
                                       : has("mimetype")        ? "content.xml"
                                                                : "";
    for (const packing::Entry& part : *parts) {
        if (progress.cancelled() || is_hidden(part.name) || (!text_part.empty() && part.name != text_part))
            continue;
        const std::string name = text_part.empty() ? zip.name + '/' + part.name : zip.name;
        Expected<std::string> bytes =
            refuse(text::format("it is larger than the limit of {} MiB", max_source_bytes / files::mebibyte));
        if (part.size <= max_source_bytes) {
            if (Expected<void> fits = take_room(part.size); !fits) return fits;
            bytes = part.read();
        }
        if (bytes) {
            add_file({name, *std::move(bytes)}, depth + 1, room, progress);
        } else {
            results_.warnings.push_back(files::cannot("read", name, bytes.error().message).error().message);
            results_.is_whole = false;
        }
    }
    return {};
}

void Collector::add_text(const Source& source, Progress& progress) {
    const std::string extension = extension_of(source.name);
    const HandIn common = hand_in_from(source.name);
    const std::size_t before = results_.entries.size();
    std::string decoded = text::decode(without_empty_rows(source.bytes));
    if (extension == ".html" || extension == ".htm") {
        add_records(without_entities(std::move(decoded)), common, progress);
    } else if (const std::optional<Form> form =
                   read_form(decoded, extension == ".csv" || extension == ".tsv")) {
        add_form(*form, common, progress);
    } else {
        add_records(std::move(decoded), common, progress);
    }

    const std::span<HandIn> added = std::span(results_.entries).subspan(before);
    std::ranges::stable_sort(added, {}, &HandIn::line); // Hand-ins and links are found before plain records.
    if (!added.empty() && !text::is_unicode(source.bytes))
        results_.warnings.push_back(text::format("{} is not UTF-8: save it as {}UTF-8",
                                                 files::display(source.name),
                                                 extension == ".csv" ? "CSV " : ""));
    if (added.empty() && extension == ".glassbox") {
        const RecordOrError alone = read_record(source.bytes, tutors_.kinds());
        results_.entries.push_back(common);
        results_.entries.back().problem = alone ? "it holds no record" : alone.error().cause.message;
    }
}

void Collector::add_form(const Form& form, const HandIn& common, Progress& progress) {
    NameColumns choices = name_columns(form.header);
    std::vector<std::string> titles;
    for (const text::Cell& cell : form.header) {
        titles.push_back(clean_name(cell.text));
        if (!name_column_.empty() && text::lower(titles.back()) == name_column_)
            choices = {{titles.size() - 1}};
    }
    const std::string shown = files::display(common.file);
    const std::size_t before = results_.entries.size();
    std::vector<std::string> warnings;
    bool has_names = false;
    for (const Cells& row : form.rows) {
        if (progress.cancelled()) return;
        HandIn person = common;
        if (const std::string name = name_in(row, choices); !name.empty()) {
            person.name = person.sender = name;
            person.is_named = has_names = true;
        }
        bool has_record = false;
        for (const text::Cell& answer : row) {
            person.line = answer.line;
            has_record |= add_records(answer.text, person, progress);
        }
        if (!has_record)
            warnings.push_back(text::format("{}, line {}: no record from {}", shown, row.front().line,
                                            text::quote(person.name)));
    }
    const std::span<const HandIn> added = std::span(results_.entries).subspan(before);
    if (added.empty()) return;
    if (!has_names && !titles.empty() && !std::ranges::all_of(added, &HandIn::is_named))
        results_.warnings.push_back(shown + " has no column that is plainly of names: pick one");
    std::ranges::move(warnings, std::back_inserter(results_.warnings));
    constexpr std::size_t most_columns = 256;
    for (std::string& title : titles)
        if (results_.columns.size() < most_columns && !title.empty() &&
            !std::ranges::contains(results_.columns, title))
            results_.columns.push_back(std::move(title));
}

bool Collector::add_records(std::string decoded, const HandIn& common, Progress& progress) {
    const std::size_t before = results_.entries.size();
    read_records(std::move(decoded), common.line, tutors_.kinds(), [&](PlacedRecord placed) {
        HandIn& entry = results_.entries.emplace_back(common);
        const RecordOrError& read = placed.record;
        entry.line = placed.line;
        if (const std::string& name = read ? read->metadata.name : read.error().name; !name.empty()) {
            entry.name = name;
            entry.is_named = true;
        }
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
    entry.record = write_record(game, {.assisted = entry.assisted});

    entry.homework = homework_of(game);
    entry.homework_title = text::format("{}, {}", game.kind().title,
                                        game.origin() == Origin::Dealt ? text::format("seed {}", game.seed())
                                        : game.origin() == Origin::Puzzle ? "a puzzle"
                                                                          : "set up by hand");
    if (!game.rules().empty()) entry.homework_title += ", " + text::write_pairs(game.rules());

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
        if (is_hidden(entry->path().filename())) {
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

bool holds_source(const files::Path& path) {
    const text::Phrases extensions{".c", ".cpp", ".cc", ".cxx", ".c++", ".py", ".java"};
    return text::is_one_of(extension_of(path), extensions) || holds_any(path, extensions);
}

bool holds_several_records(std::string_view bytes, const GameList& games) {
    const std::string decoded = text::decode(bytes);
    // This spares a long transcript the search.
    if (!decoded.contains('=') && !decoded.contains('%') && find_words(decoded).empty()) return false;
    int found = 0;
    read_records(decoded, 1, games, [&](const PlacedRecord& /*record*/) { return ++found < 2; });
    return found > 1 && !read_record(bytes, games);
}

bool is_class(const files::Path& path, const GameList& games) {
    if (text::is_one_of(extension_of(path), {".csv", ".tsv", ".xlsx", ".docx"})) return true;
    if (holds_any(path,
                  {".glassbox", ".txt", ".csv", ".tsv", ".xlsx", ".docx", ".html", ".htm", ".json", ".eml"}))
        return !holds_source(path);
    const std::string start = files::read_part(path, 0, files::max_text_bytes).value_or("");
    return !packing::is_zip(start) && holds_several_records(start, games) && !holds_source(path);
}

void count(std::span<HandIn> entries, std::string_view homework) {
    std::vector<HandIn*> tries;
    for (HandIn& entry : entries) {
        entry.note = !entry.verified()                                 ? "not verified"
                     : entry.end->turns == 0                           ? "not played"
                     : !homework.empty() && entry.homework != homework ? "not the game that was set"
                                                                       : "";
        if (entry.counted()) tries.push_back(&entry);
    }
    std::ranges::stable_partition(tries, [](const HandIn* entry) { return entry->end->is_over(); });

    // One name may come from two senders, as when a student has left theirs on a shared computer.
    std::map<std::string, const HandIn*> by_name;
    std::map<std::string, const HandIn*> by_sender;
    for (HandIn* entry : tries) {
        // With no name that can be read, only the same moves show that it is the same student.
        const auto key_for = [&](const std::string& name) {
            const bool is_sure = entry->is_named && !name.contains(text::replacement_character);
            return text::format("{} {} {}", entry->homework, text::lower(name), is_sure ? "" : entry->record);
        };
        const HandIn*& namesake = by_name[key_for(entry->name)];
        const HandIn* first = entry;
        if (namesake != nullptr && (entry->sender.empty() || namesake->sender.empty())) {
            first = namesake;
        } else if (!entry->sender.empty()) {
            first = by_sender.emplace(key_for(entry->sender), entry).first->second;
        }
        if (first != entry) {
            entry->note = first->record == entry->record ? "a repeat" : "a repeat: another try counts";
        } else if (namesake == nullptr) {
            namesake = entry;
        }
    }
}

std::vector<Summary> summarise(std::span<const HandIn> entries) {
    std::vector<Summary> summaries;
    std::map<std::string_view, std::size_t> places;
    for (const HandIn& entry : entries) {
        if (!entry.counted()) continue;
        const auto [place, is_new] = places.emplace(entry.homework, summaries.size());
        if (is_new) summaries.push_back({.homework = entry.homework, .title = entry.homework_title});
        Summary& summary = summaries[place->second];
        ++summary.played;
        if (entry.assisted) ++summary.assisted;
        const auto same = std::ranges::find(summary.first_moves, entry.first_move, &FirstMove::move);
        ++(same == summary.first_moves.end() ? summary.first_moves.emplace_back(FirstMove{entry.first_move})
                                             : *same)
              .games;
        if (entry.end->result != Result::Won) continue;
        ++summary.won;
        ++summary.wins_by_turns[entry.end->turns];
        if (!entry.par || entry.end->turns <= *entry.par) ++summary.made_par;
    }
    for (Summary& summary : summaries) {
        constexpr std::size_t most_moves = 5;
        std::ranges::stable_sort(summary.first_moves, std::greater{}, &FirstMove::games);
        summary.first_moves.resize(std::min(summary.first_moves.size(), most_moves));
    }
    std::ranges::stable_sort(summaries, std::greater{}, &Summary::played);
    return summaries;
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
    std::vector<text::Row> rows{{"name", "file", "game", "seed", "result", "turns", "par", "assisted",
                                 "verified", "problem", "homework", "counted", "note", "sender"}};
    for (const HandIn& entry : entries)
        rows.push_back({entry.name, entry.file, std::string(entry.kind != nullptr ? entry.kind->name : ""),
                        entry.seed ? std::to_string(*entry.seed) : "",
                        std::string(entry.end ? to_string(entry.end->result) : ""),
                        entry.end ? std::to_string(entry.end->turns) : "",
                        entry.par ? std::to_string(*entry.par) : "", text::yes_or_no(entry.assisted),
                        text::yes_or_no(entry.verified()), entry.problem, entry.homework,
                        text::yes_or_no(entry.counted()), entry.note, entry.sender});
    return text::to_csv(rows);
}

} // namespace glassbox::results
