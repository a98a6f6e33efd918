// What each of Roadster's random draws is for, as `Draw::purpose` names it.
#pragma once

#include <array>
#include <string_view>

namespace glassbox::roadster::purpose {

/// In dealing order.
inline constexpr std::array<std::string_view, 5> place{"place Roadster", "place Yugo", "place Pinto",
                                                       "place Elon", "place player"};
inline constexpr std::string_view wake = "wake";
inline constexpr std::string_view hunt = "hunt";
inline constexpr std::string_view elon_move = "Elon's move";
inline constexpr std::string_view bolt = "bolt";

} // namespace glassbox::roadster::purpose
