// The lessons of this folder, which the build embeds in the program.
#pragma once

#include <string_view>

namespace glassbox::lessons::assets {

[[nodiscard]] std::string_view tour_lesson();
[[nodiscard]] std::string_view repeats_lesson();
[[nodiscard]] std::string_view seeds_lesson();
[[nodiscard]] std::string_view rand_lesson();
[[nodiscard]] std::string_view clues_lesson();
[[nodiscard]] std::string_view halving_lesson();
[[nodiscard]] std::string_view debugging_lesson();

} // namespace glassbox::lessons::assets
