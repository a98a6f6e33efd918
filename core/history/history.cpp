#include "history/history.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace glassbox::stats {
namespace {

std::string describe_turns(const Tally& tally) {
    if (tally.won() == 0) return "none yet";
    return text::format("last {}, best {}, mean {:.1f}", *tally.last_turns, *tally.best_turns(),
                        *tally.mean_turns());
}

/// `times` is 1 to count a game in, and -1 to count it out.
void count(Tally& tally, GameProgress end, int times) {
    tally.played += times;
    tally.by_result[end.result] += times;
    if (end.result != Result::Won) return;
    tally.wins_by_turns[end.turns] += times;
    if (tally.wins_by_turns[end.turns] == 0) tally.wins_by_turns.erase(end.turns);
}

Expected<PastGame> read_line(std::string_view line, const GameList& games, const Progress& progress) {
    // Junk is refused quickly, without a replay.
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
std::optional<std::size_t> count_unchanged(const ReadPosition& from, std::string_view now) {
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

PastGame past_game(const Timeline& ended, const RecordMetadata& metadata, std::string record) {
    PastGame game{.kind = &ended.kind(),
                  .level = &ended.level(),
                  .seed = ended.seed(),
                  .end = ended.game_progress_at(ended.last()),
                  .metadata = metadata,
                  .record = std::move(record)};
    if (ended.origin() == Origin::Hand) game.metadata.assisted = true;
    return game;
}

int Tally::count(Result result) const {
    const auto found = by_result.find(result);
    return found == by_result.end() ? 0 : found->second;
}

std::optional<int> Tally::best_turns() const {
    if (wins_by_turns.empty()) return std::nullopt;
    return wins_by_turns.begin()->first;
}

std::optional<double> Tally::mean_turns() const {
    if (won() == 0) return std::nullopt;
    double total = 0;
    for (const auto& [turns, wins] : wins_by_turns) total += static_cast<double>(turns) * wins;
    return total / won();
}

std::string describe(const Tally& tally, const GameKind& kind) {
    std::string line = text::format("Games: {}   ", tally.played);
    for (const ResultColumn& column : kind.columns)
        line += text::format("{}: {}   ", column.title, tally.count(column.result));
    return line + text::format("{}s: {}", text::capitalised(kind.turn_noun), describe_turns(tally));
}

std::vector<GameLog::Key> GameLog::keys_of(const PastGame& game) {
    std::vector<Key> keys{{game.kind, Aid::Any, nullptr},
                          {game.kind, Aid::Any, game.level},
                          {game.kind, Aid::Unaided, nullptr},
                          {game.kind, Aid::Unaided, game.level}};
    if (game.metadata.assisted) keys.resize(2);
    return keys;
}

int GameLog::streak(const GameKind& kind, const Level& level) const {
    int wins = 0;
    for (const std::size_t place : std::views::reverse(select(kind, Aid::Any, &level).places)) {
        if (games_[place].end.result != Result::Won) break;
        if (!games_[place].metadata.assisted) ++wins;
    }
    return wins;
}

const GameLog::Selection& GameLog::select(const GameKind& kind, Aid aid, const Level* level) const {
    static const Selection none;
    const auto found = selections_.find({&kind, aid, level});
    return found == selections_.end() ? none : found->second;
}

void GameLog::add(PastGame game) {
    for (const Key& key : keys_of(game)) {
        Selection& selection = selections_[key];
        selection.places.push_back(games_.size());
        count(selection.tally, game.end, 1);
        if (game.end.result == Result::Won) selection.tally.last_turns = game.end.turns;
    }
    games_.push_back(std::move(game));
}

PastGame GameLog::remove_last() {
    PastGame game = std::move(games_.back());
    games_.pop_back();
    for (const Key& key : keys_of(game)) {
        auto& [tally, places] = selections_[key];
        places.pop_back();
        count(tally, game.end, -1);
        if (game.end.result != Result::Won) continue;
        const auto win = std::find_if(places.rbegin(), places.rend(), [&](std::size_t place) {
            return games_[place].end.result == Result::Won;
        });
        tally.last_turns = win == places.rend() ? std::nullopt : std::optional(games_[*win].end.turns);
    }
    return game;
}

void GameLog::remove(GameId id) {
    const auto is_it = [id](const PastGame& game) { return game.metadata.id == id; };
    if (std::none_of(games_.rbegin(), games_.rend(), is_it)) return;
    std::vector<PastGame> later;
    while (!is_it(games_.back())) later.push_back(remove_last());
    remove_last();
    for (PastGame& game : std::views::reverse(later)) add(std::move(game));
}

GameLog GameLog::since_last_pause(std::optional<text::Time> now) const {
    const auto follows_closely = [](const PastGame& earlier, const PastGame& later) {
        return earlier.metadata.ended && later.metadata.ended &&
               abs(*later.metadata.ended - *earlier.metadata.ended) < std::chrono::hours(1);
    };
    if (games_.empty() || (now && !follows_closely(games_.back(), {.metadata = {.ended = now}}))) return {};
    std::size_t first = games_.size() - 1;
    while (first > 0 && follows_closely(games_[first - 1], games_[first])) --first;
    GameLog recent;
    for (const PastGame& game : games_ | std::views::drop(first)) recent.add(game);
    return recent;
}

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

Expected<HistoryUpdate> read_history(const files::Path& file, const ReadPosition& from, const GameList& games,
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

} // namespace glassbox::stats
