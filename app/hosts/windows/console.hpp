#pragma once

#include <cstdio>

namespace glassbox::platform {

/// Joins the console that the program was started from, if any, and sets it to UTF-8 and colour until the
/// program ends.
void prepare_console();

[[nodiscard]] bool is_console(std::FILE* stream);
[[nodiscard]] bool shows_colour(std::FILE* stream);

} // namespace glassbox::platform
