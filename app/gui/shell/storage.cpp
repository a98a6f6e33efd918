#include "gui/shell/storage.hpp"

#include "gui/dock/saved_layouts.hpp"
#include "lessons/file.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>

namespace glassbox::gui {
namespace {

constexpr std::string_view draft_name = "lesson-draft";

files::Path new_draft_path(const files::Path& folder) {
    return folder / text::format("{}-{}.glassbox", draft_name, write_game_id(fresh_game_id()));
}

/// Empty while the draft has no changes that the user has not saved.
std::string write_draft(const Presenter& lesson) {
    return lesson.draft().is_saved ? "" : lessons::write_lesson(*lesson.draft().lesson);
}

std::vector<std::string> words_in(std::string_view text) {
    const std::vector<std::string_view> words = text::split(text);
    return {words.begin(), words.end()};
}

} // namespace

Storage::Storage(AppState& app, Presenter& lesson) : app_(app), lesson_(lesson) {
    const platform::UserFolders folders = app.platform.folders();
    const files::Path window_file = folders.data / "window.txt";
    const std::string& memory = app.platform.host().memory;
    const std::string remembered =
        memory.empty() ? text::decode(files::read(window_file).value_or("")) : memory;
    std::string_view own_layout = remembered;
    const text::Pairs window = text::read_pairs(text::take_line(own_layout));

    lesson.offers_tour = !files::is_present(folders.config / "settings.txt");
    keep_layouts(folders.config / "imgui.ini", own_layout);
    keep({files::SharedFile(folders.config / "settings.txt"), [&app] { return write_settings(app.settings); },
          [&app](std::string_view stored, const std::string& base) {
              return text::store(app.settings, merge_settings(base, app.settings, stored));
          }});

    Workspace& own = app.own_workspace();
    const GameKind* active = app.games.front();
    for (const GameKind* kind : app.games) {
        keep_seen_deals(folders.data / text::format("seen-{}.txt", kind->name), *kind);
        const GameId id = parse_game_id("", text::value_of(window, kind->name).value_or("")).value_or(1);
        if (std::optional<OpenGame> game = app.stored.to_resume(*kind, id))
            own.change_game(*kind, [&](Controller& first) { first.resume(*std::move(game)); });
        if (text::value_of(window, "active") == kind->name) active = kind;
    }
    if (!window.empty()) own.restore(*active, text::value_of(window, "focus").value_or(""));
    keep_draft(folders.data, window);
    keep({files::SharedFile(window_file), [this] { return describe_window(); },
          [](std::string_view, const std::string&) { return Expected<void>{}; }});
    for (const files::Path& folder : {folders.config, folders.data}) files::remove_dead_drafts(folder);
}

void Storage::keep(StoredFile stored) {
    app_.notices.report(stored.file.pull(stored.write, stored.read));
    files_.push_back(std::move(stored));
}

void Storage::keep_layouts(const files::Path& path, std::string_view own_layout) {
    Workspace& own = app_.own_workspace();
    const auto write = [&own] { return dock::write_layouts(own.layouts()); };
    const auto read_whole = [&own](std::string_view stored, const std::string& /*base*/) {
        return dock::parse_layouts(stored).transform([&](const dock::SavedLayouts& all) {
            own.change_layouts([&](dock::SavedLayouts& layouts) { layouts = all; });
        });
    };
    keep({files::SharedFile(path), write, read_whole});
    files_.back().read = [&own](std::string_view stored, const std::string& base) {
        return dock::parse_layouts(stored).transform([&](const dock::SavedLayouts& theirs) {
            own.change_saved_layouts([&](dock::SavedLayouts& layouts) {
                layouts.merge(dock::parse_layouts(base).value_or(layouts), theirs);
            });
        });
    };
    if (const Expected<dock::SavedLayouts> before = dock::parse_layouts(own_layout))
        own.change_layouts(
            [&](dock::SavedLayouts& layouts) { layouts.put_in_use(before->arranged.front()); });
}

void Storage::keep_seen_deals(const files::Path& path, const GameKind& kind) {
    Workspace& own = app_.own_workspace();
    const auto read = [&own, &kind](std::string_view stored, const std::string& base) {
        own.change_game(kind, [&](Controller& game) {
            game.set_seen(
                files::merged(words_in(base), game.seen(), words_in(text::decode(stored)), std::identity{}));
        });
        return Expected<void>{};
    };
    // The line end keeps the file from being empty, so that other windows hear when all is forgotten.
    keep({files::SharedFile(path),
          [&game = own.game(kind)] { return text::joined(game.seen(), "\n") + '\n'; }, read});
}

/// Takes the window's own draft, or else any that was left.
void Storage::keep_draft(const files::Path& folder, const text::Pairs& window) {
    const std::vector<files::Path> drafts = files::list(folder, draft_name, ".glassbox");
    const auto own = std::ranges::find(drafts, folder / text::value_of(window, "draft").value_or(""));
    draft_ = files::SharedFile(drafts.empty()        ? new_draft_path(folder)
                               : own == drafts.end() ? drafts.front()
                                                     : *own);
    app_.notices.report(draft_.pull([this] { return write_draft(lesson_); },
                                    [this](std::string_view stored, const std::string& /*base*/) {
                                        return lesson_.restore_draft(app_, stored);
                                    }));
    if (lesson_.draft().is_saved) return;
    const Expected<std::size_t> step = text::parse_number<std::size_t>(
        "", text::value_of(window, "writing").value_or(""), 1, lesson_.draft().lesson->steps.size());
    const Command write = [&lesson = lesson_](AppState& app) { lesson.write(app); };
    if (!step || own == drafts.end())
        return app_.notices.offer("A lesson that you were writing is still here, unsaved.", "Go on writing",
                                  write);
    write(app_);
    lesson_.go_to_step(app_, *step - 1);
}

/// A draft that two windows have both changed becomes two drafts.
void Storage::sync_draft() {
    bool is_shared = true;
    const auto read = [&](std::string_view stored, const std::string& base) {
        is_shared = !base.empty() && write_draft(lesson_) == base;
        return is_shared ? lesson_.restore_draft(app_, stored) : Expected<void>{};
    };
    app_.notices.report(draft_.pull([this] { return write_draft(lesson_); }, read));
    if (!is_shared) draft_ = files::SharedFile(new_draft_path(draft_.path().parent_path()));
    const Expected<void> stored = draft_.push(write_draft(lesson_));
    app_.notices.warn_if_not_kept(stored);
    app_.would_lose_draft = !stored;
}

std::string Storage::describe_window() const {
    const Workspace& own = app_.own_workspace();
    text::Pairs pairs{{"active", std::string(own.active_game().name)}, {"focus", own.focus()}};
    for (const GameKind* kind : app_.games)
        pairs.push_back({std::string(kind->name), write_game_id(own.game(*kind).status().id)});
    if (!lesson_.draft().is_saved) pairs.push_back({"draft", draft_.path().filename().string()});
    return text::write_pairs(pairs);
}

std::string Storage::memory() const {
    const bool is_writing = app_.in_lesson() && lesson_.shows_draft();
    return text::format("{} writing={}\n{}", describe_window(), is_writing ? lesson_.index() + 1 : 0,
                        dock::write_layouts({.arranged = {app_.own_workspace().layout()}}));
}

bool Storage::has_changed() {
    const Workspace& own = app_.own_workspace();
    GameStamps games;
    for (const GameKind* kind : app_.games) {
        const Controller& game = own.game(*kind);
        games.emplace_back(game.timeline().moment(), game.status(), game.seen().size());
    }
    const bool has_new_layouts = layouts_.changed(own.layouts());
    return stamp_.changed(
               {games, app_.settings, own.focus(), lesson_.draft().edits, lesson_.draft().is_saved}) ||
           has_new_layouts;
}

std::optional<double> Storage::sync_when_due(double now) {
    constexpr double delay = 0.5; // Waiting for the disk after every key would be felt.
    if (!app_.score.catch_up()) return 0;
    if (has_changed() && !due_) due_ = now + delay;
    // A game that is in the history should not resume unfinished after a crash.
    const bool game_ended = score_.changed(app_.score.revision());
    if (!game_ended && !(due_ && now >= *due_))
        return due_.transform([now](double due) { return due - now; });
    sync();
    return 0; // What was taken in must be drawn.
}

void Storage::sync() {
    // Another window's game may make this one's assisted, and this one's may add to what was seen.
    for (StoredFile& stored : files_) app_.notices.report(stored.file.pull(stored.write, stored.read));
    for (const GameKind* kind : app_.games) app_.own_workspace().change_game(*kind, &Controller::sync);
    sync_draft();
    for (StoredFile& stored : files_) app_.notices.warn_if_not_kept(stored.file.push(stored.write()));
    ++app_.past.times_synced;
    has_changed();
    due_.reset();
}

void HistoryReader::update(AppState& app, Frame& frame) {
    PastGames& past = app.past;
    const int frames_away = ImGui::GetFrameCount() - ++frames_shown_;
    bool reads_on = occasion_.changed({app.score.revision(), frames_away, past.times_synced});
    if (reading_.poll(frame)) {
        Expected<stats::HistoryUpdate> news = reading_.take();
        past.problem = news ? std::nullopt : std::optional(news.error());
        if (news) past.history.apply(*std::move(news));
        if (past.is_known())
            past.sitting = past.history.log().since_last_pause(
                floor<std::chrono::seconds>(std::chrono::system_clock::now()));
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
