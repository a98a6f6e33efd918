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
    std::unreachable();
}

/// Why something was refused, as a sentence fit to show. It never gives hidden state away.
struct Error {
    std::string message;
};

template <class Value>
using Expected = std::expected<Value, Error>;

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
