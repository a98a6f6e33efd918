// The words that both engines share.
#pragma once

#include "glassbox/random/dice.hpp"

#include <expected>
#include <string>
#include <string_view>
#include <utility>

namespace glassbox {

enum class Result { Playing, Won, Lost, Starman, Quit };

/// The name that records and JSON use.
[[nodiscard]] constexpr std::string_view to_string(Result result) {
    switch (result) {
    case Result::Playing: return "playing";
    case Result::Won: return "won";
    case Result::Lost: return "lost";
    case Result::Starman: return "starman";
    case Result::Quit: return "quit";
    }
    std::unreachable(); // Tells the compiler that the switch has covered every case.
}

/// Why something was refused, as a sentence fit to show. It never gives hidden state away.
struct Error {
    std::string message;
};

/// Either a value or the reason why there is none. `if (answer)` asks which; then `*answer` is the value, or
/// `answer.error()` the reason. `Expected<void>` has no value to give, so `return {};` means "all is well".
template <class Value>
using Expected = std::expected<Value, Error>;

/// What a function that gives an `Expected` returns to say no.
[[nodiscard]] inline std::unexpected<Error> refuse(std::string message) {
    return std::unexpected(Error{std::move(message)});
}

/// What a seed dealt, and the draws that decided it.
template <class Setup>
struct Deal {
    Setup setup;
    DrawLog draws;
};

/// The state after a move, and the draws that decided it.
template <class State>
struct Step {
    State state;
    DrawLog draws;
};

} // namespace glassbox
