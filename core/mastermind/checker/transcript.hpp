// Games as a program printed them: each guess with the lines that answered it. Nothing here is judged.
#pragma once

#include "mastermind/checker/alphabet.hpp"
#include "mastermind/checker/marks.hpp"
#include "mastermind/checker/reply.hpp"
#include "support/progress.hpp"

namespace glassbox::mastermind::checker {

/// What came after a round.
enum class Sequel {
    Nothing,   ///< The text ends, or goes on elsewhere.
    Prompt,    ///< Another one, with no round number.
    NextRound, ///< A prompt with a higher number.
    SameRound,
    Win,
    Loss,
};

struct PrintedRound {
    std::optional<int> label; ///< Its number, where one was printed.
    int line = 0;
    Symbols typed;
    std::vector<std::string> answer;
    Sequel sequel = Sequel::Nothing;

    std::optional<Code> guess; ///< Where `typed` is a code of this game.
    Reply reply;
};

enum class SecretSource { Given, GivenSeed, Printed, WinningGuess, PrintedSeed };

struct KnownSecret {
    Code code;
    SecretSource source = SecretSource::Given;
    std::optional<Seed> seed; ///< The seed that deals it under the game's rules, where it came from one.
};

/// What a program said about a game, beside its rounds.
struct Statements {
    std::optional<Alphabet> range;
    std::optional<Generator> rng;
    std::optional<Seed> seed;
    Symbols secret;
    std::optional<int> steps;
};

struct PrintedGame {
    Statements said;
    std::vector<PrintedRound> rounds; ///< Every prompt that was answered, with a refused guess too.
    std::vector<int> unread_lines;    ///< They hold something like a guess, at no prompt.
    bool is_whole = false;            ///< Its start is shown, and nothing is left out.

    Rules rules; ///< Its colours are the size of the alphabet, and so may be ten.
    Alphabet alphabet = Alphabet::of_digits();
    std::optional<KnownSecret> secret; ///< Not yet from a win, which takes reading the clues.
};

/// Fills in each game down to `is_whole`, and each round down to `sequel`. Every game has a guess.
[[nodiscard]] std::vector<PrintedGame> read_transcript(std::string_view bytes, const Progress& progress = {});

} // namespace glassbox::mastermind::checker
