// Grading a Mastermind program: find how it is played, solve and probe its games, and then judge each check.
#include "mastermind/checks/lab.hpp"

#include "mastermind/checks/experiment.hpp"
#include "mastermind/game.hpp"
#include "support/text.hpp"

#include <algorithm>

namespace glassbox::mastermind::checks {
namespace {

using marking::doubt;
using marking::failure;
using marking::Finding;
using marking::Outcome;
using text::format;

Finding judge_runs(Experiment& trial, const std::optional<ClueFormat>& clues) {
    for (const Game& game : trial.games)
        for (const Round& round : game.rounds) {
            if (!round.is_faulty()) continue;
            std::vector<Code> guesses = round.guesses;
            std::erase_if(guesses, [&](const Code& code) { return !trial.is_proved_legal(code); });
            if (const program::Recording run = trial.proof(game, guesses); !run.last().fault.empty())
                return marking::judge_fault(run);
        }
    // A game that could not be won may be winnable when unset variables hold 0.
    for (const Game& game : trial.games) {
        Game clean{.start = {.seed = game.start.seed}};
        if (!game.secret && game.start.fill != 0) trial.player.solve(clean, 0);
        if (clean.secret && !trial.player.may_have_won(trial.player.play(game.start, {&*clean.secret, 1})))
            return failure(format("The secret is {}, but in some runs that guess does not win.",
                                  trial.spell(*clean.secret)),
                           trial.player.recording());
        trial.player.end_run();
    }
    for (const Game& game : trial.games)
        if (!game.secret)
            return doubt(format("The game with seed {} could not be won. Play it with 'glassbox trace', or "
                                "give its symbols with --alphabet.",
                                game.start.seed));
    const marking::Answers& answers = trial.player.format.answers;
    return {Outcome::Pass,
            format("Played as {} {}{}{}.", trial.player.format.pegs, trial.seen_symbols().describe(),
                   answers.empty() ? "" : ", after the answers " + text::quote(text::joined(answers, ",")),
                   clues ? "; " + clues->describe() : "")};
}

Finding try_bad_input(Experiment& trial) {
    const InputFormat& input = trial.player.format;
    const std::string nonsense =
        text::joined(Symbols(input.pegs, input.alphabet.code_of({{"x"}}) ? "7" : "x"),
                     input.separator == "\n" ? " " : input.separator);
    program::Session session(trial.player.program(), trial.first().start,
                             trial.proof(trial.first(), {}).inputs());
    const program::Output& output = session.type(nonsense);
    if (output.is_waiting()) return {Outcome::Pass, format("After '{}', it asks again.", nonsense)};
    return {Outcome::Warn, text::sentence(format("after '{}', the program {}", nonsense,
                                                 output.fault.empty() ? "ended" : output.fault)) +
                               " Read a whole line, check it, and ask again if it is no guess."};
}

marking::Findings experiment_on(program::Program& program, const Description& declared, Progress& progress) {
    std::expected<Detected, Finding> detected = detect_format(program, declared);
    if (!detected) return {{"runs", detected.error()}};
    Experiment trial(*std::move(detected), declared, progress);
    marking::Findings found;
    const std::optional<ClueFormat> clues = judge_scoring(trial, found["scoring"]);
    found["secret"] = judge_secrets(trial);
    found["win"] = judge_win(trial);
    found["steps"] = judge_steps(trial);
    // A reading must have predicted fresh games before it accuses: all of them, where no win confirms a
    // secret.
    const bool is_silent = trial.has_silent_win(trial.first());
    const bool has_won_all = trial.solved() == std::ssize(trial.games);
    const bool is_understood = clues && (is_silent ? has_won_all : trial.solved() >= fewest_wins);
    for (auto& [name, finding] : found)
        if (finding.outcome == Outcome::Fail && !is_understood &&
            !(name == "secret" && has_won_all && !is_silent))
            finding =
                doubt("Its games were not understood well enough to be sure of this. " + finding.detail);
    found["runs"] = judge_runs(trial, clues);
    found["bad-input"] = try_bad_input(trial);
    found["end-of-input"] = marking::try_end_of_input(program, trial.proof(trial.first(), {}).inputs());
    return found;
}

Expected<marking::Examiner> make_examiner(marking::Settings settings) {
    return parse_description(settings).transform([](const Description& declared) -> marking::Examiner {
        return [declared](program::Program& program, Progress& progress) {
            marking::Findings found = experiment_on(program, declared, progress);
            const bool is_open =
                found["scoring"].outcome == Outcome::Unknown && found["runs"].outcome != Outcome::Fail;
            if (std::optional<Finding> fault =
                    is_open ? find_contradiction(program, declared) : std::nullopt) {
                found["scoring"] = *std::move(fault);
                found["runs"] = {Outcome::Pass, "It takes guesses and gives clues."};
            }
            return found;
        };
    });
}

} // namespace

const marking::Lab& lab() {
    using enum marking::Role;
    static const marking::Lab mastermind{
        .game = &kind_of<mastermind::Game>(),
        .rules = {"pegs", "colours", "rounds"},
        .format = {{"answers", "LIST", "What to answer to the questions before the game, as in 1,4,y"},
                   {"alphabet", "SYMBOLS",
                    "What codes are made of, as in 0-9, 0-9,a-f, RGBY or red,green,blue"},
                   {"separator", "NAME",
                    "What stands between the symbols of a guess: space, none, comma or line"},
                   {"after", "ANSWER", "What to answer to a question after each clue, or enter"},
                   {"repeats", "YES|NO", "Whether a guess may repeat a symbol"},
                   {"exact", "NAME",
                    "The mark for exact digits, as in X or red, a word by their number, or first or second"},
                   {"misplaced", "NAME", "The same for misplaced digits"},
                   {"total", "NAME", "The same for a count of exact and misplaced together"},
                   {"steps", "WORD", "The word by the count of guesses after a win, or none"}},
        .checks = {{"builds", Gate, 10, "it compiles"},
                   {"runs", Gate, 10, "it takes guesses, and neither crashes nor hangs"},
                   {"secret", Needed, 15, "secrets change from run to run, and keep to the rules"},
                   {"scoring", Needed, 40, "the clues are right"},
                   {"win", Needed, 15, "the secret ends the game, and a near miss does not"},
                   {"steps", Minor, 10, "the count at the end is right"},
                   {"bad-input", Advice, 0, "it asks again after a letter; advice while this is 0"},
                   {"end-of-input", Advice, 0, "it stops when its input ends; advice while this is 0"}},
        .make_examiner = make_examiner};
    return mastermind;
}

} // namespace glassbox::mastermind::checks
