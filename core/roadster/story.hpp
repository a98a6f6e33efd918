// Roadster in words, the same in the window and on the console. It reads only views, so it cannot leak.
#pragma once

#include "glassbox/roadster/engine.hpp"

#include <array>
#include <string>
#include <string_view>
#include <vector>

namespace glassbox::roadster {

inline constexpr std::array<std::string_view, 3> story{
    "It is the night before the launch.",
    "In this dark hangar stand the Roadster, a Yugo, a Ford Pinto and a sleeping Elon Musk.",
    "Find the Roadster before he makes you the Starman."};

enum class Tone { Plain, Warmer, Colder, Danger };

struct Message {
    Tone tone = Tone::Plain;
    std::string text;
};

/// What happened on the turn that led to `seen`, and what can be seen and heard now.
[[nodiscard]] std::vector<Message> narrate(const View& seen);

/// The one thing that matters most about that turn, in a few words. The game must not be over.
[[nodiscard]] Message headline(const View& seen);

struct Ending {
    std::string title;
    std::string reason;
};

/// `seen` must be of a finished game.
[[nodiscard]] Ending ending(const View& seen);

} // namespace glassbox::roadster
