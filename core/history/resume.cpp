#include "history/resume.hpp"

#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <ranges>
#include <tuple>

namespace glassbox {
namespace {

constexpr int version = 1;
constexpr std::array<std::string_view, 3> counted_names{"no", "yes", "left"};

using text::value_of;

std::string_view next_line(std::string_view& rest) {
    rest = text::trim(rest);
    return text::take_line(rest);
}

Expected<ReplacedLine> parse_replaced(std::string_view line, const Timeline& game) {
    const text::Pairs pairs = text::read_pairs(line);
    const std::string moves = value_of(pairs, "moves").value_or("");
    const std::unique_ptr<Timeline> trial = game.restarted();
    for (const std::string_view move : game.split_moves(moves))
        if (const Expected<void> played = trial->play_written(move, IfRefused::Skip); !played)
            return std::unexpected(played.error());
    return ReplacedLine{.moves = trial->moves(), .is_watched = value_of(pairs, "watched") == "yes"};
}

/// Reads the part of the status that the first line holds. Release 1 stored no id, and gets `spare_id`.
Expected<GameStatus> parse_header(const text::Pairs& header, GameId spare_id) {
    if (!text::parse_number("", value_of(header, "resume").value_or(""), 1, version))
        return refuse("it is not a saved game that this version of Glassbox knows");
    GameStatus status{.id = parse_game_id("id", value_of(header, "id").value_or("")).value_or(spare_id),
                      .is_only_second_try = value_of(header, "again") == "yes",
                      .unaided_line = value_of(header, "unaided").value_or(""),
                      .last_used =
                          text::parse_number<std::int64_t>("", value_of(header, "used").value_or(""), 0,
                                                           std::numeric_limits<std::int64_t>::max() / 2)
                              .value_or(0)};
    return text::store(
               status.counted,
               text::parse_enum<Counted>("counted", value_of(header, "counted").value_or(""), counted_names))
        .and_then([&] {
            return text::store(status.played_here,
                               text::parse_yes_or_no("played", value_of(header, "played").value_or("")));
        })
        .transform([&] { return status; });
}

/// Brings `mine` up to date with `theirs`. Both have come from `base`.
void merge(OpenGame& mine, OpenGame theirs, const OpenGame& base) {
    const GameStatus own = std::exchange(mine.status, theirs.status);
    GameStatus& status = mine.status;
    status.played_here = status.played_here || own.played_here;
    if (own.assisted != base.status.assisted) status.assisted = own.assisted;
    if (own.is_only_second_try != base.status.is_only_second_try)
        status.is_only_second_try = own.is_only_second_try;
    if (own.counted != base.status.counted && status.counted != Counted::Yes) status.counted = own.counted;

    // A timeline that the other window has not changed is left alone, and so keeps its cursor.
    const auto is_unchanged = [&old = *base.timeline](const Timeline& timeline) {
        return timeline.moves() == old.moves() && timeline.replaced_lines() == old.replaced_lines();
    };
    if (is_unchanged(*theirs.timeline)) return;
    const bool is_ahead = mine.timeline->has_ended() || mine.timeline->has_line(theirs.timeline->moves());
    if (is_unchanged(*mine.timeline) || !is_ahead) std::swap(mine.timeline, theirs.timeline);
    if (is_unchanged(*theirs.timeline)) return;

    // Both windows have moved. A second line is a second try, as a move in the past is.
    if (!mine.timeline->has_line(theirs.timeline->moves()) && !mine.timeline->has_ended())
        status.mark_assisted();
    for (const ReplacedLine& line : theirs.timeline->replaced_lines()) mine.timeline->keep_replaced(line);
    mine.timeline->keep_replaced({.moves = theirs.timeline->moves()});
}

bool stands_for(const Record& record, const OpenGame& stored) {
    const Timeline& game = *stored.timeline;
    const Timeline& opened = *record.timeline;
    if (digest(*game.restarted()) != digest(*opened.restarted())) return false;
    if (stored.status.played_here) return game.has_line(opened.moves());
    return game.moves() == opened.moves() &&
           (game.last() == 0 || stored.status.player == record.metadata.name);
}

} // namespace

std::string write_paused(const OpenGame& game) {
    const Timeline& timeline = *game.timeline;
    const GameStatus& status = game.status;
    text::Pairs header{{"resume", std::to_string(version)},
                       {"cursor", std::to_string(timeline.cursor())},
                       {"counted", std::string(counted_names.at(std::to_underlying(status.counted)))},
                       {"played", text::yes_or_no(status.played_here)},
                       {"id", write_game_id(status.id)},
                       {"used", std::to_string(status.last_used)}};
    if (timeline.is_watched()) header.push_back({"watched", "yes"});
    if (status.is_only_second_try) header.push_back({"again", "yes"});
    if (!status.unaided_line.empty()) header.push_back({"unaided", status.unaided_line});
    const RecordMetadata metadata{.assisted = status.assisted,
                                  .name = status.played_here ? "" : status.player};
    std::string written = text::write_pairs(header) + '\n' + write_record(timeline, metadata) + '\n';
    // Oldest first, the order in which they are kept again.
    for (const ReplacedLine& line : std::views::reverse(timeline.replaced_lines()))
        written += text::format("{}moves={}\n", line.is_watched ? "watched=yes " : "", line.moves);
    return written;
}

Expected<OpenGame> parse_paused(std::string_view bytes, const GameKind& kind) {
    const std::string decoded = text::decode(bytes);
    std::string_view rest = decoded;
    const text::Pairs header = text::read_pairs(next_line(rest));
    Expected<GameStatus> status = parse_header(header, text::fnv1a(decoded));
    if (!status) return std::unexpected(status.error());
    RecordOrError record = read_stored_record(next_line(rest), {&kind});
    if (!record) return std::unexpected(record.error().cause);
    Timeline& timeline = *record->timeline;
    status->assisted = record->metadata.assisted || timeline.origin() == Origin::Hand;
    status->player = record->metadata.name;
    timeline.set_watched(value_of(header, "watched") == "yes");

    Expected<void> read =
        text::parse_number("cursor", value_of(header, "cursor").value_or(""), 0, timeline.last())
            .transform([&](Position cursor) { timeline.seek(cursor); });
    for (std::size_t kept = 0; read && !rest.empty() && kept < Timeline::max_replaced_lines; ++kept)
        read = parse_replaced(next_line(rest), timeline).transform([&](ReplacedLine line) {
            timeline.keep_replaced(std::move(line));
        });
    return read.transform([&] { return OpenGame{std::move(record->timeline), *status}; });
}

std::vector<StoredGames::Header> StoredGames::headers(const GameKind& kind) const {
    constexpr std::size_t longest_header = 512;
    std::vector<Header> found;
    for (files::Path& path : files::list(folder_, text::format("resume-{}", kind.name), ".txt")) {
        const std::string start = text::decode(files::read_part(path, 0, longest_header).value_or(""));
        std::string_view rest = start;
        found.push_back(
            {std::move(path), parse_header(text::read_pairs(next_line(rest)), 0).value_or(GameStatus{})});
    }
    std::ranges::sort(found, std::greater{}, [](const Header& header) {
        return std::tuple(header.status.is_under_way(), header.status.last_used, header.path);
    });
    return found;
}

std::optional<OpenGame> StoredGames::load(const files::Path& path, const GameKind& kind) const {
    OpenGame game{.file = files::SharedFile(path)};
    pull(game, kind);
    return game.timeline ? std::optional(std::move(game)) : std::nullopt;
}

std::optional<OpenGame> StoredGames::to_resume(const GameKind& kind, GameId id) const {
    std::vector<Header> all = headers(kind);
    std::ranges::stable_partition(all, [id](const Header& header) { return header.status.id == id; });
    for (const Header& header : all)
        if (std::optional<OpenGame> game = load(header.path, kind)) return game;
    return std::nullopt;
}

std::optional<OpenGame> StoredGames::find(const Record& record) const {
    for (const Header& header : headers(record.timeline->kind())) {
        std::optional<OpenGame> game = load(header.path, record.timeline->kind());
        if (!game || !stands_for(record, *game)) continue;
        if (record.timeline->last() == 0 && game->status.counted == Counted::Yes) break;
        return game;
    }
    return std::nullopt;
}

std::vector<GameId> StoredGames::under_way(const GameKind& kind) const {
    std::vector<GameId> ids;
    for (const Header& header : headers(kind))
        if (header.status.is_under_way()) ids.push_back(header.status.id);
    return ids;
}

void StoredGames::pull(OpenGame& game, const GameKind& kind) const {
    const auto write = [&game] { return game.timeline ? write_paused(game) : ""; };
    report_(game.file.pull(write, [&](std::string_view stored, const std::string& base) {
        return parse_paused(stored, kind).transform([&](OpenGame theirs) {
            if (const Expected<OpenGame> old = parse_paused(base, kind))
                return merge(game, std::move(theirs), *old);
            game.timeline = std::move(theirs.timeline);
            game.status = theirs.status;
        });
    }));
}

void StoredGames::refresh(OpenGame& game) const {
    if (!game.file.path().empty()) pull(game, game.timeline->kind());
}

Expected<void> StoredGames::store(OpenGame& game) const {
    // Another window may have removed the file of a game that this one still shows.
    if (!files::is_present(game.file.path())) {
        const GameKind& kind = game.timeline->kind();
        game.file = files::SharedFile(
            folder_ / text::format("resume-{}-{}.txt", kind.name, write_game_id(game.status.id)));
        // The oldest spare games make room. A file with no time is not this version's to remove.
        std::error_code ignored;
        for (std::size_t spare = 1; const Header& header : headers(kind))
            if (!header.status.is_under_way() && header.status.last_used > 0 && ++spare > max_spare)
                std::filesystem::remove(header.path, ignored);
    }
    return game.file.push(write_paused(game));
}

} // namespace glassbox
