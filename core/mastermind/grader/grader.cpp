#include "mastermind/grader/grader.hpp"

#include "mastermind/grader/checks.hpp"
#include "mastermind/grader/way_in.hpp"
#include "support/text/format.hpp"

#include <algorithm>

namespace glassbox::mastermind::grader {
namespace {

using grading::not_played;

struct Findings {
    Finding runs = not_played();
    Finding secret = not_played();
    Scoring scoring{not_played()};
    Finding win = not_played();
    Finding steps = not_played();
    Finding bad_input = not_played();
    Finding end_of_input = not_played();
};

Finding judge_runs(const Attempts& attempts, const Manner& manner, std::string_view reading) {
    // A guess from another alphabet was the grader's own idea, and so is what came of it.
    const auto faulty = std::ranges::find_if(attempts, [&](const Attempt& attempt) {
        return !attempt.fault.empty() && attempt.game.alphabet == manner.alphabet;
    });
    if (faulty != attempts.end()) return {Outcome::Fail, describe_fault(*faulty)};
    return {Outcome::Pass, text::format("Played as {} {}{}{}.", manner.pegs, manner.alphabet.describe(),
                                        reading.empty() ? "" : "; ", reading)};
}

/// Where a wrong guess can win, a win proves no secret, unless that is also the one that was steered for.
Scoring judge_clues(Breaker& breaker, Taste taste, Attempts attempts, const checker::ClueNames& names,
                    bool has_false_wins) {
    const auto judge = [&] {
        std::erase_if(attempts, [&](const Attempt& attempt) {
            return has_false_wins && attempt.secret() != foreseen_secret(breaker.manner(), attempt.luck);
        });
        return judge_scoring(attempts, breaker.manner(), names);
    };
    Scoring scoring = judge();
    if (!scoring.example) return scoring;
    const Attempts plainer = probe_lower_guesses(
        breaker, taste, *std::ranges::find(attempts, scoring.example->secret->code, &Attempt::secret));
    attempts.insert(attempts.end(), plainer.begin(), plainer.end());
    return judge();
}

Findings examine(grading::Program& program, const Description& description, Progress& progress) {
    std::expected<Breaker, Finding> breaker = find_way_in(program, description);
    if (!breaker) return {.runs = breaker.error()};
    const Survey survey = survey_secrets(*breaker);
    const Taste taste = taste_of(*breaker, survey);
    const Attempts probes = probe_scoring(*breaker, taste, progress);
    Attempts all = probes;
    all.insert(all.end(), survey.games.begin(), survey.games.end());

    const Manner& manner = breaker->manner();
    const std::optional<Finding> false_win = find_false_win(*breaker, all);
    if (false_win && !manner.pegs_are_stated)
        return {.runs = {Outcome::Unknown,
                         text::format("Two guesses of {} pegs won the same game, so it may not have been "
                                      "understood. Describe it with --answers, --alphabet and --pegs.",
                                      manner.pegs)}};
    Findings found{.scoring =
                       judge_clues(*breaker, taste, all, description.form.clues, false_win.has_value())};
    found.runs = judge_runs(all, manner, found.scoring.reading);
    found.secret =
        judge_secrets(survey, probes, manner, found.scoring.finding.outcome == Outcome::Pass && !false_win);
    found.steps = judge_steps(all);
    // A run that is cut short would look like a hang.
    const auto unless_spent = [&](Finding finding) {
        return program.is_spent() ? grading::cut_short() : std::move(finding);
    };
    found.win = false_win ? *false_win : unless_spent(try_winning(*breaker, all));
    found.bad_input = unless_spent(try_bad_input(*breaker));
    found.end_of_input = unless_spent(try_end_of_input(*breaker));
    // With no clue understood, even its wins may have been misread.
    for (Finding* const finding : {&found.secret, &found.win, &found.steps})
        if (found.scoring.reading.empty() && finding->outcome == Outcome::Fail)
            *finding = {Outcome::Unknown,
                        "Its clues were not understood, so this is only a suspicion. " + finding->detail};
    return found;
}

} // namespace

Grade grade(grading::Program* program, const Description& description, Progress& progress) {
    const Findings found = program != nullptr ? examine(*program, description, progress) : Findings{};
    return {.checks = {found.runs.as_main("runs"), found.secret.as("secret"),
                       found.scoring.finding.as_main("scoring"), found.win.as_main("win"),
                       found.steps.as("steps"), found.bad_input.as("bad-input"),
                       found.end_of_input.as("end-of-input")},
            .bugs = found.scoring.bugs,
            .example = found.scoring.example};
}

} // namespace glassbox::mastermind::grader
