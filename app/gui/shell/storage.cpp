#include "gui/shell/storage.hpp"

#include "gui/dock/layout_text.hpp"
#include "gui/look/assets.hpp"
#include "support/text/format.hpp"

namespace glassbox::gui {
namespace {

/// Room for a game and each of its replaced lines.
constexpr std::size_t max_kept_bytes = 10 * files::mebibyte;

} // namespace

Storage::Storage(Workbench& bench) : bench_(bench) {
    const platform::UserFolders folders = bench.platform.folders();
    bench.desk.use_layout(dock::parse_layout(assets::play_layout()).value());
    keep(
        folders.config / "imgui.ini",
        [&](std::string_view bytes) {
            return dock::parse_layout(bytes).transform(
                [&](dock::Layout layout) { bench.desk.use_layout(std::move(layout)); });
        },
        [&bench] { return dock::write_layout(bench.desk.layout()); });
    keep(
        folders.config / "settings.txt",
        [&](std::string_view bytes) { return text::store(bench.settings, parse_settings(bytes)); },
        [&bench] { return write_settings(bench.settings); });
    for (const replay::GameKind* kind : bench.games.kinds()) {
        replay::Controller& controller = bench.games.controller(*kind);
        keep(
            resume_files_.emplace_back(replay::ResumeFile::claim(folders.data, *kind)).path(),
            [&](std::string_view bytes) {
                return replay::parse_paused(bytes, *kind).transform([&](replay::OpenGame game) {
                    controller.resume(std::move(game));
                });
            },
            [&controller] { return replay::write_paused(controller); });
    }
    for (const files::Path& folder : {folders.config, folders.data}) files::remove_dead_drafts(folder);
}

void Storage::keep(const files::Path& path, const std::function<Expected<void>(std::string_view)>& read,
                   std::function<std::string()> write) {
    Kept kept{.path = path, .write = std::move(write)};
    if (files::is_present(path)) {
        const Expected<void> loaded = files::read(path, max_kept_bytes).and_then(read);
        if (loaded) {
            kept.saved = kept.write();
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
    files_.push_back(std::move(kept));
}

std::vector<Storage::GameStamp> Storage::game_stamps() const {
    std::vector<GameStamp> stamps;
    for (const replay::GameKind* kind : bench_.games.kinds()) {
        const replay::Controller& game = bench_.games.controller(*kind);
        stamps.emplace_back(game.timeline().moment(), game.status().assisted);
    }
    return stamps;
}

std::optional<double> Storage::save_when_due(double now) {
    constexpr double delay = 0.5; // Waiting for the disk after every key would be felt.
    // The history goes first, or a crash would leave a game that is marked as counted and is not.
    if (!bench_.games.score().catch_up()) return 0;
    for (const bool changed : {settings_.changed(bench_.settings), layout_.changed(bench_.desk.layout()),
                               games_.changed(game_stamps())})
        if (changed && !due_) due_ = now + delay;
    // A game that is in the history should not resume unfinished after a crash.
    const bool game_ended = score_.changed(bench_.games.score().revision());
    if (game_ended || (due_ && now >= *due_)) save();
    return due_.transform([now](double due) { return due - now; });
}

void Storage::save() {
    bench_.games.score().finish();
    due_.reset();
    for (Kept& file : files_) {
        std::string contents = file.write();
        if (contents == file.saved) continue;
        const Expected<void> written = files::create_folder_for(file.path).and_then(
            [&] { return files::write_atomically(file.path, contents); });
        if (written) {
            file.saved = std::move(contents);
        } else {
            bench_.notices.warn_not_kept("games and settings are not being kept: " + written.error().message);
        }
    }
}

} // namespace glassbox::gui
