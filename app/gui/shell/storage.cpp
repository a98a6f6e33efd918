#include "gui/shell/storage.hpp"

#include "gui/dock/saved_layouts.hpp"
#include "lessons/file.hpp"
#include "support/text.hpp"

namespace glassbox::gui {
namespace {

/// Room for a game and each of its replaced lines.
constexpr std::size_t max_kept_bytes = 10 * files::mebibyte;

/// Changes whenever a game's file would.
using GameStamp = std::pair<Moment, GameStatus>;

/// A function that says whether what `look` gives has changed since the last call.
template <class Value>
std::function<bool()> watch(std::invocable auto look) {
    return [look, watcher = Watcher<Value>()]() mutable { return watcher.changed(look()); };
}

} // namespace

Storage::Storage(AppState& bench) : bench_(bench) {
    const platform::UserFolders folders = bench.platform.folders();
    bench.lesson.offers_tour = !files::is_present(folders.config / "settings.txt");
    keep({.path = folders.config / "imgui.ini",
          .changed = watch<dock::SavedLayouts>(
              [&bench]() -> const dock::SavedLayouts& { return bench.desk.shelf(); }),
          .write = [&bench] { return dock::write_shelf(bench.desk.shelf()); }},
         [&](std::string_view bytes) {
             return dock::parse_shelf(bytes).transform([&](const dock::SavedLayouts& kept) {
                 bench.desk.change_shelf([&](dock::SavedLayouts& shelf) { shelf = kept; });
             });
         });
    keep({.path = folders.config / "settings.txt",
          .changed = watch<Settings>([&bench] { return bench.settings; }),
          .write = [&bench] { return write_settings(bench.settings); }},
         [&](std::string_view bytes) { return text::store(bench.settings, parse_settings(bytes)); });
    for (const GameKind* kind : bench.games.kinds()) {
        Controller& game = bench.games.own(*kind);
        keep({.path = resume_files_.emplace_back(ResumeFile::claim(folders.data, *kind)).path(),
              .changed =
                  watch<GameStamp>([&game] { return GameStamp{game.timeline().moment(), game.status()}; }),
              .write = [&game] { return write_paused(game); }},
             [&](std::string_view bytes) {
                 return parse_paused(bytes, *kind).transform([&](OpenGame paused) {
                     game.resume(std::move(paused));
                 });
             });
    }
    keep_draft(folders.data / "lesson-draft.glassbox");
    for (const files::Path& folder : {folders.config, folders.data}) files::remove_dead_drafts(folder);
}

/// The file is there only while the draft has changes that are in no other.
void Storage::keep_draft(const files::Path& path) {
    Presentation& shown = bench_.lesson;
    Kept file{.path = path,
              .changed = watch<std::pair<int, bool>>(
                  [&shown] { return std::pair(shown.edits, shown.draft_is_saved); }),
              .write = [&shown] { return shown.draft_is_saved ? "" : lessons::write_lesson(*shown.draft); },
              .is_saved = true};
    file.changed();
    keep(std::move(file), [&](std::string_view bytes) {
        return text::store(shown.draft, lessons::read_lesson(bytes, bench_.tutors)).transform([&] {
            shown.draft_is_saved = false;
        });
    });
}

void Storage::keep(Kept file, const std::function<Expected<void>(std::string_view)>& read) {
    const files::Path& path = file.path;
    if (files::is_present(path)) {
        const Expected<void> loaded = files::read(path, max_kept_bytes).and_then(read);
        if (loaded) {
            file.changed(); // Its watcher starts from what was loaded.
            file.is_saved = true;
        } else if (const Expected<files::Path> aside = files::move_aside(path, "damaged")) {
            bench_.notices.report(
                refuse(text::format("{} could not be used ({}). It was kept as {}", files::display(path),
                                    loaded.error().message, files::display(aside->filename()))));
        } else {
            // What could not be put aside must not be written over.
            return bench_.notices.warn_not_kept(
                text::format("{} is not being used: {}", files::display(path), loaded.error().message));
        }
    }
    files_.push_back(std::move(file));
}

bool Storage::note_changes() {
    bool any = false;
    for (Kept& file : files_) {
        if (!file.changed()) continue;
        file.is_saved = false;
        any = true;
    }
    return any;
}

std::optional<double> Storage::save_when_due(double now) {
    constexpr double delay = 0.5; // Waiting for the disk after every key would be felt.
    // The history goes first, or a crash would leave a game that is marked as counted and is not.
    if (!bench_.games.score().catch_up()) return 0;
    if (note_changes() && !due_) due_ = now + delay;
    // A game that is in the history should not resume unfinished after a crash.
    const bool game_ended = score_.changed(bench_.games.score().revision());
    if (game_ended || (due_ && now >= *due_)) save();
    return due_.transform([now](double due) { return due - now; });
}

void Storage::save() {
    bench_.games.score().finish();
    due_.reset();
    note_changes();
    for (Kept& file : files_) {
        if (file.is_saved) continue;
        const std::string contents = file.write();
        std::error_code ignored;
        if (contents.empty()) std::filesystem::remove(file.path, ignored);
        const Expected<void> written =
            contents.empty() ? Expected<void>{} : files::create_folder_for(file.path).and_then([&] {
                return files::write_atomically(file.path, contents);
            });
        file.is_saved = written.has_value();
        if (!written)
            bench_.notices.warn_not_kept("games and settings are not being kept: " + written.error().message);
    }
}

} // namespace glassbox::gui
