#include "replay/history/history.hpp"

#include "support/text/decode.hpp"
#include "support/text/format.hpp"
#include "support/text/scan.hpp"

namespace glassbox::stats {
namespace {

Expected<PastGame> read_line(std::string_view line, const replay::GameList& games) {
    // Spares junk the work of a full reading.
    if (!line.contains('=')) return refuse("it is not a record");
    const std::expected<replay::Record, replay::RecordError> record = replay::read_record(line, games);
    if (!record) {
        // Each line is a record of its own, so the record's line number says nothing.
        constexpr std::string_view own_line = "line 1: ";
        const std::string& cause = record.error().cause.message;
        return refuse(cause.substr(cause.starts_with(own_line) ? own_line.size() : 0));
    }
    if (!record->timeline->standing().is_over()) return refuse("the game has not ended");
    return past_game(*record->timeline, record->remarks, std::string(line));
}

/// Where a line break was lost, whole records share a line with each other or with a torn one.
void rescue_records(History& history, std::string_view line, const replay::GameList& games) {
    constexpr std::string_view record_start = "glassbox=";
    if (line.find(record_start, 1) == std::string_view::npos) return;
    while (!line.empty()) {
        const std::string_view piece = line.substr(0, line.find(record_start, 1));
        if (Expected<PastGame> game = read_line(piece, games)) history.games.push_back(*std::move(game));
        line.remove_prefix(piece.size());
    }
}

void add_line(History& history, std::string_view line, int number, const replay::GameList& games) {
    Expected<PastGame> game = read_line(line, games);
    if (game) return history.games.push_back(*std::move(game));
    if (++history.unreadable_lines == 1) history.first_fault = text::at_line(number, game.error()).message;
    rescue_records(history, line, games);
}

} // namespace

std::string History::describe_faults() const {
    return text::format("{} of the history could not be read and {} left in the file ({})",
                        text::counted(unreadable_lines, "line"), unreadable_lines == 1 ? "was" : "were",
                        first_fault);
}

History parse_history(std::string_view bytes, const replay::GameList& games, Progress& progress) {
    // Junk at the start of the file must not decide how every later line is read.
    const std::string decoded = text::decode_mixed(bytes);
    History history;
    std::string_view rest = decoded;
    for (int number = 1; !rest.empty() && !progress.cancelled(); ++number) {
        const std::string_view line = text::trim(text::take_line(rest));
        if (!line.empty() && !line.starts_with('#')) add_line(history, line, number, games);
        progress.report(1 - (static_cast<double>(rest.size()) / static_cast<double>(decoded.size())));
    }
    return history;
}

Expected<History> load_history(const files::Path& file, const replay::GameList& games, Progress& progress) {
    if (!files::is_present(file)) return History{};
    return files::read(file, max_history_bytes).transform([&](const std::string& bytes) {
        return parse_history(bytes, games, progress);
    });
}

Expected<void> append_to_history(const files::Path& file, std::string_view line) {
    return files::create_folder_for(file).and_then([&] { return files::append_line(file, line); });
}

Expected<files::Path> clear_history(const files::Path& file) {
    return files::move_aside(file, "backup");
}

} // namespace glassbox::stats
