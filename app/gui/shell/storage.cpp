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

/// Makes a function that says whether what `look` gives has changed since the last call.
template <class Value>
std::function<bool()> watch(std::invocable auto look) {
    return [look, watcher = Watcher<Value>()]() mutable { return watcher.changed(look()); };
}

} // namespace

Storage::Storage(AppState& app, Presenter& lesson) : app_(app) {
    const platform::UserFolders folders = app.platform.folders();
    Workspace& own = app.own_workspace();
    lesson.offers_tour = !files::is_present(folders.config / "settings.txt");
    keep({.path = folders.config / "imgui.ini",
          .changed =
              watch<dock::SavedLayouts>([&own]() -> const dock::SavedLayouts& { return own.layouts(); }),
          .write = [&own] { return dock::write_layouts(own.layouts()); }},
         [&](std::string_view bytes) {
             return dock::parse_layouts(bytes).transform([&](const dock::SavedLayouts& kept) {
                 own.change_layouts([&](dock::SavedLayouts& layouts) { layouts = kept; });
             });
         });
    keep({.path = folders.config / "settings.txt",
          .changed = watch<Settings>([&app] { return app.settings; }),
          .write = [&app] { return write_settings(app.settings); }},
         [&](std::string_view bytes) { return text::store(app.settings, parse_settings(bytes)); });
    for (const GameKind* kind : app.games) {
        const Controller& game = own.game(*kind);
        keep({.path = resume_files_.emplace_back(ResumeFile::claim(folders.data, *kind)).path(),
              .changed =
                  watch<GameStamp>([&game] { return GameStamp{game.timeline().moment(), game.status()}; }),
              .write = [&game] { return write_paused(game); }},
             [&](std::string_view bytes) {
                 return parse_paused(bytes, *kind).transform([&](OpenGame paused) {
                     own.change_game(*kind, [&](Controller& resumed) { resumed.resume(std::move(paused)); });
                 });
             });
    }
    keep_draft(folders.data / "lesson-draft.glassbox", lesson);
    for (const files::Path& folder : {folders.config, folders.data}) files::remove_dead_drafts(folder);
}

/// The file exists only while the draft has changes that the user has not saved.
void Storage::keep_draft(const files::Path& path, Presenter& lesson) {
    const Presenter::Draft& draft = lesson.draft();
    StoredFile file{
        .path = path,
        .changed = watch<std::pair<int, bool>>([&draft] { return std::pair(draft.edits, draft.is_saved); }),
        .write = [&draft] { return draft.is_saved ? "" : lessons::write_lesson(*draft.lesson); },
        .is_saved = true};
    file.changed();
    keep(std::move(file), [&](std::string_view bytes) { return lesson.restore_draft(bytes); });
}

void Storage::keep(StoredFile file, const std::function<Expected<void>(std::string_view)>& read) {
    const files::Path& path = file.path;
    if (files::is_present(path)) {
        const Expected<void> loaded = files::read(path, max_kept_bytes).and_then(read);
        if (loaded) {
            file.changed(); // Its watcher starts from what was loaded.
            file.is_saved = true;
        } else if (const Expected<files::Path> aside = files::move_aside(path, "damaged")) {
            app_.notices.report(
                refuse(text::format("{} could not be used ({}). It was kept as {}", files::display(path),
                                    loaded.error().message, files::display(aside->filename()))));
        } else {
            // The damaged file could not be renamed, so leave it alone and do not save over it.
            return app_.notices.warn_not_kept(
                text::format("{} is not being used: {}", files::display(path), loaded.error().message));
        }
    }
    files_.push_back(std::move(file));
}

bool Storage::note_changes() {
    bool any = false;
    for (StoredFile& file : files_) {
        if (!file.changed()) continue;
        file.is_saved = false;
        any = true;
    }
    return any;
}

std::optional<double> Storage::save_when_due(double now) {
    constexpr double delay = 0.5; // Waiting for the disk after every key would be felt.
    // The history goes first, or a crash would leave a game that is marked as counted and is not.
    if (!app_.score.catch_up()) return 0;
    if (note_changes() && !due_) due_ = now + delay;
    // A game that is in the history should not resume unfinished after a crash.
    const bool game_ended = score_.changed(app_.score.revision());
    if (game_ended || (due_ && now >= *due_)) save();
    return due_.transform([now](double due) { return due - now; });
}

void Storage::save() {
    app_.score.finish();
    due_.reset();
    note_changes();
    for (StoredFile& file : files_) {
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
            app_.notices.warn_not_kept("games and settings are not being kept: " + written.error().message);
    }
}

void HistoryReader::update(AppState& app, Frame& frame) {
    PastGames& past = app.past;
    const int frames_away = ImGui::GetFrameCount() - ++frames_shown_;
    bool reads_on = occasion_.changed({app.score.revision(), frames_away});
    if (reading_.poll(frame)) {
        Expected<stats::HistoryUpdate> news = reading_.take();
        past.problem = news ? std::nullopt : std::optional(news.error());
        if (news) past.history.apply(*std::move(news));
        reads_on = reads_on || (!past.problem && !past.is_known());
    }
    if (!reads_on) return;
    const files::Path& file = app.score.history_file();
    past.file_size = files::size_of(file);
    reading_.start([file, from = past.history.bookmark(), games = app.games](Progress& progress) {
        return stats::read_history(file, from, games, progress);
    });
    reading_.poll(frame);
}

} // namespace glassbox::gui
