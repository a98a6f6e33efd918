#include "replay/levels.hpp"

#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::replay {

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

} // namespace glassbox::replay
