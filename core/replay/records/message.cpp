#include "replay/records/message.hpp"

#include "replay/records/keys.hpp"
#include "replay/records/link.hpp"
#include "replay/records/name.hpp"
#include "replay/records/run_reader.hpp"
#include "support/text/decode.hpp"
#include "support/text/scan.hpp"

#include <set>

namespace glassbox::replay {
namespace {

/// The game that the pair at `index` names; null when it is no such pair.
const GameKind* game_named_at(Words words, std::size_t index, const GameList& games) {
    if (!is_key(words, index, "game") || index + 1 == words.size()) return nullptr;
    return find_game(games, text::trim(words[index + 1].text, ",;&")).value_or(nullptr);
}

/// As when a reply quotes the record that it repeats, perhaps wrapped in other places.
std::string without_layout(const FoundRecord& found) {
    std::string written = text::write_pairs(found.pairs);
    for (const std::string& loose : found.loose_ends) written += loose;
    std::erase_if(written, [](char c) { return c == ',' || text::is_space(c); });
    return text::lower(written);
}

/// The pair that names a game stands for its record, even with one of its halves misspelt.
bool is_anchor(Words words, std::size_t index, const GameList& games) {
    if (!words[index].is_key) return false;
    const auto is_record_key = [&](std::size_t at) {
        return at < words.size() && words[at].is_key && is_key_of_any(games, text::lower(words[at].text));
    };
    const bool has_neighbour = is_record_key(index + 2) || (index >= 2 && is_record_key(index - 2));
    if (is_key(words, index, "game")) return has_neighbour || game_named_at(words, index, games) != nullptr;
    return has_neighbour && index + 1 < words.size() && !is_record_key(index) &&
           std::ranges::contains(games, text::lower(words[index + 1].text), &GameKind::name);
}

/// Where the record of the anchor `next` begins: at a key that the one before already has, after the last
/// blank line, or with its own line, whichever comes first.
std::size_t border(Words words, std::size_t anchor, std::size_t next, std::size_t begin) {
    std::size_t limit = next;
    if (words[next].line > words[anchor].line)
        while (words[limit - 1].line == words[next].line) --limit;
    for (std::size_t index = limit; index > anchor; --index)
        if (words[index].line > words[index - 1].line + 1) {
            limit = index;
            break;
        }
    std::set<std::string> keys;
    for (std::size_t index = begin; index < limit; ++index) {
        if (!words[index].is_key) continue;
        const bool is_new = keys.insert(text::lower(words[index].text)).second;
        if (index <= anchor) continue;
        // Elsewhere a repeated key is a slip, which must stay to be reported.
        constexpr std::size_t two_pairs = 4;
        const bool may_open = words[index].line > words[index - 1].line || next - index <= two_pairs;
        if (is_key(words, index, "glassbox") || (!is_new && may_open)) return index;
    }
    return limit;
}

/// The one record in `words`. Other people's words stand around it, so only its own lines must be whole.
FoundRecord read_one(Words words, std::size_t anchor, const GameList& games) {
    const GameKind* const named = game_named_at(words, anchor, games);
    const GameKind& kind = named != nullptr ? *named : *games.front();
    const RunReader reader(words, kind);
    const RunReader::Run run = reader.run_around(anchor, 0);
    FoundRecord found = reader.read(run);
    if (named == nullptr) return found;
    if (find_pair(found.pairs, "check") != nullptr) {
        // The check shows whether it is whole, so a foreign pair on a later line can be the next message.
        const text::Pair* const moves = find_pair(found.pairs, "moves");
        for (std::size_t index = anchor + 1; moves != nullptr && index < run.end; ++index)
            if (words[index].is_key && words[index].line > moves->line &&
                !is_key_of(kind, text::lower(words[index].text)))
                return RunReader(words.first(index), kind).read({run.begin, index});
        return found;
    }
    std::size_t first = run.begin;
    std::size_t end = run.end;
    while (first > 0 && words[first - 1].line == words[run.begin].line) --first;
    // Moves that stand apart would otherwise be lost without a word.
    const bool lacks_moves = find_pair(found.pairs, "moves") == nullptr;
    while (end < words.size() && (lacks_moves || words[end].line == words[run.end - 1].line)) ++end;
    const RunReader own_lines(words.subspan(first, end - first), kind);
    if (const Expected<void> whole =
            own_lines.require_whole({run.begin - first, run.end - first}, found.pairs);
        !whole)
        found.gap = whole.error();
    return found;
}

} // namespace

Expected<std::optional<FoundRecord>> find_record(std::string decoded, const GameList& games) {
    const std::string message = shield_names(unquote(std::move(decoded)));
    const std::vector<Word> words = split_words(message);
    std::optional<FoundRecord> first;
    std::string first_text;
    Expected<void> whole;
    std::size_t read_to = 0;
    for (std::size_t index = 0; index < words.size(); ++index) {
        const GameKind* kind = game_named_at(words, index, games);
        if (kind == nullptr) continue;
        const RunReader reader(words, *kind);
        const RunReader::Run run = reader.run_around(index, read_to);
        read_to = run.end;
        FoundRecord found = reader.read(run);
        if (!first) {
            whole = reader.require_whole(run, found.pairs);
            first_text = without_layout(found);
            first = std::move(found);
        } else if (without_layout(found) != first_text) {
            return std::unexpected(
                text::at_line(words[index].line, {"a second record starts here; give one at a time"}));
        }
    }
    return whole.transform([&] { return std::move(first); });
}

void find_records(std::string decoded, int first_line, const GameList& games,
                  const std::function<bool(int line, const FoundRecord&)>& take) {
    const std::string message = shield_names(unquote(std::move(decoded)));
    const std::vector<Word> all = split_words(message, first_line);
    const Words words = all;
    const auto anchor_from = [&](std::size_t index) {
        while (index < words.size() && !is_anchor(words, index, games)) ++index;
        return index;
    };
    std::size_t begin = 0;
    for (std::size_t anchor = anchor_from(0); anchor < words.size();) {
        const std::size_t next = anchor_from(anchor + 1);
        const std::size_t end = next == words.size() ? next : border(words, anchor, next, begin);
        if (!take(words[anchor].line, read_one(words.subspan(begin, end - begin), anchor - begin, games)))
            return;
        begin = end;
        anchor = next;
    }
}

bool is_meant_as_record(std::string_view bytes, const GameList& games) {
    std::string decoded = text::decode(bytes);
    if (!take_links(decoded).empty()) return true;
    const std::string message = shield_names(unquote(std::move(decoded)));
    if (!message.contains('=')) return false;
    const std::vector<Word> words = split_words(message);
    bool has_telling_key = false;
    std::size_t keys = 0;
    for (std::size_t index = 0; index < words.size(); ++index) {
        if (game_named_at(words, index, games) != nullptr) return true;
        if (!words[index].is_key) continue;
        const std::string key = text::lower(words[index].text);
        if (!is_key_of_any(games, key)) continue;
        ++keys;
        has_telling_key = has_telling_key || key == "glassbox" || key == "game" || key == "moves";
    }
    // A program's output may say "seed = 42" and "game = 1" too, but says much else.
    constexpr std::size_t most_words_a_key = 10;
    return has_telling_key && keys >= 2 && words.size() <= keys * most_words_a_key;
}

} // namespace glassbox::replay
