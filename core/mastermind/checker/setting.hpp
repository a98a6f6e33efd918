// What a printed game was played with: its rules and its secret.
#pragma once

#include "mastermind/checker/checker.hpp"
#include "mastermind/checker/transcript.hpp"

namespace glassbox::mastermind::checker {

/// Each rule comes from the options, else from what the program says, else from the guesses it answered.
/// Refuses a game that Glassbox does not play, such as one with digits from 0.
[[nodiscard]] Expected<Rules> rules_of(const PrintedGame& game, const Options& options);

/// The guess of the round that won the game, as far as the program let on.
[[nodiscard]] std::optional<Code> winning_guess(const PrintedGame& game, const GameReport& read);

/// The secret from the surest source there is. `read` holds the game's rules and rounds.
[[nodiscard]] std::optional<KnownSecret> secret_of(const PrintedGame& game, const GameReport& read,
                                                   const Options& options);

} // namespace glassbox::mastermind::checker
