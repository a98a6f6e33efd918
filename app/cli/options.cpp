#include "cli/options.hpp"

#include "game/seeds.hpp"
#include "support/progress.hpp"
#include "support/text.hpp"

#include <algorithm>
#include <stdexcept>

namespace glassbox::cli {

Options common_options(std::initializer_list<std::string_view> names) {
    const Options known{
        {"seed", "N", "The seed, from 0 to 4294967295, or today"},
        {"json", "", "Print JSON"},
        {"threads", "N", "Threads to use, 1 to 64 (default: one a core); results are the same"},
        {"reveal", "", "Show the hidden state; the game counts as assisted"},
    };
    Options chosen;
    for (const std::string_view name : names) {
        const auto found = std::ranges::find(known, name, &Option::name);
        if (found == known.end()) throw std::logic_error("no common option is called " + std::string(name));
        chosen.push_back(*found);
    }
    return chosen;
}

Options joined(std::initializer_list<Options> groups) {
    Options all;
    for (const Options& group : groups) all.insert(all.end(), group.begin(), group.end());
    return all;
}

Expected<int> read_threads(const Arguments& arguments) {
    return arguments.number("threads", 1, max_threads, default_threads());
}

Expected<Seed> read_seed(const Arguments& arguments) {
    const std::optional<std::string> given = arguments.value("seed");
    return given ? glassbox::read_seed(*given, "--seed") : fresh_seed();
}

namespace {

std::vector<Flag> flags_of(const GameKind& kind, GameFlags which) {
    std::vector<Flag> flags = kind.rules;
    if (which == GameFlags::RulesAndSetup) {
        flags.push_back(kind.setup);
    } else if (which == GameFlags::RulesAndSeedFilters) {
        for (const SeedFilter& filter : kind.seed_filters) flags.push_back(filter.flag);
    }
    return flags;
}

Option option_for(const Flag& flag, const GameKind& kind) {
    return {.name = std::string(flag.name),
            .value_name = std::string(flag.value_name),
            .help = text::format("{}: {}", kind.title, flag.help),
            .alias = std::string(flag.alias)};
}

} // namespace

Option level_option(const GameList& games) {
    Option option{.name = std::string(level_key), .value_name = "NAME"};
    for (const GameKind* kind : games) {
        std::vector<std::string_view> names(kind->levels.size());
        std::ranges::transform(kind->levels, names.begin(), &Level::name);
        option.help += text::format("{}{}: {}", option.help.empty() ? "" : ". ", kind->title,
                                    text::list_of(names, "or"));
    }
    return option;
}

Expected<GameList> games_with_level(const GameList& games, const Arguments& arguments) {
    const std::optional<std::string> name = arguments.value(level_key);
    GameList having = games;
    if (name) std::erase_if(having, [&](const GameKind* kind) { return !find_level(*kind, *name); });
    if (!having.empty()) return having;
    return refuse(
        text::format("there is no level {}. {}", text::quote(name.value_or("")), level_option(games).help));
}

Options game_options(const GameList& games, GameFlags which) {
    Options options{level_option(games)};
    for (const GameKind* kind : games)
        for (const Flag& flag : flags_of(*kind, which)) {
            const Option option = option_for(flag, *kind);
            // Two games may each have a flag of one name.
            if (const auto same = std::ranges::find(options, option.name, &Option::name);
                same != options.end()) {
                same->help += ". " + option.help;
            } else {
                options.push_back(option);
            }
        }
    return options;
}

Options game_options(const GameKind& kind, std::initializer_list<std::string_view> names) {
    Options options;
    for (const std::string_view name : names)
        options.push_back(name == level_key ? level_option({&kind}) : option_for(*kind.setting(name), kind));
    return options;
}

std::vector<std::string> game_examples(const GameList& games, std::string_view command) {
    std::vector<std::string> examples;
    for (const GameKind* kind : games)
        for (const std::string_view example : kind->help.examples)
            if (example.contains(text::format("glassbox {} ", command))) examples.emplace_back(example);
    return examples;
}

text::Pairs as_pairs(const Arguments& arguments) {
    text::Pairs pairs;
    for (const auto& [name, value] : arguments.options) pairs.push_back({name, value});
    return pairs;
}

Expected<const GameKind*> read_game(const GameList& games, const Arguments& arguments, GameFlags which) {
    Expected<const GameKind*> named = find_game(games, arguments.operands.front());
    if (!named) return named;
    const std::vector<Flag> own = flags_of(**named, which);
    for (const GameKind* other : games)
        for (const Flag& flag : flags_of(*other, which))
            if (arguments.has(flag.name) && !std::ranges::contains(own, flag.name, &Flag::name))
                return refuse(
                    text::format("--{} is for {}, not {}", flag.name, other->title, (*named)->title));
    return named;
}

} // namespace glassbox::cli
