// Games as a transcript shows them: each guess with the lines that answered it. Nothing here is judged.
#pragma once

#include "mastermind/checks/clue_format.hpp"
#include "support/progress.hpp"

namespace glassbox::mastermind::checks {

/// What came after a round.
enum class Sequel {
    Nothing,   ///< The text ends, or goes on elsewhere.
    Prompt,    ///< Another one, with no round number.
    NextRound, ///< A prompt with a higher number.
    SameRound,
    Win, ///< The lab sheet's "You win", and no further round.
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
    bool is_sure = true; ///< False if it rests on guessed words. Then it can give `ok`, but never `wrong`.
};

struct PrintedGame {
    std::optional<Alphabet> range; ///< This and the next five members are what the program printed.
    std::optional<Generator> rng;
    std::optional<Seed> seed;
    Symbols secret_before;
    Symbols secret_after;
    std::optional<int> steps;

    std::vector<PrintedRound> rounds; ///< Every prompt that was answered, with a refused guess too.
    std::vector<int> unread_lines;    ///< They hold something like a guess, at no prompt.
    bool is_whole = false;            ///< Its start is shown, and nothing is left out.
    bool has_sheets_prompt = false;

    Rules rules; ///< Its colours are the size of the alphabet.
    Alphabet alphabet = Alphabet::of_digits();
    std::optional<KnownSecret> secret; ///< Not yet from a win, which takes reading the clues.
};

/// Fills in each game down to `has_sheets_prompt`, and each round down to `sequel`. Every game has a guess.
[[nodiscard]] std::vector<PrintedGame> read_games(std::string_view bytes, bool keeps_colours,
                                                  const Progress& progress);

/// Gives each round that has its guess a `reply`, from what is new in its answer.
void read_replies(std::span<PrintedGame> games, const Progress& progress);

} // namespace glassbox::mastermind::checks
