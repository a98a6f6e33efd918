#include "replay/game_kind.hpp"

#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::replay {

const Flag* GameKind::setting(std::string_view key) const {
    const auto is_named = [&](const Flag& flag) {
        return !key.empty() && (flag.name == key || flag.alias == key);
    };
    if (is_named(setup)) return &setup;
    const auto found = std::ranges::find_if(rules, is_named);
    return found == rules.end() ? nullptr : &*found;
}

std::size_t index_of(const GameList& games, const GameKind& kind) {
    return static_cast<std::size_t>(std::ranges::find(games, &kind) - games.begin());
}

Expected<const GameKind*> find_game(const GameList& games, std::string_view name) {
    const auto found = std::ranges::find(games, text::lower(text::trim(name)), &GameKind::name);
    if (found != games.end()) return *found;
    return refuse(text::format("game must be {}, not {}", list_names(games), text::quote(name)));
}

std::string list_names(const GameList& games, std::string_view before, std::string_view after) {
    std::vector<std::string> names;
    for (const GameKind* kind : games) names.push_back(text::format("{}{}{}", before, kind->name, after));
    return text::list_of(std::vector<std::string_view>(names.begin(), names.end()), "or");
}

} // namespace glassbox::replay
