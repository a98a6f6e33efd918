#include "history/scorekeeper.hpp"

#include <thread>
#include <utility>

namespace glassbox::stats {

Scorekeeper::Scorekeeper(const files::Path& data_folder, std::function<void(const std::string&)> warn)
    : file_(data_folder / history_file_name), warn_(std::move(warn)) {}

Bookkeeping Scorekeeper::bookkeeping() {
    return {.count = std::bind_front(&Scorekeeper::count, this),
            .take_back = std::bind_front(&Scorekeeper::take_back, this)};
}

bool Scorekeeper::catch_up() {
    if (waiting_since_) write();
    return !waiting_since_;
}

void Scorekeeper::finish() {
    if (!changes_.empty()) write();
    while (!catch_up()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

Expected<files::Path> Scorekeeper::clear() {
    Expected<files::Path> backup = files::move_aside(file_, "backup");
    if (backup) sitting_ = {};
    ++revision_;
    return backup;
}

void Scorekeeper::count(const OpenGame& ended) {
    const RecordMetadata metadata{.assisted = ended.status.assisted,
                                  .ended = floor<std::chrono::seconds>(std::chrono::system_clock::now()),
                                  .id = ended.status.id};
    const std::string line = write_record(*ended.timeline, metadata);
    sitting_.add(past_game(*ended.timeline, metadata, line));
    changes_.emplace_back([line, id = write_game_id(ended.status.id),
                           is_stored = !ended.file.path().empty()](files::LineFile& history) {
        // Another window, or an earlier start of the program, may have counted a stored game already.
        return is_stored && !history.recent_line_with(id).empty() ? Expected<void>{} : history.append(line);
    });
    write();
}

void Scorekeeper::take_back(GameId id) {
    sitting_.remove(id);
    changes_.emplace_back([id](files::LineFile& history) {
        // Another window may have finished the game meanwhile, and then its line stays.
        const std::string line = history.recent_line_with(write_game_id(id));
        return line.contains("result=quit") ? history.remove(line) : Expected<void>{};
    });
    write();
}

void Scorekeeper::write() {
    const Expected<void> written = make_changes();
    if (written && !waiting_since_) ++revision_;
    if (!written && !std::exchange(warned_, true))
        warn_("games are not being kept: " + written.error().message);
}

Expected<void> Scorekeeper::make_changes() {
    if (changes_.empty()) return {};
    const std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now();
    const std::chrono::steady_clock::time_point since =
        std::exchange(waiting_since_, std::nullopt).value_or(now);
    Expected<files::LineFile> history = files::LineFile::open(file_);
    if (!history) return std::unexpected(history.error());
    if (!history->is_locked() && now - since < patience) {
        waiting_since_ = since;
        return {};
    }
    for (; !changes_.empty(); changes_.pop_front())
        if (Expected<void> made = changes_.front()(*history); !made) return made;
    return history->close();
}

} // namespace glassbox::stats
