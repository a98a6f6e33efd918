#include "game/kind.hpp"

#include "support/text.hpp"

#include <algorithm>

namespace glassbox {

std::string_view GameFacts::word_for(Result result) const {
    const auto found = std::ranges::find(endings, result, &OtherEnding::result);
    if (found != endings.end()) return found->word;
    return result == Result::Quit ? "gave up"
                                  : to_string(result); // In the window, "quit" leaves the program.
}

Expected<const Level*> find_level(const GameFacts& game, std::string_view name) {
    std::vector<std::string_view> names(game.levels.size());
    std::ranges::transform(game.levels, names.begin(), &Level::name);
    return text::parse_choice(level_key, name, names).transform([&](std::size_t index) {
        return &game.levels[index];
    });
}

const Level& level_of(const GameFacts& game, std::span<const text::Pair> rules) {
    const auto found = std::ranges::find(game.levels, text::write_pairs(rules), &Level::rules);
    return found == game.levels.end() ? custom_level : *found;
}

std::vector<const Level*> levels_and_custom(const GameFacts& game) {
    std::vector<const Level*> levels(game.levels.size() + 1, &custom_level);
    std::ranges::transform(game.levels, levels.begin(), [](const Level& level) { return &level; });
    return levels;
}

Expected<text::Pairs> with_level(const GameFacts& game, std::span<const text::Pair> settings) {
    text::Pairs all(settings.begin(), settings.end());
    const text::Pair* named = text::find_pair(settings, level_key);
    if (named == nullptr) return all;
    const Expected<const Level*> level = find_level(game, named->value);
    if (!level) return std::unexpected(text::at_line(named->line, level.error()));
    for (const text::Pair& rule : text::read_pairs((*level)->rules)) all.push_back({rule.key, rule.value});
    return all;
}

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

Expected<Result> parse_result(const GameList& games, std::string_view name) {
    std::vector<Result> results{Result::Playing, Result::Won};
    for (const GameKind* kind : games)
        for (const OtherEnding& ending : kind->endings)
            if (!std::ranges::contains(results, ending.result)) results.push_back(ending.result);
    results.push_back(Result::Quit);
    std::vector<std::string_view> names(results.size());
    std::ranges::transform(results, names.begin(), [](Result result) { return to_string(result); });
    return text::parse_choice("result", name, names).transform([&](std::size_t index) {
        return results[index];
    });
}

std::string list_names(const GameList& games, std::string_view before, std::string_view after) {
    std::vector<std::string> names;
    for (const GameKind* kind : games) names.push_back(text::format("{}{}{}", before, kind->name, after));
    return text::list_of(std::vector<std::string_view>(names.begin(), names.end()), "or");
}

} // namespace glassbox
