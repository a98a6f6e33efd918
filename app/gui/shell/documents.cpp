#include "gui/shell/documents.hpp"

#include "gui/program/runner.hpp"
#include "records/link.hpp"
#include "records/message.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace glassbox::gui {
namespace {

bool has_extension(const files::Path& path, std::string_view extension) {
    return text::lower(path.extension().string()) == extension;
}

/// Reads the files at once, because a browser lends them only for a moment.
void collect_files(AppState& app, Homework& homework, std::span<const files::Path> paths) {
    std::vector<results::Source> sources;
    std::size_t bytes_read = 0;
    for (const files::Path& path : paths) {
        const Expected<std::vector<files::Path>> inside = results::files_in(path);
        if (!inside) return app.notices.report(std::unexpected(inside.error()));
        for (const files::Path& file : *inside) {
            app.notices.report(files::read(file, results::max_source_bytes).transform([&](std::string bytes) {
                bytes_read += bytes.size();
                sources.push_back({file.lexically_proximate(path.parent_path()).string(), std::move(bytes)});
            }));
            if (bytes_read > results::max_total_bytes)
                return app.notices.report(files::cannot("read", path, "that is over 256 MiB at once"));
        }
    }
    if (sources.empty()) app.notices.report(refuse("no file was found there"));
    homework.add(std::move(sources), app.workspace());
}

std::string short_fragment(const Controller& game) {
    const Position cursor = game.timeline().cursor();
    return write_fragment(without_claims(
        record_until(game.timeline(), cursor, {.assisted = game.status().assisted && cursor > 0})));
}

} // namespace

void Documents::open_file(AppState& app, const files::Path& path) {
    if (checker.open(app, {&path, 1})) return;
    const std::string name = files::display(path.filename());
    app.leave_program();
    Expected<std::string> bytes = files::read(path);
    // A course site may hand a run back under the name of the student's own file.
    if (bytes && program::is_meant_as_run(*bytes)) return open_saved_run(app, *bytes, name);
    if (homework.is_collecting(app.workspace())
            ? !results::holds_source(path)
            : !(bytes && lessons::is_meant_as_lesson(*bytes)) && results::is_class(path, app.games))
        return collect_files(app, homework, {&path, 1});
    if (program::is_submission(path)) return open_program(app, {path}, fresh_start());
    if (bytes && lessons::is_meant_as_lesson(*bytes)) {
        lesson.open(app, *bytes, name);
        return;
    }
    if (!bytes) return app.notices.report(std::unexpected(bytes.error()));
    const bool is_record = has_extension(path, ".glassbox") || is_meant_as_record(*bytes, app.games);
    if (!is_record) return checker.give({name, *std::move(bytes)}, app.workspace());
    if (open_game(app, *bytes, name)) app.notices.inform("Opened " + name);
}

void Documents::open_files(AppState& app, std::span<const files::Path> paths) {
    if (paths.size() == 1) return open_file(app, paths.front());
    if (paths.empty() || checker.open(app, paths)) return;
    // A program may come with a table of its own.
    const bool has_program = std::ranges::any_of(paths, [&](const files::Path& path) {
        return program::is_submission(path) && !results::is_class(path, app.games);
    });
    const auto holds_record = [&](const files::Path& path) {
        return (!has_program && results::is_class(path, app.games)) ||
               is_meant_as_record(files::read(path).value_or(""), app.games);
    };
    app.leave_program();
    if (std::ranges::none_of(paths, results::holds_source) &&
        (homework.is_collecting(app.workspace()) || std::ranges::any_of(paths, holds_record)))
        return collect_files(app, homework, paths);
    if (has_program) return open_program(app, {paths.begin(), paths.end()}, fresh_start());
    for (const files::Path& path : paths) open_file(app, path);
}

void Documents::open_text(AppState& app, const std::string& pasted) {
    if (program::is_meant_as_run(pasted)) return open_saved_run(app, pasted, "the clipboard");
    app.leave_program();
    if (!homework.is_collecting(app.workspace()) && lessons::is_meant_as_lesson(pasted)) {
        lesson.open(app, pasted, "the clipboard");
        return;
    }
    if (open_pasted_program(app, pasted)) return;
    if (pasted.size() <= results::max_source_bytes &&
        (homework.is_collecting(app.workspace()) || results::holds_several_records(pasted, app.games)))
        return homework.add({{"pasted", pasted}}, app.workspace());
    // A single line, or text too large to search, is treated as a damaged record and not as a transcript.
    const bool could_be_transcript = pasted.size() <= files::max_text_bytes &&
                                     text::trim(pasted).find_first_of("\r\n") != std::string_view::npos;
    if (app.workspace().focus_has_role(Role::Reader) ||
        (could_be_transcript && !is_meant_as_record(pasted, app.games)))
        return checker.give({"the clipboard", pasted}, app.workspace());
    if (open_game(app, pasted, "the clipboard")) app.notices.inform("Opened the game from the clipboard");
}

bool Documents::open_game(AppState& app, std::string_view record, std::string_view source,
                          Showing showing) const {
    RecordOrError read = read_record(record, app.games);
    if (!was_read(app, read, source)) return false;
    // The game opens in the user's own workspace, unless they are writing a lesson about it.
    if (!app.in_lesson() || !lesson.is_editing()) app.use_own_workspace();
    if (!text::is_unicode(record))
        app.notices.report(refuse(text::format("{} is not UTF-8: save it as UTF-8", source)));
    show_record(app, *std::move(read), showing);
    return true;
}

bool Documents::open_fragment(AppState& app, std::string_view fragment, bool is_reload) {
    if (const std::string link = text::format("#{}", fragment); lessons::is_meant_as_lesson(link))
        return lesson.open(app, link, "the link");
    if (const std::string link = text::format("#{}", fragment); program::is_meant_as_run(link)) {
        open_saved_run(app, link, "the link");
        return false; // It stays in the address until the user agrees.
    }
    if (is_reload && app.platform.host().memory.contains(write_game_id(app.game().status().id))) return true;
    return open_game(app, read_fragment(fragment), "the link", Showing::AsLeft);
}

std::string Documents::fragment(const AppState& app) const {
    if (app.in_program() && !app.in_lesson()) return ""; // Only Copy link puts source in an address.
    if (!app.in_lesson()) return app.timeline().origin() == Origin::Hand ? "" : short_fragment(app.game());
    if (lesson.shows_draft()) return "";
    return text::format("{}&step={}", lessons::write_fragment(*lesson.lesson(), lesson.tutors()),
                        lesson.index() + 1);
}

} // namespace glassbox::gui
