#include "gui/frame/documents.hpp"

#include "gui/frame/presenting.hpp"
#include "program/build.hpp"
#include "records/message.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

namespace glassbox::gui {
namespace {

bool open(AppState& bench, std::expected<Record, RecordError> record, std::string_view source) {
    if (!record) {
        bench.notices.report(
            refuse(text::format("cannot open {}: {}", source, record.error().cause.message)));
        return false;
    }
    const GameKind& kind = record->timeline->kind();
    bench.games.controller(kind).open(*std::move(record));
    bench.desk.show_game(kind);
    return true;
}

bool is_collecting(const AppState& bench) {
    return bench.desk.focus() == "statistics" && bench.homework.is_on_show;
}

bool has_extension(const files::Path& path, std::string_view extension) {
    return text::lower(path.extension().string()) == extension;
}

/// A reply that quotes the record which it repeats holds one.
bool holds_several_records(const AppState& bench, std::string_view bytes) {
    if (!bytes.contains('=') && !bytes.contains('%')) return false; // Spares a long transcript the search.
    int count = 0;
    read_records(text::decode(bytes), 1, bench.games.kinds(),
                 [&](const PlacedRecord& /*found*/) { return ++count < 2; });
    return count > 1 && !read_record(bytes, bench.games.kinds());
}

void collect(AppState& bench, std::vector<results::Source> sources) {
    Homework::Sources& all = bench.homework.sources;
    // The same file, given again, is no second hand-in.
    std::set<std::pair<std::string_view, std::string_view>> known;
    for (const auto& source : all) known.emplace(source->name, source->bytes);
    for (results::Source& source : sources)
        if (!known.contains({source.name, source.bytes}))
            all.push_back(std::make_shared<const results::Source>(std::move(source)));
    bench.homework.is_on_show = true;
    bench.desk.show("statistics");
}

/// They are read at once, because a browser lends them only for a moment.
void collect_files(AppState& bench, std::span<const files::Path> paths) {
    constexpr std::size_t most_bytes = 256 * files::mebibyte;
    std::vector<results::Source> sources;
    std::size_t bytes_read = 0;
    for (const files::Path& path : paths) {
        const Expected<std::vector<files::Path>> inside = results::files_in(path);
        if (!inside) return bench.notices.report(std::unexpected(inside.error()));
        for (const files::Path& file : *inside) {
            bench.notices.report(
                files::read(file, results::max_source_bytes).transform([&](std::string bytes) {
                    bytes_read += bytes.size();
                    sources.push_back(
                        {file.lexically_proximate(path.parent_path()).string(), std::move(bytes)});
                }));
            if (bytes_read > most_bytes)
                return bench.notices.report(files::cannot("read", path, "that is over 256 MiB at once"));
        }
    }
    if (sources.empty()) bench.notices.report(refuse("no file was found there"));
    collect(bench, std::move(sources));
}

/// As opposed to a student's program, which may be a folder too.
bool is_folder_of_records(const files::Path& path) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored)) return false;
    return !program::is_submission(path) ||
           std::ranges::any_of(results::files_in(path).value_or(std::vector<files::Path>{}),
                               [](const files::Path& file) { return has_extension(file, ".glassbox"); });
}

} // namespace

bool open_record(AppState& bench, std::string_view bytes, std::string_view source) {
    std::expected<Record, RecordError> record = read_record(bytes, bench.games.kinds());
    // It is the user's own game, unless they are writing a lesson about it.
    if (record && bench.lesson.mode != Presentation::Mode::EditsDraft) bench.set_presenting(false);
    return open(bench, std::move(record), source);
}

void watch_record(AppState& bench, std::string_view bytes) {
    WindowManager& desk = bench.desk;
    const WindowInfo* asker = desk.window(desk.focus());
    if (!open(bench, read_stored_record(bytes, bench.games.kinds()), "that game")) return;
    // A floating or maximised window would cover the game that it has just opened.
    if (desk.maximised()) desk.toggle_maximised();
    if (asker != nullptr && asker->game == nullptr && desk.layout().floating_of(asker->key) != nullptr)
        desk.close(asker->key);
    desk.layout().open("timeline");
    bench.active().seek(0);
    bench.playback.start(bench.active());
}

void open_file(AppState& bench, const files::Path& path) {
    const std::string name = files::display(path.filename());
    if (is_collecting(bench) || is_folder_of_records(path) || has_extension(path, ".csv"))
        return collect_files(bench, {&path, 1});
    if (program::is_submission(path)) return bench.desk.give_to_reader({.source = name, .program = path});
    Expected<std::string> bytes = files::read(path);
    if (bytes && lessons::is_meant_as_lesson(*bytes)) {
        open_lesson(bench, *bytes, name);
        return;
    }
    if (holds_several_records(bench,
                              bytes ? *bytes : files::read_part(path, 0, files::max_text_bytes).value_or("")))
        return collect_files(bench, {&path, 1});
    if (!bytes) return bench.notices.report(std::unexpected(bytes.error()));
    const bool is_record =
        has_extension(path, ".glassbox") || is_meant_as_record(*bytes, bench.games.kinds());
    if (!is_record) return bench.desk.give_to_reader({name, *std::move(bytes)});
    if (open_record(bench, *bytes, name)) bench.notices.inform("Opened " + name);
}

void open_files(AppState& bench, std::span<const files::Path> paths) {
    const auto holds_record = [&](const files::Path& path) {
        return is_meant_as_record(files::read(path).value_or(""), bench.games.kinds());
    };
    if (paths.size() > 1 && (is_collecting(bench) || std::ranges::any_of(paths, holds_record)))
        return collect_files(bench, paths);
    for (const files::Path& path : paths) open_file(bench, path);
}

void with_clipboard(AppState& bench, const std::function<void(AppState&, const std::string&)>& use) {
    bench.platform.read_clipboard([&bench, use](const Expected<std::string>& text) {
        bench.notices.report(text.transform([&](const std::string& pasted) { use(bench, pasted); }));
    });
}

void open_pasted(AppState& bench, const std::string& pasted) {
    if (!is_collecting(bench) && lessons::is_meant_as_lesson(pasted)) {
        open_lesson(bench, pasted, "the clipboard");
        return;
    }
    if (pasted.size() <= results::max_source_bytes &&
        (is_collecting(bench) || holds_several_records(bench, pasted)))
        return collect(bench, {{"pasted", pasted}});
    // One line, or one too large to look through, can only be a record gone wrong.
    const bool could_be_other = pasted.size() <= files::max_text_bytes &&
                                text::trim(pasted).find_first_of("\r\n") != std::string_view::npos;
    if (bench.desk.focus_has_role(Role::Reader) ||
        (could_be_other && !is_meant_as_record(pasted, bench.games.kinds())))
        return bench.desk.give_to_reader({"the clipboard", pasted});
    if (open_record(bench, pasted, "the clipboard"))
        bench.notices.inform("Opened the game from the clipboard");
}

} // namespace glassbox::gui
