// The flags that several commands share.
#pragma once

#include "cli/command.hpp"

#include <initializer_list>

namespace glassbox::cli {

/// The flags with these names, from among seed, json, threads and reveal.
[[nodiscard]] Options common_options(std::initializer_list<std::string_view> names);

[[nodiscard]] Options joined(std::initializer_list<Options> groups);

/// A game's rules, changed by those of the flags `keys` that were given.
template <class Rules>
[[nodiscard]] Expected<Rules> read_rules(const Arguments& arguments,
                                         std::initializer_list<std::string_view> keys) {
    Rules rules;
    for (const std::string_view key : keys)
        if (const std::optional<std::string> value = arguments.value(key))
            if (const Expected<void> set = set_rule(rules, key, *value); !set)
                return std::unexpected(set.error());
    return rules;
}

/// `--threads`, or one for each core.
[[nodiscard]] Expected<int> read_threads(const Arguments& arguments);

/// `--seed`, or a fresh one.
[[nodiscard]] Expected<Seed> read_seed(const Arguments& arguments);

} // namespace glassbox::cli
