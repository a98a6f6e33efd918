// Grading a Mastermind program: find how it is played, solve and probe its games, and then judge each check.
#include "mastermind/checks/lab.hpp"

#include "mastermind/checks/experiment.hpp"
#include "mastermind/checks/transcript.hpp"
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
    for (const Game& game : trial.games) {
        if (game.secret) continue;
        if (const program::Recording run = trial.proof(game, {});
            game.start.fill != 0 && !run.last().is_waiting())
            return failure("In some runs, it ends before the first guess.", run);
        return doubt(format("The game with seed {} could not be won. Play it with 'glassbox trace', or "
                            "give its symbols with --alphabet.",
                            game.start.seed));
    }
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

/// A program with the lab sheet's heading may be too wrong for any game to be won. Its clues then contradict
/// each other, which the reader of transcripts can show.
void refute_by_transcript(program::Program& program, marking::Findings& found, Progress& progress) {
    for (int number = 0; number < 4; ++number) {
        const program::Start start{.seed = marking::seed_number(number)};
        const auto play = [&](const marking::Answers& guesses) {
            return program::Session(program, start, guesses).recording();
        };
        const program::Recording run =
            play({"1 2 3 4", "5 5 5 5", "6 6 6 6", "1 1 1 1", "2 2 2 2", "3 3 3 3", "4 4 4 4", "6 5 4 3"});
        if (!run.turns.front().output.text.contains(sheets_heading) || !run.last().fault.empty()) return;
        const Expected<Report> report =
            check_transcript(run.screen(), {.declared = {.pegs = 4, .colours = 6}}, progress);
        const bool is_in_the_sheets_marks = report && report->reading == ClueFormat{}.describe();
        if (is_in_the_sheets_marks && !wrong_rounds(report->games.front()).empty())
            found["scoring"] = failure(report->games.front().findings.front().text, run);
        else if (is_in_the_sheets_marks && run.turns.size() == 2 &&
                 play({"4 3 2 1"}).last().text == run.last().text &&
                 play({"5 5 6 6"}).last().text == run.last().text)
            found["scoring"] = failure("1234, 4321 and 5566 all get the same clue, and end the game.", run);
        else
            continue;
        found["runs"] = {Outcome::Pass, "It takes guesses as the lab sheet says."};
        return;
    }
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
    const bool is_understood = clues && (is_silent ? has_won_all : trial.solved() >= 3);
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
            if (is_open && declared.exact.empty()) refute_by_transcript(program, found, progress);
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
