// A puzzle is a set-up that cannot be read at a glance. This is no cipher: it only keeps a student from
// seeing the answer by accident. Stored records hold such text, so the way it is made may never change.
#pragma once

#include "glassbox/game.hpp"

namespace glassbox {

inline constexpr std::string_view puzzle_key = "puzzle";

[[nodiscard]] std::string scramble(std::string_view setup);

/// Notices a puzzle that was mistyped or cut off.
[[nodiscard]] Expected<std::string> unscramble(std::string_view puzzle);

} // namespace glassbox
