#include "replay/records/record.hpp"

#include "replay/puzzle.hpp"
#include "replay/records/keys.hpp"
#include "replay/records/link.hpp"
#include "replay/records/message.hpp"
#include "replay/records/name.hpp"
#include "support/files/files.hpp"
#include "support/text/decode.hpp"
#include "support/text/format.hpp"
#include "support/text/hash.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>

namespace glassbox::replay {
namespace {

using text::find_pair;
using text::Pair;
using text::Pairs;

constexpr std::array<std::string_view, 5> result_names{"playing", "won", "lost", "starman", "quit"};

std::unexpected<Error> fault(const Pair& pair, std::string cause) {
    return std::unexpected(text::at_line(pair.line, {std::move(cause)}));
}

/// Stores the value of `key`, if the record has one.
template <class Target, class Parser>
Expected<void> read_value(const Pairs& pairs, std::string_view key, Target& target, Parser parse) {
    const Pair* pair = find_pair(pairs, key);
    if (pair == nullptr) return {};
    const Expected<void> stored = text::store(target, parse(key, pair->value));
    return stored ? stored : fault(*pair, stored.error().message);
}

Expected<void> check_version(const Pairs& pairs) {
    const Pair* version = find_pair(pairs, "glassbox");
    if (version == nullptr) return {};
    const Expected<int> number = text::parse_number("", version->value, 1, std::numeric_limits<int>::max());
    if (!number)
        return fault(*version, "glassbox must be a format version, not " + text::quote(version->value));
    if (*number <= record_version) return {};
    return fault(*version, text::format("this record is from a newer version of Glassbox (format {}; this "
                                        "version reads format {})",
                                        *number, record_version));
}

/// `kind` is null while the game is not known.
Expected<void> check_keys(const Pairs& pairs, const GameList& games, const GameKind* kind) {
    for (const Pair& pair : pairs) {
        if (pair.key.empty()) continue;
        if (find_pair(pairs, pair.key) != &pair)
            return fault(pair, text::quote(pair.key) + " is given twice");
        if (!is_key_of_any(games, pair.key)) return fault(pair, "unknown key " + text::quote(pair.key));
        if (kind != nullptr && !is_key_of(*kind, pair.key))
            return fault(pair, text::format("{} is not a key of {}", text::quote(pair.key), kind->title));
    }
    // Last, because other words may only be the message around a record whose `game` is misspelt.
    if (const Pair* stray = find_pair(pairs, ""))
        return fault(*stray, "expected key=value, not " + text::quote(stray->value));
    return {};
}

Expected<std::unique_ptr<Timeline>> start_game(const Pairs& pairs, const GameList& games) {
    const GameKind* kind = nullptr;
    Seed seed = 0;
    const auto parse_game = [&](std::string_view, std::string_view name) { return find_game(games, name); };
    const auto parse_seed = [](std::string_view, std::string_view digits) {
        return text::parse_seed(digits);
    };
    const Expected<void> read = check_version(pairs)
                                    .and_then([&] { return read_value(pairs, "game", kind, parse_game); })
                                    .and_then([&] { return check_keys(pairs, games, kind); })
                                    .and_then([&] { return read_value(pairs, "seed", seed, parse_seed); });
    if (!read) return std::unexpected(read.error());
    if (pairs.empty())
        return refuse(
            text::format("the record is empty; one looks like game={} seed=2930", games.front()->name));
    if (kind == nullptr) return fault(pairs.front(), "game is missing; add " + list_names(games, "game="));
    const auto has = [&](std::string_view key) { return find_pair(pairs, key) != nullptr; };
    if (!has("seed") && !has(kind->setup.name) && !has(puzzle_key))
        return fault(pairs.back(), text::format("seed is missing; add seed= or {}=", kind->setup.name));
    return kind->start(seed, pairs);
}

Expected<void> play_moves(Timeline& timeline, const Pairs& pairs, const Progress& progress) {
    const Pair* moves = find_pair(pairs, "moves");
    if (moves == nullptr) return {};
    int number = 0;
    for (const std::string_view move : timeline.split_moves(moves->value)) {
        if (progress.cancelled()) return refuse("the replay was cancelled");
        ++number;
        const Expected<void> played = timeline.play_written(move, IfRefused::Skip);
        if (played) continue;
        const std::string_view before(moves->value.data(), std::to_address(move.begin()));
        const int line = moves->line + static_cast<int>(std::ranges::count(before, '\n'));
        const std::string cause =
            text::format("move {}, {}: {}", number, text::quote(move), played.error().message);
        return std::unexpected(text::at_line(line, {cause}));
    }
    return {};
}

/// FNV-1a of the game as played. Stored records hold it, so neither the text nor the hash may change.
std::string digest_with(const Timeline& timeline, std::string_view moves) {
    return text::format("{:08x}",
                        text::fnv1a(text::format("{} {} {} {} ", timeline.kind().name, timeline.seed(),
                                                 text::write_pairs(timeline.settings()), moves)));
}

struct Claims {
    std::optional<Result> result;
    std::optional<int> turns;
};

Expected<void> read_remarks_and_claims(const Pairs& pairs, Remarks& remarks, Claims& claims) {
    using Text = std::string_view;

    const auto parse_result = [](Text key, Text value) {
        return text::parse_enum<Result>(key, value, result_names);
    };
    const auto parse_turns = [](Text key, Text value) {
        return text::parse_number(key, value, 0, std::numeric_limits<int>::max());
    };
    return read_value(pairs, "assisted", remarks.assisted, text::parse_yes_or_no)
        .and_then([&] { return read_value(pairs, "ended", remarks.ended, text::parse_time); })
        .and_then([&] { return read_value(pairs, "id", remarks.id, parse_game_id); })
        .and_then([&] { return read_value(pairs, "result", claims.result, parse_result); })
        .and_then([&] { return read_value(pairs, "turns", claims.turns, parse_turns); });
}

Expected<void> verify(const Timeline& timeline, const Pairs& pairs, const Claims& claims) {
    const Standing end = timeline.standing();
    if (const Pair* check = find_pair(pairs, "check"); check && text::lower(check->value) != digest(timeline))
        return fault(*check, text::format("check {} does not match the game", text::quote(check->value)));
    if (claims.result && claims.result != end.result)
        return fault(*find_pair(pairs, "result"),
                     text::format("it claims result={}, but the moves give {}", to_string(*claims.result),
                                  to_string(end.result)));
    if (claims.turns && claims.turns != end.turns)
        return fault(*find_pair(pairs, "turns"),
                     text::format("it claims turns={}, but the moves give {}", *claims.turns, end.turns));
    return {};
}

/// Removing the claims helps only where they are all that is wrong.
Error with_remedy(const Error& cause, const Pairs& pairs) {
    std::vector<std::string_view> claims{"check", "result", "turns"};
    std::erase_if(claims, [&](std::string_view key) { return find_pair(pairs, key) == nullptr; });
    return {text::format("{}. The record was edited or cut off; to accept a deliberate edit, remove its {}",
                         cause.message, text::list_of(claims, "and"))};
}

std::string name_in(const Pairs& pairs) {
    const Pair* const name = find_pair(pairs, "name");
    return name == nullptr ? "" : read_shielded_name(name->value);
}

using Reading = std::expected<Record, RecordError>;

Reading replay_pairs(Pairs pairs, const GameList& games, const Progress& progress = {}) {
    for (Pair& pair : pairs)
        for (const GameKind* kind : games)
            if (const Flag* flag = kind->setting(pair.key)) pair.key = flag->name;

    Record record;
    record.remarks.name = name_in(pairs);
    Claims claims;
    const Expected<void> read =
        text::store(record.timeline, start_game(pairs, games))
            .and_then([&] { return read_remarks_and_claims(pairs, record.remarks, claims); })
            .and_then([&] { return play_moves(*record.timeline, pairs, progress); });
    const auto failure = [&](Error cause, bool is_false_claim) {
        return std::unexpected(RecordError{.cause = std::move(cause),
                                           .false_claim = is_false_claim,
                                           .name = record.remarks.name,
                                           .assisted = record.remarks.assisted,
                                           .as_far_as_read = std::move(record.timeline)});
    };
    if (!read) {
        // Glassbox wrote the check, and writes only valid records.
        const bool was_valid = find_pair(pairs, "check") != nullptr && check_version(pairs);
        return failure({read.error().message + (was_valid ? ". The record was edited or cut off" : "")},
                       false);
    }
    if (const Expected<void> honest = verify(*record.timeline, pairs, claims); !honest)
        return failure(with_remedy(honest.error(), pairs), true);
    return record;
}

/// Decides how many of the loose ends are moves.
Reading replay_found(const FoundRecord& found, const GameList& games) {
    const auto replay_with = [&](std::size_t loose_ends) {
        Pairs pairs = found.pairs;
        for (const std::string& loose : std::span(found.loose_ends).first(loose_ends))
            pairs.back().value += loose;
        return replay_pairs(std::move(pairs), games);
    };
    const std::size_t all = found.loose_ends.size();
    const bool has_claims =
        find_pair(found.pairs, "check") != nullptr || find_pair(found.pairs, "turns") != nullptr;
    if (has_claims || found.sentence_goes_on)
        for (std::size_t count = 0; count < all; ++count)
            if (Reading shorter = replay_with(count);
                shorter && (has_claims || shorter->timeline->standing().is_over()))
                return shorter;

    if (has_claims || found.likeness == FoundRecord::Likeness::Moves) return replay_with(all);
    if (found.likeness == FoundRecord::Likeness::Words) return replay_with(0);
    const std::string cause =
        text::format("{} could be more moves or a word of the message; end the moves with a full stop",
                     text::quote(text::trim(found.loose_ends.back(), ", \n")));
    return std::unexpected(RecordError{text::at_line(found.pairs.back().line, {cause})});
}

/// A link has no lines for an error to name.
Reading read_link(std::string_view record, const GameList& games) {
    Pairs pairs = text::read_pairs(shield_names(record));
    for (Pair& pair : pairs) pair.line = 0;
    return replay_pairs(std::move(pairs), games);
}

} // namespace

std::expected<Record, RecordError> read_record(std::string_view bytes, const GameList& games) {
    if (bytes.size() > files::max_text_bytes)
        return std::unexpected(RecordError{{"the record is larger than the limit of 1 MiB"}});
    std::string decoded = text::decode(bytes);
    Reading bare = replay_pairs(text::read_pairs(shield_names(decoded)), games);
    if (bare) return bare;
    const std::vector<Link> links = take_links(decoded);
    const Expected<std::optional<FoundRecord>> found = find_record(std::move(decoded), games);
    if (!found) return std::unexpected(RecordError{found.error()});
    if (*found) return replay_found(**found, games);
    if (links.empty()) return bare;
    if (std::ranges::count(links, links.front().record, &Link::record) < std::ssize(links))
        return std::unexpected(RecordError{{"there are links to different games here; give one at a time"}});
    return read_link(links.front().record, games);
}

void read_records(std::string decoded, int first_line, const GameList& games,
                  const std::function<bool(PlacedRecord)>& take) {
    for (const Link& link : take_links(decoded))
        if (!take({first_line + link.line - 1, read_link(link.record, games)})) return;
    find_records(std::move(decoded), first_line, games, [&](int line, const FoundRecord& found) {
        Reading record = found.gap ? std::unexpected(RecordError{*found.gap}) : replay_found(found, games);
        if (!record) record.error().name = name_in(found.pairs);
        return take({line, std::move(record)});
    });
}

std::expected<Record, RecordError> read_stored_record(std::string_view line, const GameList& games,
                                                      const Progress& progress) {
    if (line.size() > 2 * files::max_text_bytes)
        return std::unexpected(RecordError{{"it is too long to be a record"}});
    return replay_pairs(text::read_pairs(shield_names(text::decode(line))), games, progress);
}

std::string digest(const Timeline& timeline) {
    return digest_with(timeline, timeline.moves());
}

GameId fresh_game_id() {
    return (GameId{fresh_seed()} << 32U) | fresh_seed();
}

std::string write_game_id(GameId id) {
    return text::format("{:016x}", id);
}

Expected<GameId> parse_game_id(std::string_view name, std::string_view digits) {
    GameId id = 0;
    const char* const end = std::to_address(digits.end());
    const std::from_chars_result read = std::from_chars(std::to_address(digits.begin()), end, id, 16);
    if (read.ec == std::errc{} && read.ptr == end) return id;
    return refuse(text::format("{} must be up to 16 hexadecimal digits, not {}", name, text::quote(digits)));
}

Pairs record_until(const Timeline& timeline, Position last, const Remarks& remarks) {
    std::string moves = timeline.moves_until(last);
    // A cut anywhere is noticed: one before the seed loses the seed, and any later one fails the check.
    Pairs pairs{{"glassbox", std::to_string(record_version)},
                {"game", std::string(timeline.kind().name)},
                {"check", digest_with(timeline, moves)}};
    if (!remarks.name.empty()) pairs.push_back({"name", write_name(remarks.name)});
    if (remarks.assisted || remarks.ended) pairs.push_back({"assisted", text::yes_or_no(remarks.assisted)});
    if (remarks.ended) pairs.push_back({"ended", text::write_time(*remarks.ended)});
    if (remarks.id) pairs.push_back({"id", write_game_id(*remarks.id)});
    pairs.push_back({"seed", std::to_string(timeline.seed())});
    for (Pair& setting : timeline.settings()) pairs.push_back(std::move(setting));
    if (last > 0) {
        const Standing end = timeline.standing_at(last);
        pairs.push_back({"result", std::string(to_string(end.result))});
        pairs.push_back({"turns", std::to_string(end.turns)});
        pairs.push_back({"moves", std::move(moves)});
    }
    return pairs;
}

Pairs without_claims(Pairs record) {
    std::erase_if(record, [](const Pair& pair) {
        return pair.key == "glassbox" || pair.key == "check" || pair.key == "result" || pair.key == "turns";
    });
    return record;
}

Pairs puzzle_of(const Timeline& timeline) {
    const std::unique_ptr<Timeline> puzzle =
        timeline.kind().start(timeline.seed(), timeline.settings_as(Origin::Puzzle)).value();
    return record_until(*puzzle, 0, {});
}

std::string write_record(const Timeline& timeline, const Remarks& remarks, char separator) {
    std::string written = text::write_pairs(record_until(timeline, timeline.last(), remarks), separator);
    if (separator == '\n') written += '\n';
    return written;
}

} // namespace glassbox::replay
