#include "replay/play/scorekeeper.hpp"

#include "replay/history/history.hpp"

#include <utility>

namespace glassbox::stats {

Scorekeeper::Scorekeeper(const files::Path& data_folder, std::function<void(const std::string&)> warn)
    : history_file_(data_folder / history_file_name), warn_(std::move(warn)) {}

replay::Controller Scorekeeper::control(std::unique_ptr<replay::Timeline> first) {
    return {std::move(first), [this](const replay::Timeline& ended, bool assisted) { add(ended, assisted); }};
}

Expected<files::Path> Scorekeeper::clear() {
    Expected<files::Path> backup = clear_history(history_file_);
    if (backup) games_.clear();
    ++revision_;
    return backup;
}

void Scorekeeper::add(const replay::Timeline& ended, bool assisted) {
    const replay::Remarks remarks{.assisted = assisted,
                                  .ended = floor<std::chrono::seconds>(std::chrono::system_clock::now())};
    ++revision_;
    games_.push_back(past_game(ended, remarks, replay::write_record(ended, remarks)));
    const Expected<void> kept = append_to_history(history_file_, games_.back().record);
    if (!kept && !std::exchange(warned_, true)) warn_("games are not being kept: " + kept.error().message);
}

} // namespace glassbox::stats
