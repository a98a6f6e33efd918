#include "replay/history/history_writer.hpp"

#include <utility>

namespace glassbox::stats {

using files::LineFile;

void HistoryWriter::add(const PastGame& game) {
    changes_.emplace_back([line = game.record](LineFile& history) { return history.append(line); });
}

void HistoryWriter::add_unless_there(const PastGame& game) {
    changes_.emplace_back(
        [line = game.record, id = replay::write_game_id(game.remarks.id.value())](LineFile& history) {
            return history.has_recently(id) ? Expected<void>{} : history.append(line);
        });
}

void HistoryWriter::take_back(const PastGame& game) {
    changes_.emplace_back([line = game.record](LineFile& history) { return history.remove(line); });
}

Expected<void> HistoryWriter::write() {
    if (changes_.empty()) return {};
    const std::chrono::steady_clock::time_point now = std::chrono::steady_clock::now();
    const std::chrono::steady_clock::time_point since =
        std::exchange(waiting_since_, std::nullopt).value_or(now);
    Expected<LineFile> history = LineFile::open(file_);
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
