// The flags that several commands share.
#pragma once

#include "cli/command.hpp"

#include <initializer_list>

namespace glassbox::cli {

/// The flags with these names, from among seed, json, threads and reveal.
[[nodiscard]] Options common_options(std::initializer_list<std::string_view> names);

[[nodiscard]] Options joined(std::initializer_list<Options> groups);

/// `--threads`, or one for each core.
[[nodiscard]] Expected<int> read_threads(const Arguments& arguments);

/// `--seed`, which may be "today", or a fresh one.
[[nodiscard]] Expected<Seed> read_seed(const Arguments& arguments);

} // namespace glassbox::cli
