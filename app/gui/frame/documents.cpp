#include "gui/frame/documents.hpp"

#include "grading/submission.hpp"
#include "replay/records/message.hpp"
#include "support/text/format.hpp"

namespace glassbox::gui {
namespace {

bool open(Workbench& bench, std::expected<replay::Record, replay::RecordError> record,
          std::string_view source) {
    if (!record) {
        bench.notices.report(
            refuse(text::format("cannot open {}: {}", source, record.error().cause.message)));
        return false;
    }
    const replay::GameKind& kind = record->timeline->kind();
    bench.games.controller(kind).open(*std::move(record));
    bench.desk.show_game(kind);
    return true;
}

} // namespace

bool open_record(Workbench& bench, std::string_view bytes, std::string_view source) {
    return open(bench, replay::read_record(bytes, bench.games.kinds()), source);
}

void watch_record(Workbench& bench, std::string_view bytes) {
    Desk& desk = bench.desk;
    const WindowInfo* asker = desk.window(desk.focus());
    if (!open(bench, replay::read_stored_record(bytes, bench.games.kinds()), "that game")) return;
    // A floating or maximised window would cover the game that it has just opened.
    if (desk.maximised()) desk.toggle_maximised();
    if (asker != nullptr && asker->game == nullptr && desk.layout().floating_of(asker->key) != nullptr)
        desk.close(asker->key);
    desk.layout().open("timeline");
    bench.active().seek(0);
    bench.playback.start(bench.active());
}

void open_file(Workbench& bench, const files::Path& path) {
    const std::string name = files::display(path.filename());
    if (grading::is_submission(path)) return bench.desk.give_to_reader({.source = name, .program = path});
    Expected<std::string> bytes = files::read(path);
    if (!bytes) return bench.notices.report(std::unexpected(bytes.error()));
    const bool is_record = text::lower(path.extension().string()) == ".glassbox" ||
                           replay::is_meant_as_record(*bytes, bench.games.kinds());
    if (!is_record) return bench.desk.give_to_reader({name, *std::move(bytes)});
    if (open_record(bench, *bytes, name)) bench.notices.inform("Opened " + name);
}

void with_clipboard(Workbench& bench, const std::function<void(Workbench&, const std::string&)>& use) {
    bench.platform.read_clipboard([&bench, use](const Expected<std::string>& text) {
        bench.notices.report(text.transform([&](const std::string& pasted) { use(bench, pasted); }));
    });
}

void open_pasted(Workbench& bench, const std::string& pasted) {
    // One line, or one too large to look through, can only be a record gone wrong.
    const bool could_be_other = pasted.size() <= files::max_text_bytes &&
                                text::trim(pasted).find_first_of("\r\n") != std::string_view::npos;
    if (bench.desk.focus_has_role(Role::Reader) ||
        (could_be_other && !replay::is_meant_as_record(pasted, bench.games.kinds())))
        return bench.desk.give_to_reader({"the clipboard", pasted});
    if (open_record(bench, pasted, "the clipboard"))
        bench.notices.inform("Opened the game from the clipboard");
}

} // namespace glassbox::gui
