#pragma once

#include "cli/command.hpp"

namespace glassbox::cli {

/// The real standard streams, and the user's folders by this platform's convention.
[[nodiscard]] Terminal system_terminal();

/// The value of an environment variable; empty when it is not set.
[[nodiscard]] std::string environment(const char* name);

} // namespace glassbox::cli
