// Checks what somebody's own Mastermind program printed.
#pragma once

#include "mastermind/checks/lab.hpp"
#include "mastermind/transcripts/report.hpp"

namespace glassbox::mastermind::checks {

/// What the user knows beyond the transcript.
struct Options {
    Symbols secret;               ///< Of the first game with a guess. It takes the place of `seed`.
    std::optional<Seed> seed;     ///< Of that game too.
    std::optional<Generator> rng; ///< With no `seed`, it applies to a seed that this game prints.
    Description declared;
};

/// Reads a secret whose rules are not known yet: 2 to 6 digits, letters or words.
[[nodiscard]] Expected<Symbols> parse_secret(std::string_view typed);

/// Judges every game in a transcript, given as the bytes of its file. It refuses what is no text, is too
/// large or has no rounds, options that do not fit the first game, and work that was cancelled.
[[nodiscard]] Expected<Report> check_transcript(std::string_view bytes, const Options& options,
                                                Progress& progress);

} // namespace glassbox::mastermind::checks
