#include "history/history.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <utility>

namespace glassbox::stats {
namespace {

Expected<PastGame> read_line(std::string_view line, const GameList& games, const Progress& progress) {
    // Spares junk the work of a full reading.
    if (!line.contains('=')) return refuse("it is not a record");
    const RecordOrError record = read_stored_record(line, games, progress, 0);
    if (!record) return std::unexpected(record.error().cause);
    if (!record->timeline->game_progress().is_over()) return refuse("the game has not ended");
    return past_game(*record->timeline, record->metadata, std::string(line));
}

/// Where a line break was lost, whole records share a line with each other or with a torn one.
void rescue_records(HistoryLines& lines, std::string_view line, const GameList& games,
                    const Progress& progress) {
    constexpr std::string_view record_start = "glassbox=";
    if (line.find(record_start, 1) == std::string_view::npos) return;
    while (!line.empty()) {
        const std::string_view piece = line.substr(0, line.find(record_start, 1));
        if (Expected<PastGame> game = read_line(piece, games, progress))
            lines.games.push_back(*std::move(game));
        line.remove_prefix(piece.size());
    }
}

void add_line(HistoryLines& lines, std::string_view line, int number, const GameList& games,
              const Progress& progress) {
    Expected<PastGame> game = read_line(line, games, progress);
    if (game) return lines.games.push_back(*std::move(game));
    if (++lines.unreadable == 1) {
        lines.first_unreadable = number;
        lines.first_cause = game.error();
    }
    rescue_records(lines, line, games, progress);
}

/// Longer than any line that can be read, even in UTF-16.
constexpr std::size_t block_bytes = 4 * files::mebibyte;
constexpr std::size_t remembered_bytes = std::size_t{64} * 1024;

/// How many of the remembered bytes need not be read again; empty when the reading must start over.
std::optional<std::size_t> count_unchanged(const Bookmark& from, std::string_view now) {
    const std::string_view before = from.bytes_before;
    const std::string_view same(before.begin(), std::ranges::mismatch(before, now).in1);
    if (same.size() == before.size() && !from.at_end) return same.size();
    // Whole lines only: the file's last one may have been unfinished.
    const std::size_t line_end = same.rfind('\n');
    if (line_end == std::string_view::npos) return std::nullopt;
    return line_end + 1;
}

/// Leaves out the line that the end of the block has cut, unless there is no other.
std::string_view whole_lines_of(std::string_view block) {
    for (const char line_end : {'\n', '\r'})
        if (const std::size_t last = block.rfind(line_end); last != std::string_view::npos)
            return block.substr(0, last + 1);
    return block;
}

} // namespace

HistoryLines parse_history(std::string_view bytes, const GameList& games, const Progress& progress) {
    // Junk at the start of the file must not decide how every later line is read.
    const std::string decoded = text::decode_mixed(bytes);
    HistoryLines lines{.line_ends = static_cast<int>(std::ranges::count(decoded, '\n'))};
    std::string_view rest = decoded;
    for (int number = 1; !rest.empty() && !progress.cancelled(); ++number) {
        const std::string_view line = text::trim(text::take_line(rest));
        if (!line.empty() && !line.starts_with('#')) add_line(lines, line, number, games, progress);
    }
    return lines;
}

Expected<HistoryUpdate> read_history(const files::Path& file, const Bookmark& from, const GameList& games,
                                     const Progress& progress) {
    if (!files::is_present(file)) return HistoryUpdate{.starts_over = true, .bookmark = {.at_end = true}};
    const std::uintmax_t start = from.offset - from.bytes_before.size();
    const std::size_t wanted = from.bytes_before.size() + block_bytes;
    const Expected<std::string> bytes = files::read_part(file, start, wanted);
    if (!bytes) return std::unexpected(bytes.error());

    const std::optional<std::size_t> unchanged = count_unchanged(from, *bytes);
    if (!unchanged)
        return read_history(file, {}, games, progress).transform([](HistoryUpdate update) {
            update.starts_over = true;
            return update;
        });

    const bool at_end = bytes->size() < wanted;
    const std::string_view rest = std::string_view(*bytes).substr(*unchanged);
    const std::string_view added = at_end ? rest : whole_lines_of(rest);
    const std::size_t end = *unchanged + added.size();
    const std::size_t remembered = std::min(end, remembered_bytes);
    HistoryUpdate update{.gone = parse_history(from.bytes_before.substr(*unchanged), games, progress),
                         .added = parse_history(added, games, progress),
                         .bookmark = {.offset = start + end,
                                      .bytes_before = bytes->substr(end - remembered, remembered),
                                      .at_end = at_end}};
    if (progress.cancelled()) return refuse("reading the history was cancelled");
    return update;
}

void History::apply(HistoryUpdate update) {
    if (update.starts_over) *this = {};
    for (std::size_t left = std::min(update.gone.games.size(), log_.games().size()); left > 0; --left)
        log_.remove_last();
    line_ends_ -= update.gone.line_ends;
    unreadable_ -= update.gone.unreadable;

    HistoryLines& added = update.added;
    if (unreadable_ == 0)
        first_fault_ = text::at_line(line_ends_ + added.first_unreadable, added.first_cause);
    for (PastGame& game : added.games) log_.add(std::move(game));
    line_ends_ += added.line_ends;
    unreadable_ += added.unreadable;
    bookmark_ = std::move(update.bookmark);
}

std::string History::describe_faults() const {
    return text::format("{} of the history could not be read and {} left in the file ({})",
                        text::counted(unreadable_, "line"), unreadable_ == 1 ? "was" : "were",
                        first_fault_.message);
}

Expected<History> load_history(const files::Path& file, const GameList& games, Progress& progress) {
    History history;
    while (!history.bookmark().at_end) {
        Expected<HistoryUpdate> update = read_history(file, history.bookmark(), games, progress);
        if (!update) return std::unexpected(update.error());
        for (PastGame& game : update->added.games) std::string().swap(game.record);
        history.apply(*std::move(update));
        progress.report(static_cast<double>(history.bookmark().offset) /
                        static_cast<double>(files::size_of(file) + 1));
    }
    return history;
}

Expected<files::Path> clear_history(const files::Path& file) {
    return files::move_aside(file, "backup");
}

using files::LineFile;

void HistoryWriter::add(const PastGame& game) {
    changes_.emplace_back([line = game.record](LineFile& history) { return history.append(line); });
}

void HistoryWriter::add_unless_there(const PastGame& game) {
    changes_.emplace_back(
        [line = game.record, id = write_game_id(game.metadata.id.value())](LineFile& history) {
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
