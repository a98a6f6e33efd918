#include "history/scorekeeper.hpp"

#include "history/history.hpp"

#include <thread>
#include <utility>

namespace glassbox::stats {

Scorekeeper::Scorekeeper(const files::Path& data_folder, std::function<void(const std::string&)> warn)
    : writer_(data_folder / history_file_name), warn_(std::move(warn)) {}

Controller Scorekeeper::control(std::unique_ptr<Timeline> first) {
    return {std::move(first),
            {.count = std::bind_front(&Scorekeeper::count, this),
             .take_back = std::bind_front(&Scorekeeper::take_back, this)}};
}

bool Scorekeeper::catch_up() {
    if (writer_.is_waiting_for_lock()) write();
    return !writer_.is_waiting_for_lock();
}

void Scorekeeper::finish() {
    if (writer_.has_changes()) write();
    while (!catch_up()) std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

Expected<files::Path> Scorekeeper::clear() {
    Expected<files::Path> backup = clear_history(history_file());
    if (backup) sitting_ = {};
    ++revision_;
    return backup;
}

void Scorekeeper::count(const Timeline& ended, const GameStatus& status) {
    const RecordMetadata metadata{.assisted = status.assisted,
                                  .ended = floor<std::chrono::seconds>(std::chrono::system_clock::now()),
                                  .id = status.id};
    sitting_.add(past_game(ended, metadata, write_record(ended, metadata)));
    if (status.resumed) {
        writer_.add_unless_there(sitting_.games().back());
    } else {
        writer_.add(sitting_.games().back());
    }
    write();
}

void Scorekeeper::take_back(GameId id) {
    if (const std::optional<PastGame> game = sitting_.remove(id)) writer_.take_back(*game);
    write();
}

void Scorekeeper::write() {
    const Expected<void> written = writer_.write();
    if (written && !writer_.is_waiting_for_lock()) ++revision_;
    if (!written && !std::exchange(warned_, true))
        warn_("games are not being kept: " + written.error().message);
}

} // namespace glassbox::stats
