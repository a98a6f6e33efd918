#include "mastermind/checker/checker.hpp"

#include "mastermind/checker/judge.hpp"
#include "mastermind/checker/setting.hpp"
#include "mastermind/notation.hpp"
#include "support/files/files.hpp"
#include "support/text/format.hpp"
#include "support/text/quote.hpp"
#include "support/text/scan.hpp"

#include <algorithm>

namespace glassbox::mastermind::checker {
namespace {

/// Each is enough for a long game under the largest rules, which have 531441 codes.
Budgets budgets_for_a_transcript(const Progress& progress) {
    return {.verdicts = Budget(8'000'000, progress),
            .contradictions = Budget(10'000'000, progress),
            .diagnoses = Budget(16'000'000, progress)};
}

Expected<void> require_guesses(std::span<const PrintedGame> games) {
    bool has_clues = false;
    for (const PrintedGame& game : games) {
        for (const PrintedRound& round : game.rounds) {
            if (std::ranges::any_of(round.typed, text::is_digit)) return {};
            has_clues = has_clues || round.marks;
        }
    }
    if (has_clues)
        return refuse("the guesses are missing: input that comes from a pipe or a file is not echoed. Type "
                      "the guesses and copy the terminal's text, or have the program print each guess");
    return refuse("no rounds found: expected lines such as 'Enter Guess: 1 2 3 4', each followed by its "
                  "clue, such as 'O #'");
}

Expected<void> require_fitting_options(const PrintedGame& first, const Options& options) {
    const Rules given{.pegs = options.pegs.value_or(Rules{}.pegs),
                      .colours = options.colours.value_or(Rules{}.colours)};
    if (Expected<void> valid = validate(given); !valid) return valid;
    const Expected<Rules> rules = rules_of(first, options);
    if (!options.secret || !rules) return {};
    return validate(*options.secret, *rules).transform_error([&](const Error& error) {
        return Error{text::format("the secret {} does not fit the first game: {}", to_string(*options.secret),
                                  error.message)};
    });
}

} // namespace

Expected<Code> parse_secret(std::string_view typed) {
    const auto digits = static_cast<int>(std::ranges::count_if(typed, text::is_digit));
    const Rules widest{.pegs = std::clamp(digits, min_pegs, max_pegs), .colours = max_colours};
    return parse_code(typed, widest).transform_error([&](const Error& /*error*/) {
        return Error{text::format("a secret has {} to {} digits from 1 to {}, unlike {}", min_pegs, max_pegs,
                                  max_colours, text::quote(typed))};
    });
}

Expected<Report> check_transcript(std::string_view bytes, const Options& options, Progress& progress) {
    if (bytes.size() > files::max_text_bytes)
        return refuse(text::format("the transcript is larger than the limit of {} MiB",
                                   files::max_text_bytes / files::mebibyte));
    const std::vector<PrintedGame> games = read_transcript(bytes, progress);
    if (progress.cancelled()) return refuse("the check was cancelled");
    const Expected<void> usable =
        require_guesses(games).and_then([&] { return require_fitting_options(games.front(), options); });
    if (!usable) return std::unexpected(usable.error());

    // Programs differ in how they go on to a second game: it may or may not call srand again.
    const Options later_options{.pegs = options.pegs, .colours = options.colours};
    Budgets budgets = budgets_for_a_transcript(progress);
    Report report;
    for (std::size_t at = 0; at < games.size(); ++at) {
        if (!games[at].rounds.empty())
            report.games.push_back(judge(games[at], at == 0 ? options : later_options, budgets));
        if (progress.cancelled()) return refuse("the check was cancelled");
        progress.report(static_cast<double>(at + 1) / static_cast<double>(games.size()));
    }
    return report;
}

} // namespace glassbox::mastermind::checker
