#include "records/record.hpp"

#include "records/link.hpp"
#include "records/message.hpp"
#include "records/word.hpp"
#include "support/files.hpp"
#include "support/key_value.hpp"
#include "support/text.hpp"
#include "support/unicode.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <set>

namespace glassbox {
namespace {

using text::find_pair;
using text::Pair;
using text::Pairs;

// Reading and writing a player's name.

constexpr std::size_t none = std::string_view::npos;
/// How far a name is searched for. Without a limit, a text with many names would take quadratic time.
constexpr std::size_t longest_search = 400;
constexpr std::string_view blanks = " \t";

bool ends_in_key(std::string_view before) {
    constexpr std::string_view key = "name";
    before = before.substr(0, before.find_last_not_of(blanks) + 1);
    if (before.size() < key.size() || text::lower(before.substr(before.size() - key.size())) != key)
        return false;
    before.remove_suffix(key.size());
    return before.empty() || !text::is_letter(before.back());
}

/// The quoted value that starts `rest`, with its quotes. Empty if there is none, or it is never closed.
std::string_view quoted_value(std::string_view rest) {
    if (!rest.starts_with('"') && !rest.starts_with('\'')) return {};
    std::size_t close = rest.find(rest.front(), 1);
    // The apostrophe in O'Brien closes nothing.
    while (close != none && rest.front() == '\'' && close + 1 < rest.size() &&
           text::is_letter(rest[close + 1]))
        close = rest.find('\'', close + 1);
    const std::string_view value = rest.substr(0, close + 1);
    return value.contains('\n') && value.contains('=') ? "" : value; // A mail may wrap a name.
}

/// People forget the quotes, so a name runs up to the next key on its line. With none there it is one word,
/// unless it has the line to itself.
std::string_view bare_value(std::string_view rest, bool starts_line) {
    std::string_view value = rest.substr(0, rest.find_first_of("\n#"));
    if (const std::size_t equals = value.find('='); equals != none) {
        const std::size_t end_of_key = value.substr(0, equals).find_last_not_of(blanks);
        value = end_of_key == none ? "" : value.substr(0, value.find_last_of(" \t,;&", end_of_key) + 1);
    } else if (!starts_line) {
        value = value.substr(0, value.find_first_of(blanks));
    }
    return value.substr(0, value.find_last_not_of(" \t,;&\"'`*") + 1);
}

/// The value of `name`: in double quotes, unless it is one plain word.
std::string write_name(std::string_view name) {
    const bool is_plain =
        std::ranges::all_of(name, [](char c) { return text::is_letter(c) || text::is_digit(c); });
    return is_plain ? std::string(name) : text::format("\"{}\"", name);
}

/// Undoes `shield_names` for one name.
std::string read_shielded_name(std::string_view word) {
    if (!word.starts_with('x') || !word.contains("x20"))
        return clean_name(word); // A name on the line after its key is not shielded.
    std::string encoded(text::trim(word, ",\n"));
    std::ranges::replace(encoded, 'x', '%');
    return clean_name(text::percent_decode(encoded));
}

// Replaying a record's pairs.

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
    // Stray words are reported last, because they may be the message around a record with a misspelt `game`.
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

Expected<void> read_metadata_and_claims(const Pairs& pairs, const GameList& games, RecordMetadata& metadata,
                                        Claims& claims) {
    using Text = std::string_view;

    const auto parse_claimed = [&](Text /*key*/, Text value) { return parse_result(games, value); };
    const auto parse_turns = [](Text key, Text value) {
        return text::parse_number(key, value, 0, std::numeric_limits<int>::max());
    };
    return read_value(pairs, "assisted", metadata.assisted, text::parse_yes_or_no)
        .and_then([&] { return read_value(pairs, "ended", metadata.ended, text::parse_time); })
        .and_then([&] { return read_value(pairs, "id", metadata.id, parse_game_id); })
        .and_then([&] { return read_value(pairs, "result", claims.result, parse_claimed); })
        .and_then([&] { return read_value(pairs, "turns", claims.turns, parse_turns); });
}

Expected<void> verify(const Timeline& timeline, const Pairs& pairs, const Claims& claims) {
    const GameProgress end = timeline.game_progress();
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

std::string advice_on_claims(const Pairs& pairs) {
    std::vector<std::string_view> claims{"check", "result", "turns"};
    std::erase_if(claims, [&](std::string_view key) { return find_pair(pairs, key) == nullptr; });
    return "; to accept a deliberate edit, remove its " + text::list_of(claims, "and");
}

std::string name_in(const Pairs& pairs) {
    return read_shielded_name(text::value_of(pairs, "name").value_or(""));
}

RecordOrError replay_pairs(Pairs pairs, const GameList& games, const Progress& progress = {}) {
    for (Pair& pair : pairs)
        for (const GameKind* kind : games)
            if (const Flag* flag = kind->setting(pair.key)) pair.key = flag->name;

    Record record;
    record.metadata.name = name_in(pairs);
    Claims claims;
    const Expected<void> read =
        text::store(record.timeline, start_game(pairs, games))
            .and_then([&] { return read_metadata_and_claims(pairs, games, record.metadata, claims); })
            .and_then([&] { return play_moves(*record.timeline, pairs, progress); });
    const Expected<void> verified = read.and_then([&] { return verify(*record.timeline, pairs, claims); });
    if (verified) return record;

    RecordError error{.cause = verified.error(),
                      .false_claim = read.has_value(),
                      .name = record.metadata.name,
                      .assisted = record.metadata.assisted,
                      .as_far_as_read = std::move(record.timeline)};
    // Only Glassbox writes a check, so a record that has one was once valid.
    if (error.false_claim || (find_pair(pairs, "check") != nullptr && check_version(pairs)))
        error.cause.message += ". The record was edited or cut off";
    // Removing the claims helps only where they are all that is wrong.
    if (error.false_claim) {
        error.summary = error.cause.message;
        error.cause.message += advice_on_claims(pairs);
    }
    return std::unexpected(std::move(error));
}

/// Replays a record from a message, and decides how many of its trailing words are moves.
RecordOrError replay_found(const FoundRecord& found, const GameList& games) {
    const auto replay_with = [&](std::size_t trailing_words) {
        Pairs pairs = found.pairs;
        for (const std::string& word : std::span(found.trailing_words).first(trailing_words))
            pairs.back().value += word;
        return replay_pairs(std::move(pairs), games);
    };
    const std::size_t all = found.trailing_words.size();
    const bool has_claims =
        find_pair(found.pairs, "check") != nullptr || find_pair(found.pairs, "turns") != nullptr;
    if (has_claims || found.sentence_goes_on)
        for (std::size_t count = 0; count < all; ++count)
            if (RecordOrError shorter = replay_with(count);
                shorter && (has_claims || shorter->timeline->game_progress().is_over()))
                return shorter;

    if (has_claims || found.likeness == FoundRecord::Likeness::Moves) return replay_with(all);
    if (found.likeness == FoundRecord::Likeness::Words) return replay_with(0);
    const std::string cause =
        text::format("{} could be more moves or a word of the message; end the moves with a full stop",
                     text::quote(text::trim(found.trailing_words.back(), ", \n")));
    return std::unexpected(RecordError{text::at_line(found.pairs.back().line, {cause})});
}

/// Replays text that has no lines of its own, such as a link's. An error names `line`, unless that is 0.
RecordOrError replay_line(std::string_view record, int line, const GameList& games,
                          const Progress& progress = {}) {
    Pairs pairs = text::read_pairs(shield_names(record));
    for (Pair& pair : pairs) pair.line = line;
    return replay_pairs(std::move(pairs), games, progress);
}

RecordOrError replay_word(const FoundWord& word, int line, const GameList& games) {
    constexpr std::string_view damaged = "damaged or cut off on its way; hand it in again";
    RecordOrError record = word.record
                               ? replay_line(*word.record, line, games)
                               : std::unexpected(RecordError{text::at_line(line, {std::string(damaged)})});
    (record ? record->metadata.name : record.error().name) = word.name;
    return record;
}

/// A game with no move is not compared, because a reply may quote the homework.
bool holds_different_games(const std::string& decoded, const GameList& games) {
    std::set<std::string> different;
    read_records(decoded, 1, games, [&](const PlacedRecord& found) {
        const RecordOrError& read = found.record;
        if (!read || read->timeline->last() > 0)
            different.insert(read ? write_record(*read->timeline, read->metadata) : read.error().name);
        return different.size() < 2;
    });
    return different.size() > 1;
}

} // namespace

std::string clean_name(std::string_view decoded) {
    constexpr std::size_t longest = 60;
    std::string name = text::single_spaced(decoded);
    std::ranges::replace(name, '"', '\'');
    return text::printable(name, longest);
}

std::string shield_names(std::string_view decoded) {
    std::string shielded;
    std::size_t copied = 0;
    for (std::size_t at = 0; (at = decoded.find('=', std::max(at, copied))) != none; ++at) {
        const std::string_view before =
            decoded.substr(at - std::min(at, longest_search), std::min(at, longest_search));
        if (!ends_in_key(before)) continue;
        const std::size_t start = std::min(decoded.find_first_not_of(blanks, at + 1), decoded.size());
        const std::string_view rest = decoded.substr(start, longest_search);
        const std::string_view quoted = quoted_value(rest);
        const bool starts_line = text::lower(text::trim(before.substr(before.rfind('\n') + 1))) == "name";
        const std::string_view value = quoted.empty() ? bare_value(rest, starts_line) : quoted;

        shielded.append(decoded.substr(copied, start - copied));
        for (const unsigned char byte : quoted.empty() ? value : value.substr(1, value.size() - 2))
            shielded += text::format("x{:02x}", unsigned{byte});
        shielded.append("x20 ").append(static_cast<std::size_t>(std::ranges::count(value, '\n')), '\n');
        copied = start + value.size();
    }
    return shielded.append(decoded.substr(copied));
}

RecordOrError read_record(std::string_view bytes, const GameList& games, int first_line) {
    const auto refuse_whole = [&](const Error& cause) {
        return std::unexpected(RecordError{text::at_line(first_line, cause)});
    };
    if (bytes.size() > files::max_text_bytes)
        return refuse_whole({"the record is larger than the limit of 1 MiB"});
    std::string decoded = text::decode(bytes);
    const Pairs pairs = text::read_pairs(shield_names(decoded), std::max(first_line, 1));
    RecordOrError bare = replay_pairs(pairs, games);
    if (bare) return bare;

    if (const std::vector<FoundWord> words = find_words(decoded); !words.empty()) {
        if (holds_different_games(decoded, games) ||
            std::ranges::count(words, words.front().record, &FoundWord::record) < std::ssize(words))
            return refuse_whole({"there are different games here; give one at a time"});
        return replay_word(words.front(), first_line, games);
    }
    const std::vector<Link> links = take_links(decoded);
    const Expected<std::optional<FoundRecord>> found =
        find_record(std::move(decoded), std::max(first_line, 1), games);
    if (!found) return std::unexpected(RecordError{found.error()});
    if (*found) return replay_found(**found, games);
    if (links.empty() && pairs.empty()) return refuse_whole(bare.error().cause);
    if (links.empty()) return bare;
    if (std::ranges::count(links, links.front().record, &Link::record) < std::ssize(links))
        return refuse_whole({"there are links to different games here; give one at a time"});
    return replay_line(links.front().record, first_line, games);
}

void read_records(std::string decoded, int first_line, const GameList& games,
                  const std::function<bool(PlacedRecord)>& take) {
    for (const FoundWord& word : find_words(decoded)) {
        const int line = first_line + word.line - 1;
        if (!take({line, replay_word(word, line, games)})) return;
    }
    if (decoded.find_first_of("=#") == std::string::npos) return;
    for (const Link& link : take_links(decoded))
        if (!take({first_line + link.line - 1, replay_line(link.record, 0, games)})) return;
    find_records(std::move(decoded), first_line, games, [&](int line, const FoundRecord& found) {
        RecordOrError record =
            found.gap ? std::unexpected(RecordError{*found.gap}) : replay_found(found, games);
        if (!record) record.error().name = name_in(found.pairs);
        return take({line, std::move(record)});
    });
}

RecordOrError read_stored_record(std::string_view line, const GameList& games, const Progress& progress,
                                 int number) {
    if (line.size() > 2 * files::max_text_bytes)
        return std::unexpected(RecordError{{"it is too long to be a record"}});
    return replay_line(text::decode(line), number, games, progress);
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

Pairs record_until(const Timeline& timeline, Position last, const RecordMetadata& metadata) {
    std::string moves = timeline.moves_until(last);
    // In this order, a record that is cut off anywhere is refused: it lacks its seed, or fails its check.
    Pairs pairs{{"glassbox", std::to_string(record_version)},
                {"game", std::string(timeline.kind().name)},
                {"check", digest_with(timeline, moves)}};
    if (!metadata.name.empty()) pairs.push_back({"name", write_name(metadata.name)});
    if (metadata.assisted || metadata.ended)
        pairs.push_back({"assisted", text::yes_or_no(metadata.assisted)});
    if (metadata.ended) pairs.push_back({"ended", text::write_time(*metadata.ended)});
    if (metadata.id) pairs.push_back({"id", write_game_id(*metadata.id)});
    pairs.push_back({"seed", std::to_string(timeline.seed())});
    for (Pair& setting : timeline.settings()) pairs.push_back(std::move(setting));
    if (last > 0) {
        const GameProgress end = timeline.game_progress_at(last);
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

std::string write_record(const Timeline& timeline, const RecordMetadata& metadata, char separator) {
    std::string written = text::write_pairs(record_until(timeline, timeline.last(), metadata), separator);
    if (separator == '\n') written += '\n';
    return written;
}

} // namespace glassbox
