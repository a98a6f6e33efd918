#include "gui/shell/history_reader.hpp"

namespace glassbox::gui {

void HistoryReader::follow(AppState& bench, Requests& requests) {
    PastGames& past = bench.past;
    const int frames_away = ImGui::GetFrameCount() - ++frames_followed_;
    bool reads_on = occasion_.changed({bench.games.score().revision(), frames_away});
    if (reading_.poll(requests)) {
        Expected<stats::HistoryUpdate> update = reading_.take();
        past.problem = update ? std::nullopt : std::optional(update.error());
        if (update) past.history.apply(*std::move(update));
        reads_on = reads_on || (!past.problem && !past.is_known());
    }
    if (!reads_on) return;
    const files::Path& file = bench.games.score().history_file();
    past.file_size = files::size_of(file);
    reading_.start([file, from = past.history.bookmark(), games = bench.games.kinds()](Progress& progress) {
        return stats::read_history(file, from, games, progress);
    });
    reading_.poll(requests);
}

} // namespace glassbox::gui
